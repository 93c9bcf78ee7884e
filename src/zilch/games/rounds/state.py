"""The part of a position that every short game has."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Generic, Literal, Self, TypeVar

from zilch.core.moves import Move
from zilch.core.names import listed
from zilch.core.records import Record
from zilch.core.rules import RuleSet
from zilch.core.views import Honour, News

R = TypeVar("R", bound=RuleSet)

_NEWS_KEPT = 12


@dataclass(frozen=True)
class Row:
    """A finished round, for the score sheet."""

    notes: Mapping[str, str]
    scores: Mapping[str, int]


@dataclass(frozen=True, kw_only=True, repr=False)
class RoundState(ABC, Generic[R]):
    """A subclass adds its own fields, and never changes a dict that it holds."""

    setup: Record
    rules: R
    scores: Mapping[str, int]
    round: int = 1
    left: tuple[str, ...] = ()
    winners: tuple[str, ...] | None = None
    moves_played: int = 0
    news: tuple[News, ...] = ()
    last_row: Row | None = None
    last_throw: Move | None = None
    """If the newest move was one."""

    @property
    @abstractmethod
    def awaited(self) -> tuple[str, ...]:
        """Who must move for the game to go on, the player on turn first."""

    @abstractmethod
    def without(self, leaver: str) -> Self:
        """Carries on. The leaver is already among those who have `left`, and two or more have not."""

    def honours(self) -> Iterator[Honour]:
        return iter(())

    @property
    def over(self) -> bool:
        return self.winners is not None

    @property
    def up(self) -> tuple[str, ...]:
        return () if self.over else self.awaited

    @property
    def playing(self) -> tuple[str, ...]:
        return tuple(name for name in self.setup.players if name not in self.left)

    @property
    def first_score(self) -> int:
        return 0

    @property
    def merits(self) -> Mapping[str, int]:
        """What places those who neither won nor left, the highest first."""
        return self.scores

    @property
    def gone(self) -> Mapping[str, Literal["out", "safe"]] | None:
        """In a knockout, those whose part in it has ended."""
        return None

    def telling(self, kind: str, by: str | None, text: str) -> Self:
        news = News(move=self.moves_played, kind=kind, by=by, text=text)
        return replace(self, news=(*self.news[1 - _NEWS_KEPT :], news))

    def just_told(self, *kinds: str) -> bool:
        return any(news.move == self.moves_played and news.kind in kinds for news in self.news)

    def adding(self, changes: Mapping[str, int]) -> Self:
        return replace(self, scores={name: old + changes.get(name, 0) for name, old in self.scores.items()})

    def noting(self, notes: Mapping[str, str]) -> Self:
        return replace(self, last_row=Row(notes, self.scores))

    def won_by(self, winners: Iterable[str], why: str = "") -> Self:
        names = tuple(winners)
        text = f"{listed(names)} {'share the win' if len(names) > 1 else 'won'}! {why}".strip()
        return replace(self, winners=names).telling("win", None, text)

    def won_on_score(self) -> Self:
        best = max(self.scores[name] for name in self.playing)
        return self.won_by(name for name in self.playing if self.scores[name] == best)

    def clockwise(self, among: Collection[str], first: str, *, after: bool = False) -> tuple[str, ...]:
        """These players in seat order, beginning at this seat or the one after it."""
        players = self.setup.players
        place = players.index(first) + after
        return tuple(name for name in players[place:] + players[:place] if name in among)
