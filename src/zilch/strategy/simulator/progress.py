"""Telling how far a long run has got, where there is no terminal to draw a bar on."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread

SOLVING, PLAYING, JUDGING = "Solving", "Playing", "Judging"
QUIET_SECONDS = 10.0

Report = Callable[[str, float, float], object]
"""Is told the stage, how much there is to do in it, and how much is done."""

_LONGEST_PAUSE = 120.0
_GETTING_READY = "Getting ready; a first run compiles for about a minute."


def unreported(_stage: str, _total: float, _done: float) -> None:
    pass


@contextmanager
def progress_lines(*, from_the_start: bool = True) -> Iterator[Report]:
    """A line on standard error now and then, also while one game is taking all of the time.

    Unless it is `from_the_start`, nothing is said before the first report.
    """
    ended, newest = Event(), ("", 0.0, 0.0)

    def report(stage: str, total: float, done: float) -> None:
        nonlocal newest
        newest = stage, total, done

    def tell() -> None:
        pause = QUIET_SECONDS
        while not ended.wait(pause):
            stage, total, done = newest
            if stage:
                how_far = f"{done:.0%} done" if stage == SOLVING else f"{done:,} of {total:,} games"
                line = f"{stage}: {how_far}. An interrupt (Ctrl+C) stops it."
            elif from_the_start:
                line = _GETTING_READY
            else:
                continue
            print(line, file=sys.stderr, flush=True)
            pause = min(2 * pause, _LONGEST_PAUSE)

    teller = Thread(target=tell, name="progress", daemon=True)
    teller.start()
    try:
        yield report
    finally:
        ended.set()
        teller.join()
