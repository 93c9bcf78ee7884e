"""What each way on from a view is worth, in the chance of winning and in points."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from zilch.games.zilch.play.turn import ZILCHES_FOR_PENALTY
from zilch.games.zilch.views.choices import Choice
from zilch.games.zilch.views.view import ZilchView

from ..order import in_playing_order, seat_on_turn, wins_at_the_target
from ..outlook import minding_the_finish
from ..solver.menus import Floats, Ints
from ..solver.race import SCORE, TURNS, fill_chances, seats_of
from ..solver.solution import Solution
from ..solver.turn import chance_with
from .plan import Plan, hand_left_by
from .shown import Then

NO_DIFFERENCE = 2e-7
"""The solver's table cannot tell chances apart that are closer than this."""


@dataclass(frozen=True)
class Way:
    choice: Choice
    then: Then
    win: float
    points: float


def ways_on(view: ZilchView) -> list[tuple[Choice, Then]]:
    refusals: list[tuple[Choice, Then, str | None]] = []
    for choice in view.choices:
        refusals += [(choice, "bank", choice.cannot_bank), (choice, "roll", choice.cannot_roll)]
    # After a call or a piggyback only the roll is left; in a turn of one roll, only the bank.
    return [(choice, then) for choice, then, refusal in refusals if not refusal]


def in_points(solution: Solution, view: ZilchView) -> Callable[[Choice, Then], float]:
    """What each way on from this view is worth. Stolen points count twice, since a rival loses them too."""
    side, unit, bank_counts = in_playing_order(view)[0], solution.turns.unit, view.terms.bank_counts
    edge = solution.points.edge[int(side.opened), side.zilches]
    penalty = view.rules.third_zilch_penalty * (side.zilches == ZILCHES_FOR_PENALTY - 1)

    def worth(choice: Choice, then: Then) -> float:
        stake = choice.stake
        if then == "bank":
            return stake + 2 * choice.gains
        cost = choice.zilch_cost - penalty
        other_costs = choice.zilch_chance * cost / bank_counts if cost else 0
        rolling = float(edge[min(round(stake / unit), len(edge) - 1), hand_left_by(view, choice)])
        return minding_the_finish(view, choice, stake + rolling) + 2 * choice.gains - other_costs

    return worth


def weigh(solution: Solution, view: ZilchView) -> list[Way]:
    """The likeliest to win first, and among equals the one that earns most."""
    plans = {gains: _plan(solution, view, gains) for gains in {choice.gains for choice in view.choices}}
    points = in_points(solution, view)
    ways = [
        Way(choice, then, plans[choice.gains].chance(choice, then), points(choice, then))
        for choice, then in ways_on(view)
    ]
    best = max((way.win for way in ways), default=0)
    ways = [
        Way(way.choice, way.then, best, way.points) if way.win > best - NO_DIFFERENCE else way for way in ways
    ]

    def is_done(way: Way) -> bool:
        """One who is sure to win banks and has done with it. Alone, that is not before the target."""
        is_far = len(view.sides) == 1 and way.choice.total < view.rules.target
        return way.win == 1 and way.then == "bank" and not is_far

    return sorted(ways, key=lambda way: (-way.win, not is_done(way), -way.points))


def best_for_points(solution: Solution, view: ZilchView) -> tuple[Choice, Then]:
    """Except that it takes a win, and on a last turn first makes sure of the lead."""
    turns, terms, points = solution.turns, view.terms, in_points(solution, view)

    def safety(choice: Choice, then: Then) -> float:
        is_there = then == "bank" and choice.total >= view.rules.target and not choice.short_by
        if is_there and wins_at_the_target(view):
            return 2
        if choice.short_by is None:
            return 0
        if then == "bank":
            return -1 if choice.short_by else 1 + view.last_turn_of_game
        need = max(-(-choice.short_by // terms.bank_counts), terms.least_bank - choice.stake)
        return chance_with(
            turns.reach, turns.menus.must_roll, turns.at_least(need), hand_left_by(view, choice)
        )

    return max(ways_on(view), key=lambda way: (safety(*way), points(*way)))


def after_a_zilch(solution: Solution, view: ZilchView) -> float:
    return _plan(solution, view, 0).after_a_zilch


def between_turns(solution: Solution, view: ZilchView, *, after_this_turn: bool = False) -> Floats:
    """Each side's chance in playing order, if this turn had not begun or had come to nothing.

    That is a final round aside.
    """
    seats = _seats(view)
    seats[0, TURNS] -= after_this_turn
    chances = np.empty(len(seats))
    fill_chances(solution.race, seats, int(after_this_turn), chances)
    return chances


def doubt_about(solution: Solution, view: ZilchView) -> str:
    """Why the chances in this position are estimates; empty if they are exact."""
    sides, rules, unit = [side for side in view.sides if not side.left], view.rules, solution.turns.unit
    if len(sides) > 2:
        return "there are more than two sides"
    if solution.doubt:
        return solution.doubt
    if view.phase == "last_round":
        return "the last round has been called"
    is_odd = any(side.score < 0 or side.score % unit or side.opened != bool(side.score) for side in sides)
    is_past = view.phase == "play" and not view.over and any(side.score >= rules.target for side in sides)
    return "these rules' dice cannot make these scores" if is_odd or is_past or view.stake % unit else ""


def _seats(view: ZilchView) -> Ints:
    standings = [(side.score, side.opened, side.zilches) for side in in_playing_order(view)]
    return seats_of(standings, seat_on_turn(view), view.rules.rounds - view.round + 1)


def _plan(solution: Solution, view: ZilchView, gains: int) -> Plan:
    """For the keeps that steal this much."""
    seats = _seats(view)
    seats[0, SCORE] += gains
    seats[-1, SCORE] -= gains
    return Plan(solution, view, seats)
