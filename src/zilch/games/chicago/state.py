"""A position of either game called Chicago. `lives.py` and `coasters.py` end the rounds of three dice."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Self

from zilch.core.dice import Dice
from zilch.core.model import Shown
from zilch.core.views import Honour

from ..rounds.state import RoundState
from .rules import CHICAGO, MOST_ROLLS, TARGETS, ChicagoRules, total_of

SPARE = 0
"""In place of a face: the die that is left over when 6s are turned."""


class Hand(Shown):
    """A finished turn."""

    by: str
    dice: Dice
    total: int


@dataclass(frozen=True, kw_only=True, repr=False)
class ChicagoState(RoundState[ChicagoRules]):
    """What the two share."""

    to_play: tuple[str, ...]
    """In this round, the player on turn first."""
    dice: Dice = ()
    thrown_at: int = 0
    hands: tuple[Hand, ...] = ()
    hands_before: tuple[Hand, ...] = ()

    @property
    def awaited(self) -> tuple[str, ...]:
        return self.to_play[:1]


@dataclass(frozen=True, kw_only=True, repr=False)
class RotationState(ChicagoState):
    @property
    def target(self) -> int:
        return TARGETS[self.round - 1]

    def without(self, leaver: str) -> Self:
        game = replace(self, to_play=tuple(name for name in self.to_play if name != leaver))
        if game.to_play:
            return game
        game = game.noting({hand.by: f"+{hand.total}" if hand.total else "miss" for hand in self.hands})
        if self.round == len(TARGETS):
            return game.won_on_score()
        return replace(game, round=self.round + 1, to_play=self.playing, hands=(), hands_before=self.hands)


@dataclass(frozen=True, kw_only=True, repr=False)
class ThreeDiceState(ChicagoState):
    """Turns of up to three rolls, whatever they are played for."""

    fresh: tuple[int, ...] = ()
    held: tuple[int, ...] = ()
    has_held: bool = False
    rolls: int = 0
    rolls_allowed: int = MOST_ROLLS
    chicagos: tuple[str, ...] = ()

    @property
    @abstractmethod
    def still_in(self) -> list[str]: ...

    @abstractmethod
    def after_a_chicago(self, by: str) -> Self:
        """Their turn has ended, and their hand is the newest."""

    @abstractmethod
    def settled(self) -> Self:
        """After a turn or a leaver: ends the round or the game, if it is time."""

    @property
    def ranked(self) -> list[Hand]:
        """From the lowest, without Chicagos. On a tie the later is the lower."""
        return sorted(
            (hand for hand in reversed(self.hands) if hand.dice != CHICAGO), key=attrgetter("total")
        )

    @property
    def to_beat(self) -> Hand | None:
        return next(iter(self.ranked), None)

    @property
    def is_lowest(self) -> bool:
        return bool(self.rolls) and all(total_of(self.dice) <= hand.total for hand in self.ranked)

    @property
    def is_highest(self) -> bool:
        return bool(self.rolls) and all(total_of(self.dice) > hand.total for hand in self.ranked)

    @property
    def usual_hold(self) -> tuple[int, ...]:
        lying = self.dice if self.rolls else ()
        return tuple(at for at, face in enumerate(lying) if face == 1 or at not in self.fresh)

    @property
    def fresh_sixes(self) -> list[int]:
        return [at for at in self.fresh if self.dice[at] == 6]

    @property
    def hand(self) -> Hand:
        return Hand(by=self.to_play[0], dice=self.dice, total=total_of(self.dice))

    def without(self, leaver: str) -> Self:
        game = self.passing() if self.to_play[0] == leaver else self
        hands = tuple(hand for hand in self.hands if hand.by != leaver)
        game = replace(
            game.adding({leaver: -self.scores[leaver]}),
            to_play=tuple(name for name in game.to_play if name != leaver),
            hands=hands,
            rolls_allowed=self.rolls_allowed if hands else MOST_ROLLS,
        )
        return game.settled()

    def honours(self) -> Iterator[Honour]:
        return Honour.for_most("Most Chicagos", Counter(self.chicagos))

    def standing(self, by: str) -> Self:
        return self.finishing().telling("stand", by, f"{by} stands on {total_of(self.dice)}.").settled()

    def finishing(self) -> Self:
        """The turn ends on these dice. The leader's sets how often the others may roll."""
        allowed = self.rolls_allowed if self.hands else self.rolls
        return replace(self.passing(), hands=(*self.hands, self.hand), rolls_allowed=allowed)

    def passing(self) -> Self:
        return replace(self, to_play=self.to_play[1:], rolls=0, held=(), has_held=False)

    def next_round(self, leader: str) -> Self:
        game = replace(
            self, round=self.round + 1, hands=(), hands_before=self.hands, rolls_allowed=MOST_ROLLS
        )
        return replace(game, to_play=self.clockwise(self.still_in, leader))
