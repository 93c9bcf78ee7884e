"""Which devices are following a room, here or at another process. Only a change is shown to the others."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from zilch.storage.presence import Followers
from zilch.tables.commands.presence import NotePresence, with_present
from zilch.tables.service import Tables
from zilch.tables.state.seats import NOBODY, Caller
from zilch.tables.state.table import Table
from zilch.tables.tasks import Tasks

SECONDS_UNTIL_AWAY = 7
"""Longer than the gap between two polls, and than a reload."""

# The next count must come before the other processes take this one for dead.
_SECONDS_TO_NOTE_A_COUNT = 2
_ANYBODY = ""
"""For a watcher without a token."""


@dataclass
class _Room:
    game_id: str
    seen_at: dict[str, float] = field(default_factory=dict)
    sockets: Counter[str] = field(default_factory=Counter)

    def here(self, now: float) -> frozenset[str]:
        self.seen_at = {who: at for who, at in self.seen_at.items() if abs(now - at) < SECONDS_UNTIL_AWAY}
        return frozenset([*self.seen_at, *self.sockets])


class Presence:
    def __init__(self, tables: Tables, followers: Followers, tasks: Tasks) -> None:
        self._tables, self._followers, self._tasks = tables, followers, tasks
        self._rooms: dict[str, _Room] = {}
        """By the table's id."""
        self._is_cut_off = False
        self._counting = asyncio.Lock()

    def see(self, table: Table, caller: Caller) -> None:
        seating, now = table.seating, self._tables.now()
        if seating.room:
            # After a restart, those who were here get a moment to come back.
            were_here = {device: now for device, since in seating.away_since.items() if since is None}
            room = self._rooms.setdefault(table.id, _Room(table.newest_id, were_here))
            room.game_id = table.newest_id
            room.seen_at[caller.device if caller.device in seating.devices else _ANYBODY] = now

    @contextmanager
    def following(self, table: Table, caller: Caller) -> Iterator[None]:
        self.see(table, caller)
        room, device = self._rooms.get(table.id) or _Room(table.newest_id), caller.device or _ANYBODY
        room.sockets[device] += 1
        try:
            yield
        finally:
            room.sockets -= Counter([device])
            room.seen_at[device] = self._tables.now()

    async def count(self) -> None:
        async with self._counting:
            now, rooms = self._tables.now(), self._rooms
            here = {table_id: room.here(now) for table_id, room in rooms.items()}
            self._rooms = {table_id: room for table_id, room in rooms.items() if here[table_id]}
            was_cut_off, self._is_cut_off = self._is_cut_off, True
            # A room that has just emptied here is reported once more, so that those elsewhere are counted.
            following = {(one, device) for one in here for device in here[one] or [_ANYBODY]}
            await self._followers.report(following, now)
            self._is_cut_off = False
            # After an outage, the other processes have yet to show that they are alive.
            if rooms and not was_cut_off:
                await self._note(rooms, here, now)

    async def _note(self, rooms: dict[str, _Room], here: dict[str, frozenset[str]], now: float) -> None:
        seen = {table_id: self._tables.cache.recent.get(room.game_id) for table_id, room in rooms.items()}
        for table_id, device in await self._followers.elsewhere(now, SECONDS_UNTIL_AWAY):
            here[table_id] = here.get(table_id, frozenset()) | {device}
        notes = []
        for table_id, table in seen.items():
            seating = table.seating if table and not table.match.next_id else None
            if not (table and seating) or with_present(table, here[table_id], now) is not seating:
                game_id = rooms[table_id].game_id
                note = NotePresence(here=here[table_id], seen=seating.away_since if seating else None)
                name = f"Noting {len(note.here)} devices at game {game_id}"
                notes.append(self._tasks.start(name, self._tables.change, game_id, NOBODY, note))
        if notes:
            await asyncio.wait(notes, timeout=_SECONDS_TO_NOTE_A_COUNT)
