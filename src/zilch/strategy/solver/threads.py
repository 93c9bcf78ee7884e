"""Compiled work on all cores, which whoever waits for it can watch and stop."""

import atexit
from collections.abc import Callable
from threading import Event, Thread

from .compiler import cores

Watch = Callable[[float], object]
"""Is told often what share of the work is done. Raising stops the work."""

_SECONDS_BETWEEN_REPORTS = 0.1

_running: dict[Event, list[Thread]] = {}


class Stopped(Exception):
    """The program is ending, or the work is no longer wanted."""


def unwatched(_share: float) -> None:
    pass


def on_all_cores(job: Callable[[int, Event], None], count: int, report: Callable[[], object]) -> None:
    """Starts the numbered jobs in order. Each should return soon once the event is set."""
    numbers, stop, errors = iter(range(count)), Event(), list[Exception]()

    def work() -> None:
        try:
            for number in numbers:
                job(number, stop)
        except Exception as error:
            errors.append(error)
            stop.set()

    # A pool's threads would finish all of their work before the program could end.
    threads = [Thread(target=work, name="solver", daemon=True) for _ in range(min(cores(), count))]
    try:
        for thread in threads:
            thread.start()
        _running[stop] = threads
        for thread in threads:
            while thread.is_alive():
                thread.join(_SECONDS_BETWEEN_REPORTS)
                report()
        if stop.is_set():
            raise errors[0] if errors else Stopped
    finally:
        stop.set()
        _running.pop(stop, None)
        for thread in filter(Thread.is_alive, threads):
            thread.join()


@atexit.register
def _stop_all() -> None:
    """Machine code must not be running while Python frees it."""
    for stop, threads in list(_running.items()):
        stop.set()
        for thread in threads:
            thread.join()
