"""Which devices are following a room, here or at another process. Only a change is shown to the others."""

import threading
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from zilch.tables.errors import logged
from zilch.tables.rooms import note_presence
from zilch.tables.seats import Caller
from zilch.tables.sitting import Sitting
from zilch.tables.tables import Tables

SECONDS_UNTIL_AWAY = 7
"""Longer than the gap between two polls, and than a reload."""


@dataclass
class _Room:
    game_id: str
    seen_at: dict[str, float] = field(default_factory=dict)
    sockets: Counter[str] = field(default_factory=Counter)
    """Of each device; those without a token count under "". """


class Presence:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._rooms: dict[str, _Room] = {}
        self._lock = threading.RLock()

    def see(self, sitting: Sitting, caller: Caller) -> None:
        table, now = sitting.table, self._tables.now()
        if not table.room:
            return
        with self._lock:
            if sitting.table_id not in self._rooms:
                # After a restart, those who were here get a moment to come back.
                were_here = {device: now for device, since in table.away_since.items() if since is None}
                self._rooms[sitting.table_id] = _Room(sitting.id, were_here)
            self._rooms[sitting.table_id].seen_at[caller.device or ""] = now
            if sitting.next_id is None:
                self._rooms[sitting.table_id].game_id = sitting.id

    @contextmanager
    def following(self, sitting: Sitting, caller: Caller) -> Iterator[None]:
        with self._lock:
            self.see(sitting, caller)
            room, device = self._rooms.get(sitting.table_id) or _Room(sitting.id), caller.device or ""
            room.sockets[device] += 1
        try:
            yield
        finally:
            with self._lock:
                room.sockets -= Counter([device])
                room.seen_at[device] = self._tables.now()

    def call_the_roll(self) -> None:
        now, ledger, followers = self._tables.now(), self._tables.ledger, self._tables.store.followers
        with self._lock:
            for room in self._rooms.values():
                if room.seen_at:
                    room.seen_at = {
                        who: at for who, at in room.seen_at.items() if now - at < SECONDS_UNTIL_AWAY
                    }
            rooms = {
                table: (room.game_id, {*room.seen_at, *room.sockets}) for table, room in self._rooms.items()
            }
        followers.report(
            {(table, device) for table, (_, here) in rooms.items() for device in here or [""]}, now
        )
        seen = {table: ledger.remembered(game_id) for table, (game_id, _) in rooms.items()}
        elsewhere = defaultdict(set)
        for table, device in followers.elsewhere(alive_since=now - SECONDS_UNTIL_AWAY) if rooms else ():
            elsewhere[table].add(device)
        for table, (game_id, here) in rooms.items():
            with logged(f"Who is at game {game_id} could not be stored."):
                note_presence(self._tables, game_id, seen[table], here | elsewhere[table])
        with self._lock:
            self._rooms = {table: room for table, room in self._rooms.items() if room.seen_at or room.sockets}
