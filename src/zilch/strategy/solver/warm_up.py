"""Running all of the coach's compiled code once. As a program, this leaves that code on disk."""

import numpy as np

from zilch.games.zilch.rules import Rules

from .duel import solve_duel
from .race import NO_LAST_TURN, Ending, fill_chances, fill_prospects
from .solution import Solution
from .turn import chance_with

TINY = Rules.read({"target": 100})


def warmed_up(rules: Rules) -> Solution:
    """Solved, with nothing left to load or compile."""
    solution = Solution(rules)
    seats, room = np.zeros((2, 3), np.int64), np.zeros((3, 2))
    fill_prospects(solution.race, seats, Ending(0, 1, 0, 0, NO_LAST_TURN, 0), 0, *room)
    fill_chances(solution.race, seats, 0, room[0])
    chance_with(solution.turns.reach, solution.turns.must_roll_hot, 0, 0)
    return solution


def compile_the_solver() -> None:
    duel = warmed_up(TINY).duel
    solve_duel(duel.turns.menus, duel.endgame)


if __name__ == "__main__":
    compile_the_solver()
