"""Reading and writing tables and games. Events are only ever appended."""

import asyncio
import json
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import Future
from contextlib import AbstractContextManager, nullcontext

from sqlalchemy import Connection, Text, cast, exists, insert, select, update

from . import postgres, sqlite, writing
from .database import database_url, open_database, transaction
from .followers import Followers
from .history import History, delete_game
from .rows import Change, Event, GameRow, Missed, TableRow
from .rule_sets import RuleSets
from .schema import devices, events, games, tables
from .scribe import Scribe

_TABLE_ROW = (tables.c.id, tables.c.rev, cast(tables.c.state, Text), tables.c.due_at, tables.c.code)
_MISSED = """SELECT known.column1, tables.id, rev, CAST(state AS TEXT), due_at, code, next_id, seq,
    kind, CAST(body AS TEXT)
    FROM ({}) AS known
    LEFT JOIN games ON games.id = known.column1
    LEFT JOIN tables ON tables.id = games.table_id
    LEFT JOIN events ON events.game_id = games.id AND seq > known.column3
    WHERE rev IS NULL OR rev <> known.column2 ORDER BY seq"""


class Store:
    def __init__(self, url: str | None = None) -> None:
        self.url = database_url(url)
        self._engine = open_database(self.url)
        self._grapevine = postgres.Grapevine(self._engine) if self.url.drivername == postgres.DRIVER else None
        self._scribe = Scribe(self._commit, sqlite.log_of(self._engine))
        self.rule_sets = RuleSets(self._engine)
        self.history = History(self._engine)
        self.followers = Followers(self._engine)

    def close(self) -> None:
        self._scribe.close()
        self._engine.dispose()

    def check(self) -> None:
        """Raises StorageError unless the database answers."""
        self.has_device("")

    def listening(self, hear: Callable[[list[str]], None]) -> AbstractContextManager[None]:
        """For the ids of games that other processes change. Only PostgreSQL tells of them."""
        return self._grapevine.listening(hear) if self._grapevine else nullcontext()

    def has_other_servers(self) -> bool:
        """Ask before `listening`."""
        with transaction(self._engine) as db:
            return self._grapevine is not None and postgres.anybody_listens(db)

    def add_device(self, device: str, now: float) -> None:
        with transaction(self._engine, writes=True) as db:
            db.execute(insert(devices).values(id=device, created_at=now))

    def has_device(self, device: str) -> bool:
        with transaction(self._engine) as db:
            return db.scalar(select(devices.c.id).where(devices.c.id == device)) is not None

    def load(self, game_id: str) -> tuple[TableRow, GameRow, list[Event]] | None:
        with transaction(self._engine) as db:
            game = db.execute(select(games).where(games.c.id == game_id)).first()
            if game is None:
                return None
            table = db.execute(select(*_TABLE_ROW).where(tables.c.id == game.table_id)).one()
            return (
                TableRow(*table),
                GameRow(game.id, game.setup, game.is_over, game.summary, game.next_id, game.seed),
                _events(db, game_id, after=0),
            )

    def missed(self, known: Sequence[tuple[str, int, int]]) -> dict[str, Missed | None]:
        """For the games, each given with its `rev` and `seq`, that have changed. None if one is gone."""
        with transaction(self._engine) as db:
            rows = [
                row for part in writing.with_values(db, _MISSED, "text int int", known) for row in part.all()
            ]
        found: dict[str, Missed | None] = {}
        for game_id, table_id, rev, state, due_at, code, next_id, seq, kind, body in rows:
            if game_id not in found:
                found[game_id] = rev and Missed(TableRow(table_id, rev, state, due_at, code), next_id, [])
            if seq and (missed := found[game_id]):
                missed.events.append(Event(seq, kind, json.loads(body)))
        return found

    def events(self, game_id: str, after: int = 0) -> list[Event]:
        with transaction(self._engine) as db:
            return _events(db, game_id, after)

    def add_game(self, change: Change, present: Collection[str], follows: str | None = None) -> None:
        """The first game of a new table, or the one that `follows` another at its table."""
        table, game = change.table, change.game
        with transaction(self._engine, writes=True) as db:
            if follows is None:
                db.execute(
                    insert(tables), {**vars(table), "state": json.loads(table.state), "game_id": game.id}
                )
            else:
                writing.swap_tables(db, [change])
                db.execute(update(tables).where(tables.c.id == table.id).values(game_id=game.id))
                db.execute(update(games).where(games.c.id == follows).values(next_id=game.id))
                self._tell(db, [follows])
            row = {"id": game.id, "table_id": table.id, "setup": game.setup, "seed": game.seed}
            sums = {"played_at": change.at, "is_over": game.is_over, "summary": game.summary}
            db.execute(insert(games), {**row, **sums, "created_at": change.at})
            writing.append(db, [change])
            writing.attend(db, game.id, present)

    def save(self, change: Change) -> Future[None]:
        """All or nothing. It ends in Conflict if another change to the table came first."""
        return self._scribe.submit(change)

    def save_on_loop(self, change: Change, when_committed: Callable[[], object]) -> asyncio.Future[None]:
        return self._scribe.submit_on_loop(change, when_committed)

    def game_in_room(self, code: str) -> str | None:
        """The newest."""
        with transaction(self._engine) as db:
            game_id: str | None = db.scalar(select(tables.c.game_id).where(tables.c.code == code))
            return game_id

    def due_games(self, by: float) -> list[str]:
        query = select(tables.c.game_id).where(tables.c.due_at <= by).order_by(tables.c.due_at)
        with transaction(self._engine) as db:
            return list(db.scalars(query))

    def unplayed_in_rooms(self, since: float) -> list[tuple[str, TableRow]]:
        """The first games of rooms that have no move, and have not changed since then."""
        query = select(games.c.id, *_TABLE_ROW).join_from(games, tables)
        query = query.where(~games.c.is_over, games.c.played_at < since, tables.c.code.is_not(None))
        earlier = games.alias()
        query = query.where(
            ~exists().where(earlier.c.table_id == tables.c.id, earlier.c.next_id == games.c.id)
        )
        with transaction(self._engine) as db:
            rows = db.execute(query.where(~exists().where(events.c.game_id == games.c.id)))
            return [(row[0], TableRow(*row[1:])) for row in rows]

    def delete_unless_changed(self, game_id: str, table: TableRow) -> None:
        with transaction(self._engine, writes=True) as db:
            if db.scalar(select(tables.c.rev).where(tables.c.id == table.id).with_for_update()) == table.rev:
                delete_game(db, game_id)

    def _commit(self, changes: Sequence[Change]) -> None:
        with transaction(self._engine, writes=True, syncs=False) as db:
            writing.write(db, changes)
            self._tell(db, [change.game.id for change in changes])

    def _tell(self, db: Connection, game_ids: Sequence[str]) -> None:
        if self._grapevine:
            self._grapevine.tell(db, game_ids)


def _events(db: Connection, game_id: str, after: int) -> list[Event]:
    query = select(events.c.seq, events.c.kind, events.c.body).order_by(events.c.seq)
    return [Event(*row) for row in db.execute(query.where(events.c.game_id == game_id, events.c.seq > after))]
