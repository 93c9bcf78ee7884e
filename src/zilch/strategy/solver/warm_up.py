"""Running all of the coach's compiled code once. As a program, this leaves that code on disk."""

import numpy as np

from zilch.games.zilch.rule_set import Rules

from .contest import contest_of
from .duel import solve_duel
from .race import Ending, fill_chances, prospects, seats_of
from .solution import Solution
from .threads import unwatched
from .turn import chance_with

TINY = Rules.read({"target": 100})


def warmed_up(solution: Solution) -> Solution:
    """Solved, with nothing left to load or compile."""
    seats = seats_of([(0, 0, 0)] * 2)
    prospects(solution.race, seats, Ending(0), 0, 2)
    fill_chances(solution.race, seats, 0, np.zeros(2))
    chance_with(solution.turns.reach, solution.turns.menus.must_roll, 0, 0)
    return solution


def compile_the_solver() -> None:
    duel = warmed_up(Solution(TINY)).duel
    solve_duel(contest_of(TINY, duel.turns, duel.endgame), unwatched)


if __name__ == "__main__":
    compile_the_solver()
