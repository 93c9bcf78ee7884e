"""Reading and writing tables and games. Events are only ever appended."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from .database import database_url, open_database, transaction
from .history import History
from .rule_sets import RuleSets
from .schema import attendance, devices, events, games, results, tables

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
    state: Json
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


# Every move runs these, so they are built once.
_REV = select(tables.c.rev).join(games).where(games.c.id == bindparam("game"))
_SWAP_TABLE = update(tables).where(tables.c.id == bindparam("table"), tables.c.rev == bindparam("old_rev"))
_UPDATE_GAME = update(games).where(games.c.id == bindparam("game"))
_APPEND = insert(events)


class Store:
    def __init__(self, url: str | None = None) -> None:
        self.url = database_url(url)
        self._engine = open_database(self.url)
        self.rule_sets = RuleSets(self._engine)
        self.history = History(self._engine)

    def close(self) -> None:
        self._engine.dispose()

    def add_device(self, device: str, now: float) -> None:
        with transaction(self._engine, writes=True) as db:
            db.execute(insert(devices).values(id=device, created_at=now))

    def has_device(self, device: str) -> bool:
        with transaction(self._engine) as db:
            return db.scalar(select(devices.c.id).where(devices.c.id == device)) is not None

    def rev(self, game_id: str) -> int | None:
        with transaction(self._engine) as db:
            rev: int | None = db.scalar(_REV, {"game": game_id})
            return rev

    def load(self, game_id: str) -> tuple[TableRow, GameRow, list[Event]] | None:
        with transaction(self._engine) as db:
            game = db.execute(select(games).where(games.c.id == game_id)).first()
            if game is None:
                return None
            table = db.execute(select(tables).where(tables.c.id == game.table_id)).one()
            return (
                TableRow(table.id, table.rev, table.state, table.due_at, table.code),
                GameRow(game.id, game.setup, game.is_over, game.summary, game.next_id, game.seed),
                _events(db, game_id, after=0),
            )

    def events(self, game_id: str, after: int = 0) -> list[Event]:
        with transaction(self._engine) as db:
            return _events(db, game_id, after)

    def add_game(
        self,
        table: TableRow,
        game: GameRow,
        new_events: Sequence[Event],
        present: Collection[str],
        now: float,
        follows: str | None = None,
    ) -> None:
        """The first game of a new table, or the one that `follows` another at its table."""
        with transaction(self._engine, writes=True) as db:
            if follows is None:
                db.execute(
                    insert(tables),
                    {"id": table.id, "game_id": game.id, "code": table.code, **_table_values(table)},
                )
            else:
                _swap(db, table, game_id=game.id)
                db.execute(_UPDATE_GAME, {"game": follows, "next_id": game.id})
            row = {
                "id": game.id,
                "table_id": table.id,
                "setup": game.setup,
                "seed": game.seed,
                "created_at": now,
            }
            db.execute(insert(games), {**row, **_game_values(game, now)})
            _append(db, game, new_events, now)
            _attend(db, game.id, present)

    def save(
        self,
        table: TableRow,
        game: GameRow,
        new_events: Sequence[Event],
        now: float,
        line_up: tuple[set[str], set[str]] | None = None,
    ) -> None:
        """All or nothing. Raises Conflict unless the stored table is one `rev` behind this one.

        `line_up` is the devices before and after, given when they or a lobby's setup have changed.
        """
        with transaction(self._engine, writes=True) as db:
            _swap(db, table)
            if new_events:
                _append(db, game, new_events, now)
                db.execute(_UPDATE_GAME, {"game": game.id, **_game_values(game, now)})
            if line_up is not None:
                db.execute(_UPDATE_GAME, {"game": game.id, "setup": game.setup, **_game_values(game, now)})
                before, after = line_up
                _attend(db, game.id, after - before, gone=before - after)

    def game_in_room(self, code: str) -> str | None:
        """The newest."""
        with transaction(self._engine) as db:
            game_id: str | None = db.scalar(select(tables.c.game_id).where(tables.c.code == code))
            return game_id

    def due_games(self, by: float) -> list[str]:
        query = select(tables.c.game_id).where(tables.c.due_at <= by).order_by(tables.c.due_at)
        with transaction(self._engine) as db:
            return list(db.scalars(query))

    def next_due(self, after: float) -> float | None:
        with transaction(self._engine) as db:
            due: float | None = db.scalar(select(func.min(tables.c.due_at)).where(tables.c.due_at > after))
            return due


def _events(db: Connection, game_id: str, after: int) -> list[Event]:
    query = select(events.c.seq, events.c.kind, events.c.body).order_by(events.c.seq)
    return [Event(*row) for row in db.execute(query.where(events.c.game_id == game_id, events.c.seq > after))]


def _append(db: Connection, game: GameRow, new_events: Sequence[Event], now: float) -> None:
    if new_events:
        db.execute(_APPEND, [{"game_id": game.id, "at": now, **vars(event)} for event in new_events])
    if any(event.kind != "move" for event in new_events):
        db.execute(delete(results).where(results.c.game_id == game.id))
    if game.results:
        rows = [{"game_id": game.id, "player": row["name"].casefold(), **row} for row in game.results]
        db.execute(insert(results), rows)


def _attend(db: Connection, game_id: str, come: Collection[str], gone: Collection[str] = ()) -> None:
    if gone:
        db.execute(
            delete(attendance).where(attendance.c.game_id == game_id, attendance.c.device_id.in_(gone))
        )
    if come:
        db.execute(insert(attendance), [{"device_id": device, "game_id": game_id} for device in come])


def _swap(db: Connection, table: TableRow, **more: str) -> None:
    values = {"table": table.id, "old_rev": table.rev - 1, **_table_values(table), **more}
    if db.execute(_SWAP_TABLE, values).rowcount != 1:
        raise Conflict


def _table_values(table: TableRow) -> Json:
    return {"rev": table.rev, "state": table.state, "due_at": table.due_at}


def _game_values(game: GameRow, now: float) -> Json:
    return {"played_at": now, "is_over": game.is_over, "summary": game.summary}
