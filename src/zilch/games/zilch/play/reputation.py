"""Which of the dice to cheer and which to blame, for tables that name them. It changes no odds."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from zilch.core.model import Shown

from ..rules.keys import MOST_DICE

_NONE_YET = (0,) * MOST_DICE


class Star(Shown):
    """The die that a roll is put down to."""

    die: int
    blamed: bool
    again: bool


class Reputation(NamedTuple):
    """The record of the dice. Each field has a figure for each die."""

    earned: tuple[int, ...] = _NONE_YET
    lost: tuple[int, ...] = _NONE_YET
    blames: tuple[int, ...] = _NONE_YET
    cheers: tuple[int, ...] = _NONE_YET

    def blaming(self, die: int, stake: int) -> tuple["Reputation", Star]:
        earned, lost, blames, cheers = self
        after = Reputation(earned, _adding(lost, (die,), stake), _adding(blames, (die,), 1), cheers)
        return after, _star(die, True, blames[die] > 0)

    def cheering(self, die: int) -> tuple["Reputation", Star]:
        earned, lost, blames, cheers = self
        after = Reputation(earned, lost, blames, _adding(cheers, (die,), 1))
        return after, _star(die, False, cheers[die] > 0)

    def crediting(self, dice: Sequence[int], points: int) -> "Reputation":
        earned, lost, blames, cheers = self
        return Reputation(_adding(earned, dice, points // len(dice)), lost, blames, cheers)


@cache
def _star(die: int, blamed: bool, again: bool) -> Star:
    return Star(die=die, blamed=blamed, again=again)


def _adding(figures: tuple[int, ...], dice: Sequence[int], amount: int) -> tuple[int, ...]:
    added = list(figures)
    for die in dice:
        added[die] += amount
    return tuple(added)
