"""A position of Liar's Dice, with everybody's hidden dice."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from zilch.core.dice import Dice
from zilch.core.model import Shown
from zilch.core.views import Honour

from ..rounds.knockout import KnockoutState
from .rules import FEWEST_FOR_PALIFICO, LiarsRules


class Bid(Shown):
    by: str
    count: int
    face: int


class Showdown(Shown):
    move: int
    bid: Bid
    hands: dict[str, Dice]
    counted: tuple[int, ...]
    """The faces that count toward the bid."""
    found: int
    losers: tuple[str, ...]
    won_back: str | None = None
    """Who got a die by a calza."""
    text: str


@dataclass(frozen=True, kw_only=True, repr=False)
class LiarsState(KnockoutState[LiarsRules]):
    """A player's score is how many dice they have."""

    opener: str
    hands: dict[str, Dice | None] = field(default_factory=dict)
    """Of those who have rolled. A record may keep some hidden."""
    bids: tuple[Bid, ...] = ()
    showdown: Showdown | None = None
    began_at: int = 0
    """How many moves came before this round."""
    abandoned: tuple[range, ...] = ()
    """The moves of rounds that were started afresh, whose dice were never shown."""
    good_calls: tuple[str, ...] = ()
    palifico: str | None = None
    """Whose palifico this round is."""
    had_palifico: frozenset[str] = frozenset()

    @property
    def first_score(self) -> int:
        return self.rules.dice_each

    @cached_property
    def in_force(self) -> LiarsRules:
        """The rules of this round."""
        return self.rules.in_round(is_palifico=self.palifico is not None)

    @cached_property
    def in_play(self) -> tuple[str, ...]:
        return self.clockwise([name for name in self.playing if self.scores[name]], self.opener)

    @cached_property
    def dice_in_play(self) -> int:
        return sum(self.scores[name] for name in self.playing)

    @cached_property
    def to_roll(self) -> tuple[str, ...]:
        return () if self.over else tuple(name for name in self.in_play if name not in self.hands)

    @property
    def awaited(self) -> tuple[str, ...]:
        players = self.in_play
        return self.to_roll or (players[len(self.bids) % len(players)],)

    def without(self, leaver: str) -> Self:
        if not self.scores[leaver]:
            return self
        abandoned = (*self.abandoned, range(self.began_at + 1, self.moves_played))
        game = replace(self, abandoned=abandoned, showdown=None).adding({leaver: -self.scores[leaver]})
        if self.hands and len(game.in_play) > 1:
            game = game.telling("afresh", None, "The round starts afresh.")
        if self.palifico and (leaver == self.palifico or len(game.in_play) < FEWEST_FOR_PALIFICO):
            game = replace(game, palifico=None)
        return game.opening(self.opener)

    def honours(self) -> Iterator[Honour]:
        return Honour.for_most("Most good calls", Counter(self.good_calls))

    def next_round(self, opener: str, caller: str) -> Self:
        """A player who is down to one die for the first time takes the opening from `opener`."""
        newly_down = [
            name for name in self.in_play if self.scores[name] == 1 and name not in self.had_palifico
        ]
        game = replace(self, round=self.round + (len(self.in_play) > 1), palifico=None)
        if self.rules.palifico and newly_down and len(self.in_play) >= FEWEST_FOR_PALIFICO:
            opener = self.clockwise(newly_down, caller, after=True)[0]
            game = replace(game, palifico=opener, had_palifico=self.had_palifico.union(newly_down))
        return game.opening(opener)

    def opening(self, opener: str) -> Self:
        game = replace(self, opener=opener, hands={}, bids=(), began_at=self.moves_played)
        return game if len(game.in_play) > 1 else game.won_by(game.in_play)
