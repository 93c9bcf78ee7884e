"""The tables that were wanted lately. It only ever holds copies of what is stored."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TypeVar
from weakref import WeakValueDictionary

from cachetools import TTLCache

from .errors import NoSuchGame
from .ports import Clock, Store, Worker
from .row_mapping import played_on, replayed
from .rows import StoredGame
from .state.log import Event
from .state.table import Table

T = TypeVar("T")

SECONDS_UNTIL_IDLE = 600
_MOST_TABLES = 10_000
_MOST_MOVES_PLAYED_ON = 100


class Locks:
    """A lock for each key, which lasts while somebody holds it or waits for it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, key: str) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())


class Cache:
    def __init__(self, store: Store, worker: Worker, now: Clock) -> None:
        self._store, self._worker = store, worker
        self.recent: TTLCache[str, Table] = TTLCache(_MOST_TABLES, SECONDS_UNTIL_IDLE, now)
        """By game. Keeping a table again starts its time afresh."""
        self._loading = Locks()

    async def get(self, game_id: str) -> Table:
        """The table as it is remembered, which may be behind the store."""
        return self.recent.get(game_id) or await self.current(game_id)

    async def current(self, game_id: str) -> Table:
        """The table as it is stored."""
        async with self._loading[game_id]:
            known = self.recent.get(game_id)
            if known and not await self._store.changed({game_id: known.rev}):
                return self.keep(known)
            stored = await self._store.load(game_id) if game_id.isascii() and game_id.isalnum() else None
            # A change may have been made here meanwhile.
            newer = self.recent.get(game_id)
            if stored and newer and newer is not known and newer.rev >= stored.table.rev:
                return newer
            if known and not (stored and stored.table.rev >= known.rev):
                # It was deleted, or a backup was restored.
                known = None
                self.recent.pop(game_id, None)
            if stored is None:
                raise NoSuchGame
            return self.keep(await self._read(game_id, stored, known))

    async def with_events(
        self, game_id: str, after: int, up_to: int, payer: str | None, job: Callable[[list[Event]], T]
    ) -> T:
        """The outcome of a job on some of a game's events, which runs on the worker when it has its turn."""
        async with self._worker.turn(payer, up_to - after):
            return await self._worker.run(partial(job, await self._events(game_id, after, up_to)))

    async def _events(self, game_id: str, after: int, up_to: int) -> list[Event]:
        events = await self._store.events(game_id, after, up_to) if after < up_to else []
        if after < up_to and not events:
            raise NoSuchGame
        return events

    def keep(self, table: Table) -> Table:
        known = self.recent.get(table.match.id)
        newest = self.recent[table.match.id] = known if known and known.rev >= table.rev else table
        return newest

    async def _read(self, game_id: str, stored: StoredGame, known: Table | None) -> Table:
        if known and not known.in_lobby and 0 <= stored.seq - known.match.seq <= _MOST_MOVES_PLAYED_ON:
            missed = await self._events(game_id, known.match.seq, stored.seq)
            if all(event.kind == "move" for event in missed):
                return played_on(known, stored, missed)
        return await self.with_events(game_id, 0, stored.seq, None, partial(replayed, game_id, stored))
