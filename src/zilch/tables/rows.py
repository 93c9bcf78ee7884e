"""What a store is given and gives back. It holds JSON, and knows no game."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from .state.log import Event, Json

MOST_PLAYERS_LISTED = 500


class TableRow(NamedTuple):
    id: str
    rev: int
    game_id: str
    """Its newest game."""
    state: Json
    due_at: float | None = None
    code: str | None = None


class Opening(NamedTuple):
    """A game before its first move."""

    setup: Json
    seed: str | None


class StoredGame(NamedTuple):
    table: TableRow
    opening: Opening
    next_id: str | None
    seq: int


class Origin(NamedTuple):
    """Which game this is, wherever its record goes, and when it was played."""

    identity: str
    played_at: float
    written_date: str | None = None
    """`played_at` as an imported file spelt it, until the game is played on."""


class Change(NamedTuple):
    """A change to a table and its newest game. At `rev` 1 both are new."""

    table: TableRow
    at: float
    events: Sequence[Event] = ()
    opening: Opening | None = None
    """For a game that is new, or whose lobby has changed it."""
    follows: str | None = None
    """The game after which a new one comes at its table."""
    summary: Json | None = None
    """The game's line in a list, with `over`. None leaves the game where it stands there."""
    results: Sequence[Json] = ()
    """Each player's figures, if the events end the game."""
    came: frozenset[str] = frozenset()
    """Devices that get the game in their history. One that is new is stored with it."""
    went: frozenset[str] = frozenset()
    lineup: str = ""
    """With an opening: a key that all games with the same players and seed share."""
    imported: Origin | None = None
    """For a new game that comes from a file. Any other is identified by its id."""
    keeps_date: bool = False
    """The summary is new, but not because anybody played."""
    evening: str | None = None
    """The id of the game's evening, if that is new."""


class Stamp(NamedTuple):
    """A game in brief. Whatever changes the game changes this."""

    id: str
    played_at: float
    evening: str | None
    rev: int


class Renaming(NamedTuple):
    """Whoever was called `name` counts as `new_name`."""

    id: str
    name: str
    new_name: str
    merged: bool
    """Another player had that name already."""
    at: float


class ListedRow(NamedTuple):
    """A game in a list. JSON that cannot be read comes empty."""

    id: str
    played_at: float
    summary: Json
    table_state: Json
    imported_by: Literal["owner", "guest"] | None = None
    evening: str | None = None
    table_id: str | None = None
