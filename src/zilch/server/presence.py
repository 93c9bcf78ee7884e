"""Which devices are following a room. Only a change is stored, and so shown to the others."""

import asyncio
import logging
import threading
from dataclasses import dataclass, field

from fastapi.concurrency import run_in_threadpool

from zilch.tables.rooms import note_presence
from zilch.tables.seats import Caller
from zilch.tables.sitting import Sitting
from zilch.tables.tables import Tables

SECONDS_UNTIL_AWAY = 7
"""Longer than the gap between a socket's looks, and than a reload."""

_log = logging.getLogger(__name__)
_SECONDS_BETWEEN_ROUNDS = 1


@dataclass
class _Room:
    game_id: str
    seen_at: dict[str, float] = field(default_factory=dict)


class Presence:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._rooms: dict[str, _Room] = {}
        self._lock = threading.Lock()

    def see(self, sitting: Sitting, caller: Caller) -> None:
        table, now = sitting.table, self._tables.now()
        if not table.room:
            return
        with self._lock:
            if sitting.table_id not in self._rooms:
                # After a restart, those who were here get a moment to come back.
                were_here = {device: now for device, since in table.away_since.items() if since is None}
                self._rooms[sitting.table_id] = _Room(sitting.id, were_here)
            if caller.device in table.devices:
                self._rooms[sitting.table_id].seen_at[caller.device] = now

    def call_the_roll(self) -> None:
        now = self._tables.now()
        with self._lock:
            for room in self._rooms.values():
                room.seen_at = {
                    device: at for device, at in room.seen_at.items() if now - at < SECONDS_UNTIL_AWAY
                }
            rolls = [(room.game_id, set(room.seen_at)) for room in self._rooms.values()]
            self._rooms = {table_id: room for table_id, room in self._rooms.items() if room.seen_at}
        for game_id, here in rolls:
            try:
                note_presence(self._tables, game_id, here)
            except Exception:
                _log.exception("Who is at game %s could not be stored.", game_id)

    async def keep(self) -> None:
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_ROUNDS)
            await run_in_threadpool(self.call_the_roll)
