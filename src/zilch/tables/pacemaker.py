"""A thread that lets tables act when their time has come. The times are in the database, not here."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from .sitting import Sitting
from .tables import Tables

_log = logging.getLogger(__name__)

# Another process can set a time without this one hearing of it.
_LONGEST_SLEEP = 1.0


class Pacemaker:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._wake = threading.Event()
        self._sleeping_until = float("inf")
        self._stopping = False

    @contextmanager
    def running(self) -> Iterator[None]:
        for game_id in self._tables.store.due_games(by=float("inf")):
            with _logged(f"The clocks of game {game_id} could not be restarted."):
                self._tables.restart_clocks(game_id)
        self._tables.ledger.listeners.append(self._hear)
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
        if sitting.due_at is not None and sitting.due_at < self._sleeping_until:
            self._wake.set()

    def _run(self) -> None:
        while not self._stopping:
            self._sleeping_until = float("inf")
            began = self._tables.now()
            wake_at = began + _LONGEST_SLEEP
            with _logged("The tables that are due could not be read."):
                for game_id in self._tables.store.due_games(by=began):
                    with _logged(f"Game {game_id} could not go on."):
                        self._tables.advance(game_id)
                wake_at = min(wake_at, self._tables.store.next_due(after=began) or wake_at)
            self._sleeping_until = wake_at
            self._wake.wait(min(wake_at - self._tables.now(), _LONGEST_SLEEP))
            self._wake.clear()


@contextmanager
def _logged(failure: str) -> Iterator[None]:
    """One table's trouble must not stop the others, and it is tried again on the next pass."""
    try:
        yield
    except Exception:
        _log.exception(failure)
