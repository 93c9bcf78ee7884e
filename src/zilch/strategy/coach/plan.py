"""The rest of a turn, played to win."""

from functools import lru_cache

import numpy as np

from zilch.games.zilch.rules.scoring import scoring_of
from zilch.games.zilch.views.choices import Choice
from zilch.games.zilch.views.view import ZilchView

from ..solver.hands import Hand, hand_after, hands_of, has_plain_hands
from ..solver.menus import Floats, Ints, in_units
from ..solver.race import NO_LAST_TURN, Ending, fill_prospects
from ..solver.solution import Solution
from .shown import Then

_PARTS_OF_THE_HORIZON = 8
"""Stakes are planned in blocks, so that the rolls of a turn mostly share one plan."""


class Plan:
    def __init__(self, solution: Solution, view: ZilchView, seats: Ints) -> None:
        turns, terms = solution.duel.turns, view.terms
        ending = Ending(
            least_bank=max(terms.least_bank, 1),
            bank_counts=terms.bank_counts,
            zilch_costs=terms.zilch_costs,
            zilch_costs_stakes=terms.zilch_costs_stakes,
            to_lead=NO_LAST_TURN if terms.to_lead is None else terms.to_lead,
            still_to_play=terms.still_to_play,
            is_last_round=view.phase == "last_round" and terms.to_lead is not None,
        )
        block = turns.horizon // _PARTS_OF_THE_HORIZON + 1
        self._view = view
        self._unit, self._stake, self._now = turns.unit, view.stake, view.stake // turns.unit % block
        blocks = self._level(max(choice.stake for choice in view.choices)) // block + 1
        self._bank, self._zilch, self._rolling, self._finish = _planned(
            solution,
            tuple(map(tuple, seats.tolist())),
            ending,
            view.stake - self._now * turns.unit,
            blocks * block,
        )
        self._one_roll = (
            turns.chance_with_one_roll(self._bank[self._now :], self.after_a_zilch)
            if terms.single_roll
            else None
        )

    @property
    def after_a_zilch(self) -> float:
        return float(self._zilch[self._now])

    def chance(self, choice: Choice, then: Then) -> float:
        level, room = self._level(choice.stake), self._view.terms.room
        # A coarse unit can round a stake to the wrong side of an exact finish.
        if room is not None:
            level = self._finish if choice.points == room else max(min(level, self._finish - 1), 0)
        if then == "bank":
            # A coarse unit can round a bank to just under its minimum.
            value = self._bank[level] if self._bank[level] >= 0 else self._bank[level + 1]
        elif self._one_roll is None:
            value = self._rolling[min(level, len(self._rolling) - 1), hand_left_by(self._view, choice)]
        else:
            value = self._one_roll
        return min(max(float(value), 0.0), 1.0)

    def _level(self, stake: int) -> int:
        return self._now + (in_units(stake - self._stake, self._unit) if stake > self._stake else 0)


def hand_left_by(view: ZilchView, choice: Choice) -> int:
    """Its column in the solver's tables."""
    rules = view.rules
    if has_plain_hands(rules):
        return choice.dice_left - 1
    columns, hand = hands_of(rules.but(instant_win=())), Hand(choice.dice_left, view.open_set)
    if choice.keep and view.roll:
        dice = choice.keep.dice or ()
        keep = next(one for one in scoring_of(rules).keeps(dice, view.open_set) if one.dice == dice)
        hand = hand_after(rules, Hand(len(view.roll.dice), view.open_set), keep)
    return columns[hand if hand in columns else hand._replace(must_roll=not hand.must_roll)]


@lru_cache(maxsize=16)
def _planned(
    solution: Solution, seats: tuple[tuple[int, ...], ...], ending: Ending, stake: int, levels: int
) -> tuple[Floats, Floats, Floats, int]:
    """The chance after a bank, after a zilch and by rolling, for this many units from the stake up.

    And the level of an exact finish.
    """
    turns = solution.duel.turns
    beyond = turns.horizon if len(seats) <= 2 else turns.near_horizon
    bank, zilch = np.empty((2, levels + beyond + turns.menus.biggest))
    finish = fill_prospects(
        solution.race, np.array(seats, np.int64), ending, stake, bank, zilch, np.empty(len(seats))
    )
    return bank, zilch, turns.chances_of_rolling(bank, zilch, levels, finish), finish
