"""The tables' store on SQL. Events are only ever appended."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial

from sqlalchemy import Connection, Text, bindparam, cast, delete, exists, func, insert, select

from zilch.core.errors import StorageError
from zilch.tables.rows import Change, Opening, StoredGame, TableRow
from zilch.tables.state.log import Event

from . import postgres
from .database import Database, Rejected, database_url
from .history import SqlHistory, delete_game
from .presence import Followers
from .renamings import SqlRenamings
from .rule_sets import SqlRuleSets
from .schema import devices, events, games, tables
from .statements import store_changes, with_values
from .tolerant import json_in
from .writer import Writer

_CHANGED = """SELECT known.column1 FROM ({}) AS known
    LEFT JOIN games ON games.id = known.column1 LEFT JOIN tables ON tables.id = games.table_id
    WHERE rev IS NULL OR rev <> known.column2"""
_NEWEST_SEQ = select(func.max(events.c.seq)).where(events.c.game_id == games.c.id).scalar_subquery()
_LOAD = (
    select(json_in(games.c.setup), games.c.seed, games.c.next_id, _NEWEST_SEQ)
    .add_columns(tables.c.id, tables.c.rev, tables.c.game_id, json_in(tables.c.state))
    .add_columns(tables.c.due_at, tables.c.code)
    .join_from(games, tables)
    .where(games.c.id == bindparam("game_id"))
)


class SqlStore:
    """A `Store`, with what else a server needs of its database."""

    def __init__(self, url: str | None = None) -> None:
        self.database = Database(database_url(url))
        self.history = SqlHistory(self.database)
        self.rule_sets = SqlRuleSets(self.database)
        self.renamings = SqlRenamings(self.database)
        self.followers = Followers(self.database)
        self._listener = postgres.Listener(self.database.engine) if self.database.is_shared else None
        self._writer, self._is_failing = Writer(self._commit), False

    def close(self) -> None:
        self.database.close()

    async def save(self, change: Change) -> None:
        await self._writer.save(change)

    async def load(self, game_id: str) -> StoredGame | None:
        if row := await self.database.read(lambda db: db.execute(_LOAD, {"game_id": game_id}).first()):
            setup, seed, next_id, seq, *table = row
            return StoredGame(TableRow(*table), Opening(setup, seed), next_id, seq or 0)
        return None

    async def events(self, game_id: str, after: int, up_to: int) -> list[Event]:
        query = select(events.c.seq, events.c.kind, cast(events.c.body, Text)).order_by(events.c.seq)
        query = query.where(events.c.game_id == game_id, events.c.seq > after, events.c.seq <= up_to)
        return await self.database.read(lambda db: [Event(*row) for row in db.execute(query)])

    async def changed(self, revs: Mapping[str, int]) -> list[str]:
        def query(db: Connection) -> list[str]:
            parts = with_values(db, _CHANGED, "text int", list(revs.items()))
            return [game_id for part in parts for (game_id,) in part]

        return await self.database.read(query)

    async def has_device(self, device: str) -> bool:
        return bool(await self.database.rows(select(devices.c.id).where(devices.c.id == device)))

    async def game_in_room(self, code: str) -> str | None:
        rows = await self.database.rows(select(tables.c.game_id).filter_by(code=code))
        return rows[0].game_id if rows else None

    async def due_games(self, by: float) -> list[str]:
        query = select(tables.c.game_id).where(tables.c.due_at <= by).order_by(tables.c.due_at)
        return [game_id for (game_id,) in await self.database.rows(query)]

    async def delete_lobbies(self, unchanged_since: float) -> None:
        """Deletes the rooms that have never left their first lobby."""
        earlier = games.alias()
        query = select(games.c.id, json_in(tables.c.state)).join_from(games, tables)
        query = query.where(
            tables.c.code.is_not(None),
            ~games.c.is_over,
            games.c.played_at < unchanged_since,
            ~exists().where(events.c.game_id == games.c.id),
            ~exists().where(earlier.c.table_id == tables.c.id, earlier.c.id != games.c.id),
        )

        def delete_if_unchanged(game_id: str, db: Connection) -> None:
            if db.execute(query.where(games.c.id == game_id).with_for_update()).first():
                delete_game(db, game_id)

        for game_id, state in await self.database.rows(query):
            if state.get("lobby") == game_id:
                await self.database.write(partial(delete_if_unchanged, game_id))

    async def check(self) -> None:
        """Raises StorageError unless the database answers and, after a change that failed, takes a write."""

        def write_and_take_back(db: Connection) -> None:
            db.execute(insert(devices).values(id="", created_at=0))
            db.execute(delete(devices).filter_by(id=""))

        await self.has_device("")
        if self._is_failing:
            await self.database.write(write_and_take_back)
            self._is_failing = False

    def listening(self, hear: Callable[[list[str]], object]) -> AbstractContextManager[None]:
        """Hears, on another thread, the ids of games that other processes change. Only PostgreSQL tells."""
        return self._listener.listening(hear) if self._listener else nullcontext()

    async def has_other_servers(self) -> bool:
        """Ask before `listening`."""
        return self._listener is not None and await self.database.read(postgres.anybody_listens)

    async def _commit(self, changes: Sequence[Change]) -> None:
        def statements(db: Connection) -> None:
            store_changes(db, changes)
            if self._listener:
                self._listener.tell(db, [change.follows or change.table.game_id for change in changes])

        try:
            await self.database.write(statements)
        except StorageError as error:
            self._is_failing = not isinstance(error, Rejected)
            raise
