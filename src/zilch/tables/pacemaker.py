"""A thread that lets tables act when their time has come.

Each process keeps the times that it set itself, and takes over any in the database that are overdue.
Should two act at once, the table's `rev` lets one through.
"""

import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

from zilch.core.home import StorageError

from .errors import NoSuchGame, logged
from .sitting import Sitting
from .tables import Tables

_SECONDS_BETWEEN_LOOKS = 1.0
_SECONDS_UNTIL_OVERDUE = 1.0
_SECONDS_TO_RECONNECT = 5
# Tables that act together are stored together.
_TABLES_AT_ONCE = 8


class Pacemaker:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._own: dict[str, float] = {}
        self._lock = threading.Lock()
        self._wake = threading.Event()
        self._sleeping_until = float("inf")
        self._stopping = False
        self._was_cut_off = False

    @contextmanager
    def running(self) -> Iterator[None]:
        self._tables.ledger.listeners.append(self._hear)
        with ThreadPoolExecutor(_TABLES_AT_ONCE, "pacemaker") as self._hands:
            if not self._tables.store.has_other_servers():
                self._restart_clocks(due_by=float("inf"))
            thread = threading.Thread(target=self._run, name="pacemaker", daemon=True)
            thread.start()
            try:
                yield
            finally:
                self._tables.ledger.listeners.remove(self._hear)
                self._stopping = True
                self._wake.set()
                thread.join()

    def _hear(self, sitting: Sitting) -> None:
        with self._lock:
            if sitting.due_at is None:
                self._own.pop(sitting.id, None)
            else:
                self._own[sitting.id] = sitting.due_at
                if sitting.due_at < self._sleeping_until:
                    self._wake.set()

    def _run(self) -> None:
        look_at = 0.0
        while not self._stopping:
            self._sleeping_until = float("inf")
            self._wake.clear()
            now = self._tables.now()
            with self._lock:
                due = {game_id for game_id, at in self._own.items() if at <= now}
                for game_id in due:
                    del self._own[game_id]
            if not 0 < look_at - now <= _SECONDS_BETWEEN_LOOKS:
                look_at = now + _SECONDS_BETWEEN_LOOKS
                due.update(self._overdue(now))
            list(self._hands.map(self._advance, due))
            with self._lock:
                self._sleeping_until = min([look_at, *self._own.values()])
            if not self._stopping:
                self._wake.wait(min(self._sleeping_until - self._tables.now(), _SECONDS_BETWEEN_LOOKS))

    def _overdue(self, now: float) -> list[str]:
        with logged("The tables that are due could not be read."):
            try:
                if self._was_cut_off:
                    self._restart_clocks(due_by=now + _SECONDS_TO_RECONNECT)
                    self._was_cut_off = False
                return self._tables.store.due_games(by=now - _SECONDS_UNTIL_OVERDUE)
            except StorageError:
                self._was_cut_off = True
                raise
        return []

    def _restart_clocks(self, due_by: float) -> None:
        list(self._hands.map(self._restart, self._tables.store.due_games(due_by)))

    def _restart(self, game_id: str) -> None:
        with logged(f"The clocks of game {game_id} could not be restarted."), suppress(NoSuchGame):
            if not self._stopping:
                self._tables.restart_clocks(game_id)

    def _advance(self, game_id: str) -> None:
        """One that fails is tried again once it is overdue."""
        with logged(f"Game {game_id} could not go on."), suppress(NoSuchGame):
            if not self._stopping:
                self._tables.advance(game_id)
