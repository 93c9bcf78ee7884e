"""Which of the six dice to cheer and which to blame, for tables that name them. It changes no odds."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Self

from zilch.core.model import Shown
from zilch.core.values import replace

from .scoring import ALL_DICE

if TYPE_CHECKING:
    from .state import Roll

_NONE_YET = (0,) * ALL_DICE


class Star(Shown):
    """The die that a roll is put down to."""

    die: int
    blamed: bool
    again: bool


class Fame(Shown):
    die: int
    points: int


@dataclass(frozen=True)
class Reputation:
    """Each field has a figure for each die."""

    earned: tuple[int, ...] = _NONE_YET
    lost: tuple[int, ...] = _NONE_YET
    blames: tuple[int, ...] = _NONE_YET
    cheers: tuple[int, ...] = _NONE_YET

    def after_roll(self, roll: "Roll", stake: int) -> tuple[Self, Star | None]:
        """One die takes the blame for a zilch, and a die that alone prevents one is cheered."""
        if not roll.keeps:
            die = roll.hand[roll.move % len(roll.hand) if roll.rethrown is None else roll.rethrown]
            changed = replace(
                self, lost=_adding(self.lost, [die], stake), blames=_adding(self.blames, [die], 1)
            )
            return changed, Star(die=die, blamed=True, again=self.blames[die] > 0)
        if len(roll.keeps) == 1 and len(roll.keeps[0].dice) == 1:
            die = roll.hand[roll.dice.index(roll.keeps[0].dice[0])]
            star = Star(die=die, blamed=False, again=self.cheers[die] > 0)
            return replace(self, cheers=_adding(self.cheers, [die], 1)), star
        return self, None

    def after_keep(self, dice: Sequence[int], points: int) -> Self:
        return replace(self, earned=_adding(self.earned, dice, points // len(dice)))

    @property
    def hero(self) -> Fame | None:
        most = max(self.earned)
        return _fame(self.earned.index(most), most) if most else None

    @property
    def culprit(self) -> Fame | None:
        faults = list(zip(self.lost, self.blames, strict=True))
        lost, blames = worst = max(faults)
        return _fame(faults.index(worst), lost) if blames else None


@lru_cache(maxsize=4096)
def _fame(die: int, points: int) -> Fame:
    return Fame(die=die, points=points)


def _adding(figures: tuple[int, ...], dice: Sequence[int], amount: int) -> tuple[int, ...]:
    added = list(figures)
    for die in dice:
        added[die] += amount
    return tuple(added)
