"""A duel that ends with its last round and never by its target. Only the lead and the turns left matter."""

import numpy as np

from .kernel import NO_BANK, new_bench, roll_down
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
    banked, worth = bench.banked.reshape(-1, LANES), bench.worth.reshape(-1, hands, LANES)
    for left in range(1, _TURNS + 1):
        for first in range(0, len(leads), LANES):
            loses = wins[left - 1, ::-1].take(first + stakes[:, None] + np.arange(LANES), mode="clip")
            banked[:], bench.zilched[:] = np.where(stakes[:, None] >= least, loses, NO_BANK), loses[0]
            worth[levels:] = (loses[0] - loses[levels:])[:, None]
            roll_down(menus, bench, levels, 0)
            gain = bench.rolling.reshape(hands, LANES)[menus.full]
            wins[left, first : first + LANES] = (1 - loses[0] + gain)[: len(leads) - first]
    return wins
