"""Where batches of games are played: on threads, in other processes or on the spot. Ctrl+C stops each."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, TypeVar

from zilch.core.errors import ZilchError

from ..solver.compiler import cores

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

T = TypeVar("T")


def in_order(pool: Executor | None, jobs: Iterable[Callable[[], T]]) -> Iterator[T]:
    """Their results. A job is taken only when there is room, and of several failures the first is raised."""
    running: deque[Future[T]] = deque()
    for job in jobs:
        if pool is None:
            yield job()
            continue
        running.append(pool.submit(job))
        if len(running) >= 2 * cores():
            yield running.popleft().result()
    yield from (future.result() for future in running)


@contextmanager
def threads() -> Iterator[Executor]:
    pool = ThreadPoolExecutor(cores())
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def processes() -> Iterator[Executor]:
    """They run the main script again, so only a program that is ready for that may ask for them."""
    context = multiprocessing.get_context("spawn")
    theirs, ours = context.Pipe(duplex=False)
    with ProcessPoolExecutor(cores(), context, _work_until_closed, (theirs,)) as pool, ours:
        try:
            yield pool
        except BrokenExecutor:
            raise ZilchError("A process that was playing the games died. Did a bot end it?") from None
        pool.shutdown()


def _work_until_closed(pipe: "Connection") -> None:
    """A pool waits for whatever is running, and a bot may never return."""

    def end_with_it() -> None:
        with suppress(EOFError, OSError):
            pipe.recv()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_it, daemon=True).start()
