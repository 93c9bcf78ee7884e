"""A head start that makes a game even."""

from statistics import NormalDist

import numpy as np

from ..solver.race import fill_chances, seats_of
from ..solver.solution import Solution

_ROUND = 100
_SHORTENING = 0.45
"""A head start also leaves fewer turns in which to fall behind. This is fitted to duels of the bots."""
_NEVER = 1e-9


def fair_head_start(solution: Solution, share: float) -> int:
    """For one who wins this share of their duels, and so ends them that many deviations behind."""
    rules, unit, per_turn = solution.rules, solution.turns.unit, solution.points.per_turn
    # Only a small lead shows what a point is worth, since a big one ends the game sooner.
    lead = max(min(round(per_turn / 2), rules.target // 10) // unit, 1) * unit
    if per_turn <= 0 or (worth := _deviations(_chance_with(solution, lead)) / lead) <= 0:
        return 0
    behind = -_deviations(share) / worth
    points = behind / (1 + _SHORTENING * behind / max(rules.target - per_turn, rules.target / 2))
    step = max(_ROUND // unit, 1) * unit
    return min(round(points / step), (rules.target - 1) // step) * step


def _chance_with(solution: Solution, lead: int) -> float:
    """Against an equal, starting half of the games. Both count as open, as a head start opens nothing."""
    ahead, behind, chances = (lead, 1, 0), (0, 1, 0), np.empty((2, 2))
    fill_chances(solution.race, seats_of([ahead, behind], 0, solution.rules.rounds), 0, chances[0])
    fill_chances(solution.race, seats_of([behind, ahead], 0, solution.rules.rounds), 0, chances[1])
    return float(chances.trace() / 2)


def _deviations(chance: float) -> float:
    return NormalDist().inv_cdf(min(max(chance, _NEVER), 1 - _NEVER))
