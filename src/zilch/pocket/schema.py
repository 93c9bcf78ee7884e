"""What is stored under each key, as JSON. This is format 2, and every earlier one must open.

| Key | Value |
|---|---|
| `table/ID` | A `TableRow` |
| `game/ID` | A `GameRow` |
| `opening/ID` | The game's `Opening` |
| `event/ID/SEQ` | An `Event` |
| `device/ID` | `{}` |
| `rules/GAME/DEVICE/NAME` | A `RuleSetRow` |
| `renaming/DEVICE/ID` | A `Renaming`. The owner's have no device |
"""

import json
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, Protocol, TypeVar
from urllib.parse import quote

from zilch.tables.rows import Origin
from zilch.tables.state.log import Json

from .key_values import KeyValues, starting_with

FORMAT = 2


class GameRow(NamedTuple):
    """All of a game that a list or a sum needs."""

    id: str
    table_id: str
    identity: str
    played_at: float
    written_date: str | None
    imported_by: Literal["owner", "guest"] | None
    summary: Json
    lineup: str = ""
    seq: int = 0
    next_id: str | None = None
    results: Sequence[Json] = ()
    devices: Sequence[str] = ()
    evening: str | None = None
    """Format 1 had none, and no placings. `upgrade.py` fills in both."""

    @property
    def origin(self) -> Origin:
        return Origin(self.identity, self.played_at, self.written_date)

    def belongs_to(self, device: str | None) -> bool:
        return self.imported_by != "guest" if device is None else device in self.devices


class RuleSetRow(NamedTuple):
    device: str
    game: str
    name: str
    rules: Json
    saved_at: float
    by_owner: bool

    @property
    def key(self) -> str:
        return f"rules/{self.game}/{self.device}/{quote(self.name)}"


class Row(Protocol):
    def _asdict(self) -> dict[str, Any]: ...


R = TypeVar("R", bound=Row)


def event_key(game_id: str, seq: int) -> str:
    return f"event/{game_id}/{seq:010}"


def written(row: Row) -> str:
    return json.dumps(row._asdict(), separators=(",", ":"))


def read(kind: type[R], text: str) -> R:
    return kind(**json.loads(text))


async def all_games(rows: KeyValues) -> list[GameRow]:
    return [read(GameRow, text) for text in (await starting_with(rows, "game/")).values()]
