"""Who is following which game, and getting each change to them."""

import asyncio
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from itertools import cycle

from fastapi.concurrency import run_in_threadpool

from zilch.tables.errors import NoSuchGame, logged
from zilch.tables.seats import Caller
from zilch.tables.showing import Place, Views, keeps_places
from zilch.tables.sitting import Sitting
from zilch.tables.tables import Tables

from .sockets import SendNow

# The terminal writes to SQLite without telling anybody, and PostgreSQL's news can get lost.
_SECONDS_BETWEEN_LOOKS = 2
# Looking at them all at once would hold up the moves.
_SHARES = 5


@dataclass(eq=False)
class Follower:
    """One socket. Its task sends a view when the bell rings."""

    caller: Caller
    bell: asyncio.Event = field(default_factory=asyncio.Event)
    send_now: SendNow | None = None
    """Set while the task has nothing to send, so that no view can overtake another."""
    place: Place | None = None

    def ring(self) -> None:
        self.send_now = None
        self.bell.set()


@dataclass
class Audience:
    """The sockets of one game. Only the newest change waits for them, so a slow one skips ahead."""

    newest: Sitting
    followers: list[Follower] = field(default_factory=list)
    is_gone: bool = False
    prepared: Views | None = None


class Watchers:
    """Only `hear` and `hear_of` may be called from another thread."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._loop = asyncio.get_running_loop()
        self._thread = threading.get_ident()
        self._audiences: dict[str, Audience] = {}
        self._changed: set[str] = set()
        self._has_news = asyncio.Event()
        self._views: Views | None = None

    def __len__(self) -> int:
        return sum(len(audience.followers) for audience in self._audiences.values())

    def hear(self, sitting: Sitting) -> None:
        if threading.get_ident() == self._thread:
            self.deliver(sitting)
        elif sitting.id in self._audiences:
            self._loop.call_soon_threadsafe(self.deliver, sitting)

    def hear_of(self, game_ids: list[str]) -> None:
        """Another process has changed these."""
        if watched := [game_id for game_id in game_ids if game_id in self._audiences]:
            self._loop.call_soon_threadsafe(self._note, watched)

    def prepare(self, sitting: Sitting) -> Views:
        """Writes the views of a change before it is stored, so that a slow commit leaves no work piled up."""
        views, audience = Views(sitting, self._tables.now()), self._audiences.get(sitting.id)
        if audience and keeps_places(audience.newest, sitting):
            audience.prepared = views
            for follower in audience.followers:
                if follower.place:
                    views.json(follower.place)
        return views

    def deliver(self, sitting: Sitting) -> None:
        audience = self._audiences.get(sitting.id)
        if not audience or sitting.rev <= audience.newest.rev:
            return
        if not keeps_places(audience.newest, sitting):
            for follower in audience.followers:
                follower.place = None
        self._views = audience.prepared or self._views
        audience.newest, audience.prepared = sitting, None
        for follower in audience.followers:
            if not self._send_now(follower, sitting):
                follower.ring()

    def _send_now(self, follower: Follower, sitting: Sitting) -> bool:
        if not (follower.send_now and follower.place):
            return False
        try:
            return follower.send_now(self._views_of(sitting).json(follower.place))
        except Exception:
            # The socket's task will meet it again, and report it without harm to the others.
            return False

    def view(self, audience: Audience, follower: Follower) -> bytes:
        if audience.is_gone:
            raise NoSuchGame("There is no such game here.")
        views = self._views_of(audience.newest)
        if follower.place is None:
            if audience.newest.next_id is None:
                audience.newest.table.admit(follower.caller)
            follower.place = views.place(follower.caller)
        return views.json(follower.place)

    @contextmanager
    def watching(self, sitting: Sitting, follower: Follower) -> Iterator[Audience]:
        game_id, audience = sitting.id, self._audiences.setdefault(sitting.id, Audience(sitting))
        self.deliver(sitting)
        audience.followers.append(follower)
        # It may have changed since it was read.
        self._note([game_id])
        try:
            yield audience
        finally:
            audience.followers.remove(follower)
            if not audience.followers:
                del self._audiences[game_id]

    async def keep_looking(self) -> None:
        look_at, shares = 0.0, cycle(range(_SHARES))
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(look_at - time.monotonic()):
                    await self._has_news.wait()
            self._has_news.clear()
            game_ids, self._changed = self._changed, set()
            if look_at <= time.monotonic():
                game_ids.update(list(self._audiences)[next(shares) :: _SHARES])
                look_at = time.monotonic() + _SECONDS_BETWEEN_LOOKS / _SHARES
            if game_ids:
                with logged("The games that are being watched could not be read."):
                    await self._look_at(game_ids)

    async def _look_at(self, game_ids: set[str]) -> None:
        for game_id, sitting in (await run_in_threadpool(self._tables.ledger.load_all, game_ids)).items():
            if sitting:
                self.deliver(sitting)
            elif audience := self._audiences.get(game_id):
                audience.is_gone = True
                for follower in audience.followers:
                    follower.ring()

    def _views_of(self, sitting: Sitting) -> Views:
        views, now = self._views, self._tables.now()
        if not (views and views.serves(sitting, now)):
            views = self._views = Views(sitting, now)
        return views

    def _note(self, game_ids: list[str]) -> None:
        self._changed.update(game_ids)
        self._has_news.set()
