"""The rest of a turn, played to win."""

from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from zilch.games.zilch.rules.scoring import scoring_of
from zilch.games.zilch.views.choices import Choice
from zilch.games.zilch.views.view import ZilchView

from ..solver.hands import Hand, hand_after, hands_of, has_plain_hands
from ..solver.menus import Flags, Floats, Ints, in_units
from ..solver.race import NO_LAST_TURN, Ending, prospects
from ..solver.rethrows import by_menu
from ..solver.solution import Solution
from .shown import Then

_PARTS_OF_THE_HORIZON = 8
"""Stakes are planned in blocks, so that the rolls of a turn mostly share one plan."""


class Outcomes(NamedTuple):
    """Of a roll, by menu and then for a zilch and an instant win."""

    wins: Floats
    can_keep: Flags


class Plan:
    def __init__(
        self, solution: Solution, view: ZilchView, seats: Ints, ending: Ending, most_stake: int
    ) -> None:
        turns = solution.duel.turns
        block = turns.horizon // _PARTS_OF_THE_HORIZON + 1
        self._view, self._menus = view, turns.menus
        self._unit, self._stake, self._now = turns.unit, view.stake, view.stake // turns.unit % block
        self._chances = _chances(
            solution,
            tuple(map(tuple, seats.tolist())),
            ending,
            view.stake - self._now * turns.unit,
            (self._steps(most_stake) // block + 1) * block,
        )

    @property
    def after_a_zilch(self) -> float:
        return float(self._chances.zilch[self._now])

    def chance(self, choice: Choice, then: Then) -> float:
        """A roll's is with the best call."""
        level, bank = self._level(choice.stake), self._chances.bank
        if then == "roll":
            value = self._chances.rolling[level, hand_left_by(self._view, choice)]
        else:
            # A coarse unit can round a bank to just under its minimum.
            value = bank[level + (bank[level, -1] < 0), min(choice.dice_left, bank.shape[1]) - 1]
        return min(max(float(value), 0.0), 1.0)

    def outcomes(self, stake: int) -> Outcomes:
        menus, chances, level = self._menus, self._chances, self._level(stake)
        worth = chances.if_ended if self._view.terms.single_roll else chances.worth
        after = (level + menus.gain).astype(np.intp)
        by_keep = np.where(after > chances.finish, -1, worth[after, menus.left.astype(np.intp)])
        can_keep = np.append(menus.most_of(by_keep) >= 0, (False, False))
        return Outcomes(by_menu(menus, by_keep, float(chances.zilch[level])), can_keep)

    def _level(self, stake: int) -> int:
        level, room, finish = self._steps(stake), self._view.terms.room, self._chances.finish
        if room is None:
            return level
        # A coarse unit can round a stake to the wrong side of an exact finish.
        level = finish if stake - self._stake == room else max(min(level, finish - 1), 0)
        return min(level, len(self._chances.rolling) - 1)

    def _steps(self, stake: int) -> int:
        return self._now + (in_units(stake - self._stake, self._unit) if stake > self._stake else 0)


def ending_of(view: ZilchView) -> Ending:
    terms = view.terms
    return Ending(
        least_bank=max(terms.least_bank, 1),
        bank_counts=terms.bank_counts,
        zilch_costs=terms.zilch_costs,
        zilch_costs_stakes=terms.zilch_costs_stakes,
        to_lead=NO_LAST_TURN if terms.to_lead is None else terms.to_lead,
        still_to_play=terms.still_to_play,
        is_last_round=view.phase == "last_round" and terms.to_lead is not None,
    )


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


class _Chances:
    """After a bank, after a zilch and by rolling, for at least this many units from the stake up."""

    def __init__(
        self, solution: Solution, seats: tuple[tuple[int, ...], ...], ending: Ending, stake: int, levels: int
    ) -> None:
        turns = solution.duel.turns
        stakes = levels + (turns.horizon if len(seats) <= 2 else turns.near_horizon) + turns.menus.biggest
        self.bank, self.zilch, self.finish = prospects(
            solution.race, np.array(seats, np.int64), ending, stake, stakes
        )
        self.rolling = turns.chances_of_rolling(self.bank, self.zilch, levels, self.finish)
        self._menus = turns.menus

    @cached_property
    def if_ended(self) -> Floats:
        """By stake and hand."""
        columns = (np.minimum(self._menus.dice, self.bank.shape[1]) - 1).astype(np.intp)
        return np.where(self.bank[:, columns] < 0, self.zilch[:, None], self.bank[:, columns])

    @cached_property
    def worth(self) -> Floats:
        """The same with the better of a bank and a roll."""
        rolling, worth = self.rolling[: self.finish], np.maximum(self.if_ended, self.zilch[:, None])
        can_bank = ~self._menus.must_roll & (self.bank[: len(rolling), -1:] >= 0)
        worth[: len(rolling)] = np.where(
            can_bank, np.maximum(rolling, self.if_ended[: len(rolling)]), rolling
        )
        return worth


_chances = lru_cache(maxsize=24)(_Chances)
