"""A head start that makes a game even."""

from bisect import bisect_left

import numpy as np

from ..solver.race import fill_chances, seats_of
from ..solver.solution import Solution

_ROUND = 100


def fair_head_start(solution: Solution, share: float) -> int:
    """For one who wins this share of their duels: from the lead that leaves an equal so small a chance."""
    rules, step = solution.rules, solution.turns.unit
    step = max(_ROUND // step, 1) * step

    def is_enough(lead: int) -> bool:
        behind, ahead, chances = (0, 0, 0), (lead, 1, 0), np.empty((2, 2))
        fill_chances(solution.race, seats_of([behind, ahead], 0, rules.rounds), 0, chances[0])
        fill_chances(solution.race, seats_of([ahead, behind], 0, rules.rounds), 0, chances[1])
        return bool(chances[0, 0] + chances[1, 1] <= 2 * share)

    leads = range(0, rules.target, step)
    lead = leads[min(bisect_left(leads, True, key=is_enough), len(leads) - 1)]
    # A head start also leaves fewer turns in which to fall behind. The half is fitted to duels of the bots.
    return round(lead / (1 + lead / rules.target / 2) / step) * step
