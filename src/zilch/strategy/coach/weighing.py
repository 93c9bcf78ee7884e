"""What each way on from a view is worth, in the chance of winning and in points."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from zilch.core.moves import Move, offered
from zilch.games.zilch.house.sniper import call_of
from zilch.games.zilch.play.turn import ZILCHES_FOR_PENALTY
from zilch.games.zilch.views.choices import Choice
from zilch.games.zilch.views.view import ZilchView

from ..order import in_playing_order, wins_at_the_target
from ..outlook import minding_the_finish
from ..solver.solution import Solution
from ..solver.standings import holds
from ..solver.turn import chance_with
from .plan import hand_left_by
from .shown import Then
from .turn import Throw, Turn

NO_DIFFERENCE = 2e-7
"""The solver's table cannot tell chances apart that are closer than this."""


@dataclass(frozen=True)
class Way:
    choice: Choice
    then: Then
    win: float
    points: float
    declared: Move | None = None
    """The Double Down, piggyback or call that comes before the roll."""
    risk: float | None = None
    """Of a zilch on that roll; None if it is the choice's own."""

    @property
    def zilch_chance(self) -> float:
        return self.choice.zilch_chance if self.risk is None else self.risk

    @property
    def is_call(self) -> bool:
        return bool(self.declared and self.declared.combo)

    def moves(self, player: str) -> tuple[Move, ...]:
        return (*filter(None, [self.choice.keep]), self.declared or offered(player, self.then))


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


def weigh(solution: Solution, view: ZilchView, *, every_call: bool = False) -> list[Way]:
    """The likeliest to win first, and among equals the one that earns most.

    While a keep is due, a roll after it counts as made with the best call, unless each is asked for.
    """
    turn, points = Turn(solution, view), in_points(solution, view)
    ways: list[Way] = []
    for choice, then in ways_on(view):
        way = Way(choice, then, turn.plan(choice.gains).chance(choice, then), points(choice, then))
        is_open = then == "roll" and (not choice.keep or (every_call and view.rules.sniper))
        ways += _ways_to_roll(turn, view, way) if is_open else [way]
    best = max((way.win for way in ways), default=0)
    ways = [replace(way, win=best) if way.win > best - NO_DIFFERENCE else way for way in ways]

    def is_done(way: Way) -> bool:
        """One who is sure to win banks and has done with it. Alone, that is not before the target."""
        is_far = len(view.sides) == 1 and way.choice.total < view.rules.target
        return way.win == 1 and way.then == "bank" and not is_far

    return sorted(ways, key=lambda way: (-way.win, not is_done(way), way.declared is not None, -way.points))


def _ways_to_roll(turn: Turn, view: ZilchView, way: Way) -> Iterator[Way]:
    choice, hand, ride = way.choice, hand_left_by(view, way.choice), turn.ride

    def as_way(win: float, declared: Move | None, risk: float | None) -> Way:
        return Way(choice, "roll", min(max(win, 0.0), 1.0), way.points, declared, risk)

    def riding(*, doubled: bool) -> list[Throw]:
        return turn.throws(ride.points, ride.hand - 1, doubled=doubled) if ride else []

    for call, win, risk in turn.throws(choice.stake, hand, choice.gains):
        yield as_way(win, call_of(view.turn or "", call), risk) if call else as_way(win, None, None)
    if ride:
        throws = riding(doubled=False)
        yield as_way(max(throw.win for throw in throws), ride.move, throws[0].risk)
    if turn.doubling:
        throws = turn.throws(choice.stake, hand, doubled=True) + riding(doubled=True)
        yield as_way(max(throw.win for throw in throws), turn.doubling.move, None)


def best_calls_only(ways: list[Way]) -> list[Way]:
    """Of sorted ways: for each keep, the bank and the best way to roll. With no keep, only the best call."""
    best: dict[object, Way] = {}
    for way in ways:
        best.setdefault((way.choice.keep or (way.declared and way.declared.do), way.then), way)
    return list(best.values())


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
    return Turn(solution, view).plan().after_a_zilch


def doubt_about(solution: Solution, view: ZilchView) -> str:
    """Why the chances in this position are estimates; empty if they are exact."""
    sides, rules, unit = [side for side in view.sides if not side.left], view.rules, solution.turns.unit
    if len(sides) > 2:
        return "there are more than two sides"
    if solution.doubt:
        return solution.doubt
    if view.phase == "last_round":
        return "the last round has been called"
    is_odd = any(side.score % unit for side in sides) or view.stake % unit
    if is_odd or (
        view.phase == "play" and not view.over and any(side.score >= rules.target for side in sides)
    ):
        return "these rules' dice cannot make these scores"
    if all(holds(solution.duel.standings, side.score // unit, side.opened) for side in sides):
        return ""
    if any(side.score > 0 and not side.opened for side in sides):
        return "a side has a score and has not opened"
    return "a score is lower than any that was solved"
