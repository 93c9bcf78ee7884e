"""What tables need of the world outside: a store, a clock, a way to be woken, and a place for long work."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Protocol, TypeVar

from zilch.core.rules import RuleSet

from .rows import Change, ListedRow, Origin, Renaming, Stamp, StoredGame
from .state.log import Event, Json

T = TypeVar("T")

Clock = Callable[[], float]
"""The time, in seconds since 1970."""


class Conflict(Exception):
    """Somebody else changed the table first, and nothing was stored."""


class History(Protocol):
    """The stored games as lists and sums.

    A `device` of None is the owner, who can list and delete every game, and whose own are all but the
    imports of guests.
    """

    async def games(self, device: str | None, over: bool | None, limit: int, offset: int) -> list[ListedRow]:
        """The most recently played first."""

    async def players(self, device: str | None, game: str | None, name: str | None) -> list[Json]:
        """The sums of each player's results, those with most games first. Letter case makes no player."""

    async def rivals(self, device: str | None, game: str | None, name: str) -> list[Json]:
        """The `games`, `wins` and `losses` against each `name` that played for another side."""

    async def of_evening(self, game_id: str) -> list[ListedRow]:
        """The games of this game's evening, the most recently played first."""

    async def first_times(self, device: str | None, end_of: Callable[[float], float]) -> list[float]:
        """When the first of its own games in each period was played. `end_of` ends a time's period."""

    async def stamps(self, device: str | None, since: float, until: float) -> list[Stamp]:
        """Those of its own games in that time, the oldest first."""

    async def summaries(self, game_ids: Sequence[str]) -> dict[str, Json]: ...

    async def origin(self, game_id: str) -> Origin | None: ...

    async def identified(self, device: str | None, identities: Collection[str]) -> str | None:
        """The id of one of its own games that has one of these identities."""

    async def with_lineup(self, device: str | None, lineup: str) -> list[ListedRow]:
        """Among its own games."""

    async def adopt(self, game_id: str) -> None:
        """Makes an import the owner's own. Until then it is a guest's."""

    async def attended(self, game_id: str, device: str) -> bool: ...

    async def forget(self, game_id: str, device: str | None) -> None:
        """Takes the game from a device's list, and deletes it once it is in none."""


class RuleSets(Protocol):
    """Rule sets that were saved under a name. A `device` of None stands for all devices."""

    async def of(self, device: str | None, game: str) -> dict[str, Json]:
        """By name. Of two with one name the owner's, or else the newer."""

    async def save(
        self, device: str, game: str, name: str, rules: Json, now: float, by_owner: bool = False
    ) -> None: ...

    async def forget(self, device: str | None, game: str, name: str) -> None:
        """If the owner has a set of this name, None spares those of guests."""


class Renamings(Protocol):
    """The changes of name in one device's history. A `device` of None is the owner."""

    async def of(self, device: str | None) -> list[Renaming]:
        """The oldest first."""

    async def add(self, device: str | None, renaming: Renaming) -> None: ...

    async def remove(self, device: str | None, renaming_id: str) -> None: ...


class Store(Protocol):
    """Where tables are kept. Any method can raise StorageError."""

    @property
    def history(self) -> History: ...

    @property
    def rule_sets(self) -> RuleSets: ...

    @property
    def renamings(self) -> Renamings: ...

    async def save(self, change: Change) -> None:
        """Stores all of it for good, or raises Conflict unless the stored `rev` is the one before."""

    async def load(self, game_id: str) -> StoredGame | None: ...

    async def events(self, game_id: str, after: int, up_to: int) -> list[Event]: ...

    async def changed(self, revs: Mapping[str, int]) -> list[str]:
        """Those of these games that are gone, or whose table is at another `rev`."""

    async def has_device(self, device: str) -> bool: ...

    async def game_in_room(self, code: str) -> str | None:
        """The id of the room's newest game."""

    async def due_games(self, by: float) -> list[str]:
        """The games whose tables must act by this time, the longest overdue first."""


class Waker(Protocol):
    def wake_at(self, game_id: str, time: float | None) -> None:
        """Sends this game `Advance` at that time, in place of any that was set. None is never."""


class Worker(Protocol):
    """The place for work that would hold up other tables. A `payer` of None is never charged."""

    def charge(self, payer: str | None, moves: int) -> None:
        """Counts a replay of this length, or refuses a payer who has had too many."""

    def turn(self, payer: str | None, moves: int) -> AbstractAsyncContextManager[object]:
        """A turn to read and replay this many moves, which may have to be waited for."""

    async def run(self, job: Callable[[], T]) -> T: ...

    def solve(self, payer: str | None, rules: RuleSet) -> None:
        """Starts the solver on these rules unless it has them, or refuses a payer who has had too many."""
