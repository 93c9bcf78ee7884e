"""One thread that stores the changes which have queued up in one transaction, and so with one sync."""

import asyncio
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from queue import SimpleQueue

from zilch.core.home import StorageError

from .database import Rejected
from .rows import Change

# Their ids must fit one PostgreSQL notification.
_MOST_AT_ONCE = 200
# Only under load, when fewer and fuller transactions leave more time for the moves.
_SECONDS_TO_GATHER = 0.01

_Stored = Future[None] | asyncio.Future[None]
_Job = tuple[Change, _Stored]


class Scribe:
    def __init__(self, write: Callable[[Sequence[Change]], None]) -> None:
        self._write = write
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._is_closed = False
        self._thread = threading.Thread(target=self._run, name="scribe", daemon=True)
        self._thread.start()

    def submit(self, change: Change) -> Future[None]:
        """Done once the change is on disk. It cannot be cancelled."""
        stored: Future[None] = Future()
        stored.set_running_or_notify_cancel()
        self._queue((change, stored))
        return stored

    def submit_on_loop(self, change: Change) -> asyncio.Future[None]:
        """Wakes the event loop once for a whole transaction, not once for each change."""
        stored = asyncio.get_running_loop().create_future()
        self._queue((change, stored))
        return stored

    def close(self) -> None:
        self._is_closed = True
        self._jobs.put(None)
        self._thread.join()

    def _queue(self, job: _Job) -> None:
        if self._is_closed:
            raise StorageError("The database has been closed.")
        self._jobs.put(job)

    def _run(self) -> None:
        while True:
            jobs = [self._jobs.get()]
            while len(jobs) < _MOST_AT_ONCE and not self._jobs.empty():
                jobs.append(self._jobs.get())
            if any(jobs):
                self._store([job for job in jobs if job])
            if None in jobs:
                return
            if len(jobs) > 1:
                time.sleep(_SECONDS_TO_GATHER)

    def _store(self, jobs: list[_Job]) -> None:
        try:
            self._write([change for change, _ in jobs])
        except Exception as error:
            # Halving finds the change at fault. After a failed database it is not known what was stored.
            if len(jobs) > 1 and (isinstance(error, Rejected) or not isinstance(error, StorageError)):
                self._store(jobs[: len(jobs) // 2])
                self._store(jobs[len(jobs) // 2 :])
            else:
                _report(jobs, error)
        else:
            _report(jobs, None)


def _report(jobs: list[_Job], error: Exception | None) -> None:
    by_loop = defaultdict(list)
    for _, stored in jobs:
        by_loop[stored.get_loop() if isinstance(stored, asyncio.Future) else None].append(stored)
    _settle(by_loop.pop(None, []), error)
    for loop, futures in by_loop.items():
        assert loop is not None
        # A loop that has closed has nobody left to tell.
        with suppress(RuntimeError):
            loop.call_soon_threadsafe(_settle, futures, error)


def _settle(futures: list[_Stored], error: Exception | None) -> None:
    for stored in futures:
        if stored.cancelled():
            continue
        if error:
            stored.set_exception(error)
        else:
            stored.set_result(None)
