"""The parts of one server process, joined up, and the chores that they do while it runs."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from fastapi.requests import HTTPConnection

from zilch.league.service import Leagues
from zilch.storage.store import SqlStore
from zilch.tables.ports import Clock
from zilch.tables.reports import Reports
from zilch.tables.scheduler import Scheduler
from zilch.tables.service import Tables
from zilch.tables.state.table import Thrower
from zilch.tables.tasks import Tasks

from .guards.rates import Rates
from .live.broadcaster import Broadcaster
from .live.presence import Presence
from .live.socket import Sockets
from .worker import ThreadWorker

SECONDS_UNTIL_A_LOBBY_EXPIRES = 2 * 24 * 3600


class Services:
    def __init__(
        self, store: SqlStore, key: str, network_urls: Callable[[], list[str]], now: Clock, throw: Thrower
    ) -> None:
        self.store, self.key, self.network_urls = store, key, network_urls
        self._tasks = Tasks()
        self.rates, self.worker, self.scheduler = Rates(), ThreadWorker(), Scheduler(self._tasks)
        self.tables = self.scheduler.tables = Tables(store, self.scheduler, self.worker, now, throw)
        self.reports, self.leagues = Reports(self.tables), Leagues(self.tables)
        self.broadcaster = Broadcaster(self.tables, self._tasks)
        self.presence = Presence(self.tables, store.followers, self._tasks)
        self.sockets = Sockets(self.tables, self.broadcaster, self.presence, key)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        if not await self.store.has_other_servers():
            await self.scheduler.restart_clocks()
        self._tasks.repeat("Waking overdue tables", 1, self.scheduler.wake_overdue)
        # The terminal writes to SQLite without telling anybody, and PostgreSQL's news can get lost.
        self._tasks.repeat("Looking for others' changes", 2, self.broadcaster.look_for_changes)
        self._tasks.repeat("Counting who is connected", 2, self.presence.count)
        self._tasks.repeat("Dropping stalled sockets", 2, self.sockets.drop_stalled)
        self._tasks.repeat("Tidying up", 60, self.tidy_up)
        loop = asyncio.get_running_loop()
        with self.store.listening(lambda ids: loop.call_soon_threadsafe(self.broadcaster.reload, ids)):
            try:
                yield
            finally:
                await self._tasks.stop()
                self.scheduler.stop()

    async def tidy_up(self) -> None:
        self.tables.cache.recent.expire()
        await self.store.delete_lobbies(unchanged_since=self.tables.now() - SECONDS_UNTIL_A_LOBBY_EXPIRES)


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services
