"""Solving a rule set, and reviewing a game, for those who wait for the answer."""

import time

import numpy as np

from zilch import games
from zilch.core.errors import ZilchError
from zilch.core.records import Record, RecordLike
from zilch.games.zilch.rule_set import Rules

from ..coach import desk
from ..coach.card import strategy_of
from ..coach.review import review_of
from ..solver import solution as solver
from ..solver.background import solved
from ..solver.casts import as_int
from ..solver.compiler import compiled
from ..solver.menus import Floats, Ints
from ..solver.race import OPENED, SCORE, Race, fill_chances, seats_of
from ..solver.threads import Watch
from ..solver.warm_up import compile_the_solver
from ..teacher.grades import graded
from ..teacher.shown import GradedReview
from .solution import Solution

_MOST_STEPS = 2000


def solve(rules: Rules, watch: Watch) -> Solution:
    compile_the_solver()
    began = time.perf_counter()
    strategy = strategy_of(solution := solver.Solution(rules, watch=watch))
    seconds, race = time.perf_counter() - began, solution.race
    step = race.unit * -(-rules.target // (race.unit * _MOST_STEPS))
    wins = np.empty((-(-rules.target // step),) * 2)
    seats = seats_of([(0, 0, 0)] * 2, 0, rules.rounds, rules.sabotage)
    _fill_wins(race, seats, step, np.empty(len(seats)), wins)
    return Solution(**dict(strategy), seconds=seconds, step=step, wins=wins)


def reviewable(given: RecordLike) -> Record:
    """The record with every rule spelt out, if it replays and is of a game that the coach knows."""
    setup = games.replay(record := Record.read(given)).setup
    if not desk.knows(setup.game):
        raise ZilchError(desk.NO_COACH)
    return setup.but(moves=record.moves)


def review(record: Record, watch: Watch) -> GradedReview:
    return graded(review_of(solved(Rules.read(record.rules), watch), record), record)


@compiled
def _fill_wins(race: Race, seats: Ints, step: int, chances: Floats, wins: Floats) -> None:
    for mover in range(len(wins)):
        for other in range(len(wins)):
            seats[0, SCORE], seats[0, OPENED] = mover * step, mover > 0
            seats[1, SCORE], seats[1, OPENED] = other * step, other > 0
            fill_chances(race, seats, as_int(0), chances)
            wins[mover, other] = chances[0]
