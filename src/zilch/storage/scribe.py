"""One thread stores the changes that have queued up in one transaction, and another syncs them."""

import asyncio
import logging
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from queue import SimpleQueue
from typing import NamedTuple, TypeVar

from zilch.core.home import StorageError

from .database import Rejected
from .rows import Change
from .sqlite import Log

T = TypeVar("T")

# Their ids must fit one PostgreSQL notification.
_MOST_AT_ONCE = 200
# Only under load, when fewer and fuller transactions leave more time for the moves.
_SECONDS_TO_GATHER = 0.01


class _Job(NamedTuple):
    change: Change
    stored: Future[None] | asyncio.Future[None]
    loop: asyncio.AbstractEventLoop | None = None
    when_committed: Callable[[], object] = lambda: None


class Scribe:
    def __init__(self, commit: Callable[[Sequence[Change]], None], log: Log | None = None) -> None:
        """Without a `log`, a commit is on disk when it returns."""
        self._commit, self._log = commit, log
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._unsynced: SimpleQueue[list[_Job] | None] = SimpleQueue()
        self._is_closed = False
        self._threads = [threading.Thread(target=self._keep_storing, name="scribe", daemon=True)]
        if log:
            self._threads.append(
                threading.Thread(target=self._keep_syncing, args=[log], name="syncer", daemon=True)
            )
        for thread in self._threads:
            thread.start()

    def submit(self, change: Change) -> Future[None]:
        """Done once the change is on disk. It cannot be cancelled."""
        stored: Future[None] = Future()
        stored.set_running_or_notify_cancel()
        self._queue(_Job(change, stored))
        return stored

    def submit_on_loop(self, change: Change, when_committed: Callable[[], object]) -> asyncio.Future[None]:
        """`when_committed` runs on the loop as soon as others can read the change, which may be sooner."""
        loop = asyncio.get_running_loop()
        stored = loop.create_future()
        self._queue(_Job(change, stored, loop, when_committed))
        return stored

    def close(self) -> None:
        self._is_closed = True
        self._jobs.put(None)
        for thread in self._threads:
            thread.join()

    def _queue(self, job: _Job) -> None:
        if self._is_closed:
            raise StorageError("The database has been closed.")
        self._jobs.put(job)

    def _keep_storing(self) -> None:
        is_closed = False
        while not is_closed:
            jobs, is_closed = _take(self._jobs)
            if jobs:
                self._store(jobs)
            if len(jobs) > 1:
                time.sleep(_SECONDS_TO_GATHER)
        self._unsynced.put(None)

    def _store(self, jobs: list[_Job]) -> None:
        try:
            self._commit([job.change for job in jobs])
        except Exception as error:
            # Halving finds the change at fault. After a failed database it is not known what was stored.
            if len(jobs) > 1 and (isinstance(error, Rejected) or not isinstance(error, StorageError)):
                self._store(jobs[: len(jobs) // 2])
                self._store(jobs[len(jobs) // 2 :])
            else:
                _settle(jobs, error)
        else:
            _for_each(jobs, lambda job: job.when_committed())
            if self._log:
                self._unsynced.put(jobs)
            else:
                _settle(jobs, None)

    def _keep_syncing(self, log: Log) -> None:
        is_closed = False
        while not is_closed:
            commits, is_closed = _take(self._unsynced)
            jobs = [job for commit in commits for job in commit]
            try:
                if jobs:
                    log.sync()
            except Exception as error:
                _settle(jobs, error)
            else:
                _settle(jobs, None)
        log.close()


def _take(queue: SimpleQueue[T | None]) -> tuple[list[T], bool]:
    """Waits for some, and says whether the queue has been closed."""
    taken = [queue.get()]
    while len(taken) < _MOST_AT_ONCE and not queue.empty():
        taken.append(queue.get())
    items = [item for item in taken if item is not None]
    return items, len(items) < len(taken)


def _settle(jobs: list[_Job], error: Exception | None) -> None:
    def settle(job: _Job) -> None:
        if job.stored.cancelled():
            return
        if error:
            job.stored.set_exception(error)
        else:
            job.stored.set_result(None)

    _for_each(jobs, settle)


def _for_each(jobs: list[_Job], step: Callable[[_Job], object]) -> None:
    """On the job's own loop, which is woken once for them all."""
    by_loop = defaultdict(list)
    for job in jobs:
        if job.loop:
            by_loop[job.loop].append(job)
        else:
            step(job)
    for loop, own in by_loop.items():
        # A loop that has closed has nobody left to tell.
        with suppress(RuntimeError):
            loop.call_soon_threadsafe(_run_steps, own, step)


def _run_steps(jobs: list[_Job], step: Callable[[_Job], object]) -> None:
    for job in jobs:
        try:
            step(job)
        except Exception:
            logging.getLogger(__name__).exception(
                "Game %s could not be told of its change.", job.change.game.id
            )
