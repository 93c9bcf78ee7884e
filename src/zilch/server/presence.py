"""Which devices are following a room, here or at another process. Only a change is shown to the others."""

import threading
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from zilch.tables.errors import logged
from zilch.tables.hosting import is_noted
from zilch.tables.rooms import note_presence
from zilch.tables.seats import Caller
from zilch.tables.sitting import Sitting
from zilch.tables.tables import Tables

SECONDS_UNTIL_AWAY = 7
"""Longer than the gap between two polls, and than a reload."""

# The next one must come before the other processes take this one for dead.
_LONGEST_ROLL_CALL = 2
_ANYBODY = ""
"""For a watcher without a token."""


@dataclass
class _Room:
    game_id: str
    seen_at: dict[str, float] = field(default_factory=dict)
    sockets: Counter[str] = field(default_factory=Counter)
    here: frozenset[str] = frozenset()
    """At the last roll call."""


class Presence:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._rooms: dict[str, _Room] = {}
        self._following: set[tuple[str, str]] = set()
        self._is_cut_off = False
        self._one_call_at_a_time = threading.Lock()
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
            self._rooms[sitting.table_id].seen_at[_device(sitting, caller)] = now
            if sitting.next_id is None:
                self._rooms[sitting.table_id].game_id = sitting.id

    @contextmanager
    def following(self, sitting: Sitting, caller: Caller) -> Iterator[None]:
        device = caller.device or _ANYBODY
        with self._lock:
            self.see(sitting, caller)
            room = self._rooms.get(sitting.table_id) or _Room(sitting.id)
            room.sockets[device] += 1
        try:
            yield
        finally:
            with self._lock:
                room.sockets -= Counter([device])
                room.seen_at[device] = self._tables.now()

    def call_the_roll(self) -> None:
        with self._one_call_at_a_time:
            self._call_the_roll()

    def _call_the_roll(self) -> None:
        now, ledger, followers = self._tables.now(), self._tables.ledger, self._tables.store.followers
        with self._lock:
            rooms = self._rooms
            for table, room in rooms.items():
                if room.seen_at:
                    self._recount(table, room, now)
            self._rooms = {table: room for table, room in rooms.items() if room.here}
        # A room that has just emptied here is reported once more, so that those elsewhere are counted.
        emptied = {(table, _ANYBODY) for table in rooms.keys() - self._rooms.keys()}
        was_cut_off, self._is_cut_off = self._is_cut_off, True
        followers.report(self._following | emptied, now)
        self._is_cut_off, stop_at = False, time.monotonic() + _LONGEST_ROLL_CALL
        if was_cut_off:
            # The other processes have yet to show that they are alive.
            return
        seen = {table: ledger.remembered(room.game_id) for table, room in rooms.items()}
        elsewhere = defaultdict(set)
        for table, device in followers.elsewhere(now - SECONDS_UNTIL_AWAY) if rooms else ():
            elsewhere[table].add(device)
        for table, room in rooms.items():
            here, sitting = room.here | elsewhere[table] if table in elsewhere else room.here, seen[table]
            is_in_time = not room.here or time.monotonic() < stop_at
            if is_in_time and not (sitting and is_noted(sitting, here, now)):
                with logged(f"Who is at game {room.game_id} could not be stored."):
                    note_presence(self._tables, room.game_id, sitting, here)

    def _recount(self, table: str, room: _Room, now: float) -> None:
        room.seen_at = {device: at for device, at in room.seen_at.items() if now - at < SECONDS_UNTIL_AWAY}
        self._following -= {(table, device) for device in room.here}
        room.here = frozenset([*room.seen_at, *room.sockets])
        self._following |= {(table, device) for device in room.here}


def _device(sitting: Sitting, caller: Caller) -> str:
    return caller.device if caller.device and caller.device in sitting.table.devices else _ANYBODY
