"""The broadcaster, which gets each change to the sockets that follow its game."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from zilch.tables.commands.automatic import NoteLook
from zilch.tables.errors import NoSuchGame
from zilch.tables.service import Tables
from zilch.tables.state.seats import NOBODY
from zilch.tables.state.table import Table
from zilch.tables.tasks import Tasks
from zilch.tables.timing.sleep import needs_a_look
from zilch.tables.weighing import Weighing


@dataclass
class Feed:
    """The changes of one game. Only the newest waits for its sockets, so a slow one skips ahead."""

    newest: Table
    weighing: Weighing | None = None
    """It lives only here, and only until the game moves on."""
    is_gone: bool = False
    is_behind: bool = False
    sockets: int = 0
    changed: asyncio.Event = field(default_factory=asyncio.Event)

    async def until(self, has_news: Callable[[], bool]) -> None:
        while not (has_news() or self.is_gone):
            await self.changed.wait()
        if self.is_gone:
            raise NoSuchGame

    def wake_sockets(self) -> None:
        self.changed.set()
        self.changed.clear()


class Broadcaster:
    def __init__(self, tables: Tables, tasks: Tasks) -> None:
        self._tables, self._tasks = tables, tasks
        self._feeds: dict[str, Feed] = {}
        tables.watchers.append(self._send)

    def __len__(self) -> int:
        return sum(feed.sockets for feed in self._feeds.values())

    @contextmanager
    def following(self, table: Table) -> Iterator[Feed]:
        game_id = table.match.id
        feed = self._feeds.setdefault(game_id, Feed(table))
        self._send(self._tables.cache.recent.get(game_id) or table)
        feed.sockets += 1
        try:
            yield feed
        finally:
            feed.sockets -= 1
            if not feed.sockets:
                del self._feeds[game_id]

    def pass_on(self, table: Table, weighing: Weighing) -> None:
        """To this process's sockets alone."""
        self._send(table)
        if (feed := self._feeds.get(table.match.id)) and weighing.is_current(feed.newest):
            feed.weighing = weighing
            feed.wake_sockets()

    def reload(self, game_ids: Iterable[str]) -> None:
        """For games that another process has changed."""
        for game_id in self._feeds.keys() & game_ids:
            self._feeds[game_id].is_behind = True
            self._tasks.start(f"Reading game {game_id}", self._catch_up, self._feeds[game_id])

    async def look_for_changes(self) -> None:
        """Also keeps the games in the cache, and those of bots awake."""
        tables, now = self._tables, self._tables.now()
        for game_id, feed in self._feeds.items():
            if table := tables.cache.recent.get(game_id):
                tables.cache.keep(table)
            if needs_a_look(feed.newest, now):
                self._tasks.start(f"Watching game {game_id}", tables.change, game_id, NOBODY, NoteLook())
        self.reload(await tables.store.changed({one: feed.newest.rev for one, feed in self._feeds.items()}))

    async def _catch_up(self, feed: Feed) -> None:
        while feed.is_behind:
            feed.is_behind = False
            try:
                self._send(await self._tables.cache.current(feed.newest.match.id))
            except NoSuchGame:
                feed.is_gone = True
                feed.wake_sockets()

    def _send(self, table: Table) -> None:
        feed = self._feeds.get(table.match.id)
        if feed and table.rev > feed.newest.rev:
            feed.newest = table
            if feed.weighing and not feed.weighing.is_current(table):
                feed.weighing = None
            feed.wake_sockets()
