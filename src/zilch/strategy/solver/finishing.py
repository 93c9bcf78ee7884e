"""An estimate of a duel with an exact finish, from how many turns each side would need alone.

No other game's table can stand in for one, since the last few hundred points can take longer than a thousand.
"""

import numpy as np

from zilch.games.zilch.rule_set import Rules

from .menus import Floats, Singles
from .steps import Steps
from .turn import NO_BANK, Turns

_UNITS_AT_THE_FINISH = 4
_VARIANCE_OF_A_TURN = 1.3
_MOST_TURNS = 300
_NEWTON_STEPS = 2
_NUDGE = 1e-3


def race_to_finish(
    rules: Rules, turns: Turns, per_turn: float, *, near: int, most_rows: int
) -> Steps[Singles]:
    """The mover's chance by their distance and the opponent's, the nearest last, as the table of one seat.

    From more than `near` units off, the finish is taken to add the same number of turns to any distance.
    """
    rows = min(turns.at_least(rules.target), most_rows)
    takes = yield from _turns_to_finish(turns, max(turns.at_least(rules.min_bank), 1), min(near, rows))
    further = takes[-1] + np.arange(1, rows - len(takes) + 1) * turns.unit / max(per_turn, 1)
    return _who_is_first(np.append(takes, further).clip(1.001, _MOST_TURNS))[None]


def _turns_to_finish(turns: Turns, least: int, most: int) -> Steps[Floats]:
    """On average, by the units that the target lacks, from 1."""
    takes = [0.0]
    for need in range(1, most + 1):
        # Each payoff is 1 less the turns still needed, so that an instant win's is right.
        bank = np.full(need + turns.menus.biggest, NO_BANK)
        bank[least:need], bank[need] = 1 - np.array(takes[::-1])[least - 1 : need - 1], 1
        guess = takes[-1] + 1
        for _ in range(_NEWTON_STEPS):
            yield
            worth, nudged = (
                turns.values_of_rolling(bank, np.full(len(bank), 1 - if_zilch))[0, turns.menus.full]
                for if_zilch in (guess, guess - _NUDGE)
            )
            guess += (2 - worth - guess) / max(1 - (nudged - worth) / _NUDGE, _NUDGE)
        takes.append(guess)
    return np.array(takes[1:])


def _who_is_first(takes: Floats) -> Singles:
    """The turns before a side's last follow a negative binomial law, which at the finish is geometric."""
    mean = takes[:, None] - 1
    tries = np.minimum(mean, mean[:_UNITS_AT_THE_FINISH].mean())
    tries[0] = mean[0]
    variance = tries * (1 + tries) + _VARIANCE_OF_A_TURN * (mean - tries)
    share, count, steps = mean / variance, mean**2 / (variance - mean), np.arange(1, 3 * _MOST_TURNS)
    logs = np.hstack((count * np.log(share), np.log((steps + count - 1) / steps * (1 - share))))
    chances = np.exp(logs.cumsum(axis=1))[:, : int(10 * takes.max())]
    not_sooner = 1 - chances.cumsum(axis=1) + chances
    return np.ascontiguousarray((chances @ not_sooner.T)[::-1, ::-1], np.float32)
