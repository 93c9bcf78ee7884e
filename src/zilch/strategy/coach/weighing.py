"""What each way on from a view is worth, in the chance of winning and in points."""

from dataclasses import dataclass

import numpy as np

from zilch.games.zilch.choices import Choice
from zilch.games.zilch.turn import ZILCHES_FOR_PENALTY
from zilch.games.zilch.view import SideView, ZilchView

from ..solver.menus import Floats, Ints, in_units
from ..solver.race import NO_LAST_TURN, SCORE, Ending, fill_chances, fill_prospects
from ..solver.solution import Solution
from ..solver.turn import chance_with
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


def in_playing_order(view: ZilchView) -> list[SideView]:
    """The sides that have not left, from the one on turn."""
    sides = [side for side in view.sides if not side.left]
    first = next(place for place, side in enumerate(sides) if view.turn in side.players)
    return sides[first:] + sides[:first]


def in_points(solution: Solution, view: ZilchView, choice: Choice, then: Then) -> float:
    """Stolen points count twice, since a rival loses them too."""
    if then == "bank":
        return choice.stake + 2 * choice.gains
    side, edge = in_playing_order(view)[0], solution.points.edge
    level = min(round(choice.stake / solution.turns.unit), edge.shape[2] - 1)
    penalty = view.rules.third_zilch_penalty * (side.zilches == ZILCHES_FOR_PENALTY - 1)
    other_costs = choice.zilch_chance * (choice.zilch_cost - penalty) / view.terms.bank_counts
    rolling = float(edge[int(side.opened), side.zilches, level, choice.dice_left - 1])
    return choice.stake + rolling + 2 * choice.gains - other_costs


def weigh(solution: Solution, view: ZilchView) -> list[Way]:
    """The likeliest to win first, and among equals the one that earns most."""
    plans = {gains: _Plan(solution, view, gains) for gains in {choice.gains for choice in view.choices}}
    ways = [
        Way(choice, then, plans[choice.gains].chance(choice, then), in_points(solution, view, choice, then))
        for choice, then in ways_on(view)
    ]
    best = max((way.win for way in ways), default=0)
    ways = [
        Way(way.choice, way.then, best, way.points) if way.win > best - NO_DIFFERENCE else way for way in ways
    ]
    # One who is sure to win banks and has done with it.
    return sorted(ways, key=lambda way: (-way.win, not (way.win == 1 and way.then == "bank"), -way.points))


def best_for_points(solution: Solution, view: ZilchView) -> tuple[Choice, Then]:
    """Except that it takes a win, and on a last turn first makes sure of the lead."""
    turns, terms = solution.turns, view.terms
    wins_at_once = not view.rules.final_round or len(view.sides) == 1

    def safety(choice: Choice, then: Then) -> float:
        if choice.short_by is None:
            return then == "bank" and wins_at_once and choice.total >= view.rules.target
        if then == "bank":
            return -1 if choice.short_by else 1 + view.last_turn_of_game
        need = max(-(-choice.short_by // terms.bank_counts), terms.least_bank - choice.stake)
        return chance_with(turns.reach, turns.must_roll_hot, turns.at_least(need), choice.dice_left - 1)

    return max(ways_on(view), key=lambda way: (safety(*way), in_points(solution, view, *way)))


def after_a_zilch(solution: Solution, view: ZilchView) -> float:
    return _Plan(solution, view, 0).after_a_zilch


def between_turns(solution: Solution, sides: list[SideView]) -> Floats:
    """Each side's chance if the first were about to start a turn, a final round aside."""
    chances = np.empty(len(sides))
    fill_chances(solution.race, _seats(sides), 0, chances)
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


def _seats(sides: list[SideView]) -> Ints:
    return np.array([(side.score, side.opened, side.zilches) for side in sides], np.int64)


class _Plan:
    """The rest of this turn, played to win, for the keeps that steal this much."""

    def __init__(self, solution: Solution, view: ZilchView, gains: int) -> None:
        turns, terms, seats = solution.duel.turns, view.terms, _seats(in_playing_order(view))
        self._unit, self._stake = turns.unit, view.stake
        seats[0, SCORE] += gains
        seats[-1, SCORE] -= gains
        ending = Ending(
            least_bank=max(terms.least_bank, 1),
            bank_counts=terms.bank_counts,
            zilch_costs=terms.zilch_costs,
            zilch_costs_stakes=terms.zilch_costs_stakes,
            to_lead=NO_LAST_TURN if terms.to_lead is None else terms.to_lead,
            still_to_play=terms.still_to_play,
        )
        levels = self._level(max(choice.stake for choice in view.choices)) + 1
        levels += turns.horizon if len(seats) <= 2 else turns.near_horizon
        self._bank, self._zilch = np.empty((2, levels + turns.menus.biggest))
        fill_prospects(
            solution.race, seats, ending, view.stake, self._bank, self._zilch, np.empty(len(seats))
        )
        self._rolling = turns.values_of_rolling(self._bank, self._zilch)
        self._one_roll = (
            turns.value_of_one_roll(self._bank, self.after_a_zilch) if terms.single_roll else None
        )

    @property
    def after_a_zilch(self) -> float:
        return float(self._zilch[0])

    def chance(self, choice: Choice, then: Then) -> float:
        level = self._level(choice.stake)
        if then == "bank":
            # A coarse unit can round a bank to just under its minimum.
            value = self._bank[level] if self._bank[level] >= 0 else self._bank[level + 1]
        else:
            value = self._rolling[level, choice.dice_left - 1] if self._one_roll is None else self._one_roll
        return min(max(float(value), 0.0), 1.0)

    def _level(self, stake: int) -> int:
        return in_units(stake - self._stake, self._unit) if stake > self._stake else 0
