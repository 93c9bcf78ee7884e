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
from zilch.tables.showing import Place, Views
from zilch.tables.sitting import Sitting
from zilch.tables.tables import Tables

# The terminal writes to SQLite without telling anybody, and PostgreSQL's news can get lost.
_SECONDS_BETWEEN_LOOKS = 2
# Looking at them all at once would hold up the moves.
_SHARES = 5


@dataclass
class Audience:
    """The sockets of one game. Only the newest change waits for them, so a slow one skips ahead."""

    newest: Sitting
    bells: set[asyncio.Event] = field(default_factory=set)
    is_gone: bool = False
    _views: Views | None = None
    _places: dict[Caller, Place] = field(default_factory=dict)

    def view(self, caller: Caller, now: float) -> bytes:
        """The views are kept only until every socket has had its own, since their clocks go stale."""
        if self.is_gone:
            raise NoSuchGame("There is no such game here.")
        if (place := self._places.get(caller)) is None:
            if self.newest.next_id is None:
                self.newest.table.admit(caller)
            place = self._places[caller] = Place.at(self.newest.table, caller)
        views = self._views or Views(self.newest, now)
        self._views = views if any(map(asyncio.Event.is_set, self.bells)) else None
        return views.json(caller, place)

    def show(self, sitting: Sitting) -> None:
        if not sitting.table.is_seated_as(self.newest.table) or len(self._places) > 2 * len(self.bells):
            self._places.clear()
        self.newest, self._views = sitting, None
        self.ring()

    def forget_views(self) -> None:
        self._views = None

    def ring(self) -> None:
        for bell in self.bells:
            bell.set()


class Watchers:
    """Only `hear` and `hear_of` may be called from another thread."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._loop = asyncio.get_running_loop()
        self._thread = threading.get_ident()
        self._audiences: dict[str, Audience] = {}
        self._changed: set[str] = set()
        self._has_news = asyncio.Event()

    def __len__(self) -> int:
        return sum(len(audience.bells) for audience in self._audiences.values())

    def hear(self, sitting: Sitting) -> None:
        if threading.get_ident() == self._thread:
            self.deliver(sitting)
        elif sitting.id in self._audiences:
            self._loop.call_soon_threadsafe(self.deliver, sitting)

    def hear_of(self, game_ids: list[str]) -> None:
        """Another process has changed these."""
        if watched := [game_id for game_id in game_ids if game_id in self._audiences]:
            self._loop.call_soon_threadsafe(self._note, watched)

    def deliver(self, sitting: Sitting) -> None:
        audience = self._audiences.get(sitting.id)
        if audience and sitting.rev > audience.newest.rev:
            audience.show(sitting)

    def answer(self, sitting: Sitting, caller: Caller) -> bytes:
        """The view of a change that was just made, which its sockets will be sent too."""
        audience, now = self._audiences.get(sitting.id), self._tables.now()
        if audience and audience.newest is sitting and not audience.is_gone:
            return audience.view(caller, now)
        return Views(sitting, now).json(caller, Place.at(sitting.table, caller))

    @contextmanager
    def watching(self, sitting: Sitting, bell: asyncio.Event) -> Iterator[Audience]:
        game_id, audience = sitting.id, self._audiences.setdefault(sitting.id, Audience(sitting))
        self.deliver(sitting)
        audience.bells.add(bell)
        audience.forget_views()
        # It may have changed since it was read.
        self._note([game_id])
        try:
            yield audience
        finally:
            audience.bells.remove(bell)
            if not audience.bells:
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
                audience.ring()

    def _note(self, game_ids: list[str]) -> None:
        self._changed.update(game_ids)
        self._has_news.set()
