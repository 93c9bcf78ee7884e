"""Running all of the coach's compiled code once. As a program, this leaves that code on disk."""

import numpy as np

from zilch.games.zilch.rule_set import Rules

from .duel import solve_duel
from .race import Ending, fill_chances, fill_prospects, seats_of
from .solution import Solution
from .turn import chance_with

TINY = Rules.read({"target": 100})


def warmed_up(rules: Rules) -> Solution:
    """Solved, with nothing left to load or compile."""
    solution = Solution(rules)
    seats, room = seats_of([(0, 0, 0)] * 2), np.zeros((3, 2))
    fill_prospects(solution.race, seats, Ending(0), 0, *room)
    fill_chances(solution.race, seats, 0, room[0])
    chance_with(solution.turns.reach, solution.turns.menus.must_roll, 0, 0)
    return solution


def compile_the_solver() -> None:
    duel = warmed_up(TINY).duel
    solve_duel(duel.turns.menus, duel.endgame)


if __name__ == "__main__":
    compile_the_solver()
