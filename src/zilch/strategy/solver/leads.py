"""A duel that ends with its last round and never by its target. Only the lead and the turns left matter."""

import numpy as np

from .duel import new_bench, roll_down
from .lanes import LANES
from .menus import Singles
from .turn import Turns

_TURNS = 24
"""Both sides' together. A longer game is estimated from these."""
_MOST_LEVELS = 400


def solve_leads(turns: Turns, least: int) -> Singles:
    """The mover's chance by turns left and lead, which is 0 in the middle column. A tie counts half."""
    menus, levels = turns.menus, max(min(turns.near_horizon, _MOST_LEVELS), 1)
    hands, stakes, least = len(menus.risk), np.arange(levels + menus.biggest), max(min(least, levels), 1)
    leads = np.arange(-levels, levels + 1)
    wins = np.empty((_TURNS + 1, len(leads)), np.float32)
    wins[0] = (1 + np.sign(leads)) / 2
    bench = new_bench(menus, len(stakes))
    bank, worth = bench.bank.reshape(-1, LANES), bench.worth.reshape(-1, hands, LANES)
    for left in range(1, _TURNS + 1):
        after_turn = 1 - wins[left - 1, ::-1]
        for first in range(0, len(leads), LANES):
            ends = after_turn.take(first + stakes[:, None] + np.arange(LANES), mode="clip")
            if_zilch = ends[0]
            bank[:] = np.where(stakes[:, None] >= least, ends - if_zilch, -1)
            worth[levels:], bench.win[:] = bank[levels:, None], 1 - if_zilch
            roll_down(menus, bench, levels, 0)
            wins[left, first : first + LANES] = (if_zilch + worth[0, menus.full])[: len(leads) - first]
    return wins
