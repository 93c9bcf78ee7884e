"""What the store is given and gives back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

Json = dict[str, Any]


class Conflict(Exception):
    """Somebody else changed the table first."""


@dataclass(frozen=True)
class Event:
    seq: int
    kind: str
    body: Json


@dataclass(frozen=True)
class TableRow:
    id: str
    rev: int
    state: str
    """JSON."""
    due_at: float | None
    code: str | None = None


@dataclass(frozen=True)
class GameRow:
    id: str
    setup: Json
    is_over: bool
    summary: Json
    next_id: str | None = None
    seed: str | None = None
    results: Sequence[Json] = ()
    """Once it is over."""


@dataclass(frozen=True)
class Change:
    """To a table whose stored `rev` is one behind this one."""

    table: TableRow
    game: GameRow
    events: Sequence[Event]
    at: float
    line_up: tuple[set[str], set[str]] | None = None
    """The devices before and after, given when they or a lobby's setup have changed."""


@dataclass(frozen=True)
class Missed:
    """What has become of a game since it was read."""

    table: TableRow
    next_id: str | None
    events: list[Event]
