"""The turn that its player's view shows, with all that they could still declare."""

from typing import NamedTuple

import numpy as np

from zilch.games.zilch.play.house_rule import Offer
from zilch.games.zilch.rules.combos import Combo
from zilch.games.zilch.rules.scoring import scoring_of
from zilch.games.zilch.views.house import HouseView
from zilch.games.zilch.views.view import ZilchView

from ..order import in_playing_order, seat_on_turn
from ..solver.menus import NO_CALL, Ints
from ..solver.race import SABOTAGE, SCORE, seats_of
from ..solver.rethrows import chance_of_throw, chance_under_sabotage
from ..solver.solution import Solution
from .plan import Plan, ending_of


class Throw(NamedTuple):
    call: Combo | None
    win: float
    risk: float


class Turn:
    def __init__(self, solution: Solution, view: ZilchView) -> None:
        self._solution, self._view, self._menus = solution, view, solution.duel.turns.menus
        self.doubling, self.ride = (
            next(iter(offers_under(view, key)), None) for key in ("double_down", "piggyback")
        )
        self._most_stake = max(
            [choice.stake for choice in view.choices] + [self.ride.points if self.ride else 0]
        )
        self._seats, self._combos = seats_in(view), list(scoring_of(view.rules).combos.values())
        self._plans: dict[tuple[int, bool, int], Plan] = {}

    def plan(self, gains: int = 0, *, doubled: bool = False, saboteur: int = 0) -> Plan:
        """After a steal of so many points, a Double Down, or a sabotage by this place in playing order."""
        if (gains, doubled, saboteur) not in self._plans:
            seats, ending = self._seats.copy(), ending_of(self._view)
            seats[0, SCORE] += gains
            seats[-1, SCORE] -= gains
            seats[saboteur, SABOTAGE] *= not saboteur
            if doubled and self.doubling:
                stakes = 2 * (self._view.rules.double_down == "turn")
                costs = ending.zilch_costs + self.doubling.points
                ending = ending._replace(bank_counts=2, zilch_costs=costs, zilch_costs_stakes=stakes)
            plan = Plan(self._solution, self._view, seats, ending, self._most_stake)
            self._plans[gains, doubled, saboteur] = plan
        return self._plans[gains, doubled, saboteur]

    def throws(self, stake: int, hand: int, gains: int = 0, *, doubled: bool = False) -> list[Throw]:
        """The next roll with no call and with each, or only with the one that has been made."""
        menus, dice = self._menus, int(self._menus.dice[hand])
        wins, can_keep = self.plan(gains, doubled=doubled).outcomes(stake)
        is_called = not self._view.choices[0].keep and called_in(self._view)
        throws = [self.throw_as_called(hand)] if is_called else menus.throws_of(hand)
        if saboteur := self._likeliest_saboteur():
            spent = self.plan(doubled=doubled, saboteur=saboteur).outcomes(stake).wins
            chances = chance_under_sabotage(menus, throws, dice, wins, spent, can_keep)
        else:
            chances = chance_of_throw(menus, throws, dice, wins)
        risks = chance_of_throw(menus, throws, dice, np.append(~can_keep[:-1], 0.0))
        calls = [
            None if call == NO_CALL or is_called else self._combos[call]
            for call in menus.call[throws].tolist()
        ]
        return list(map(Throw, calls, chances.tolist(), risks.tolist()))

    def throw_as_called(self, hand: int) -> int:
        if not (name := called_in(self._view)):
            return hand
        call = [combo.name for combo in self._combos].index(name)
        return next(throw for throw in self._menus.throws_of(hand) if self._menus.call[throw] == call)

    def _likeliest_saboteur(self) -> int:
        """The place of the leader among those who could spoil the next roll, or 0."""
        if self._view.kept or self._view.choices[0].keep:
            return 0
        able = (place for place in range(1, len(self._seats)) if self._seats[place, SABOTAGE])
        return max(able, key=lambda place: self._seats[place, SCORE], default=0)


def seats_in(view: ZilchView) -> Ints:
    sides, sabotage = in_playing_order(view), _rule(view, "sabotage")
    return seats_of(
        [(side.score, side.opened, side.zilches) for side in sides],
        seat_on_turn(view),
        view.rules.rounds - view.round + 1,
        [sabotage is not None and side.name not in sabotage.used_by for side in sides],
    )


def offers_under(view: ZilchView, key: str) -> tuple[Offer, ...]:
    return rule.offers if (rule := _rule(view, key)) else ()


def called_in(view: ZilchView) -> str:
    return rule.declared if (rule := _rule(view, "sniper")) else ""


def _rule(view: ZilchView, key: str) -> HouseView | None:
    return next((rule for rule in view.house if rule.key == key), None)
