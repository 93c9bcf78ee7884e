"""Settings of the whole interpreter, for a process that does nothing but serve."""

import gc
import sys
import threading
import time
from contextlib import suppress

_GROWTH = 1.5
_LONGEST_WAIT_FOR_A_LULL = 3600
_BUSY_SHARE = 0.25


def tune_process() -> None:
    gc.set_threshold(50_000)
    threading.Thread(target=_collect_seldom, name="collector", daemon=True).start()
    # The thread that stores moves needs the interpreter back after each statement.
    sys.setswitchinterval(0.0002)
    allow_many_sockets()


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def _collect_seldom() -> None:
    """A collection stops every table and finds little, so it waits for the heap to grow, and for a lull."""
    in_use, collected_at = sys.getallocatedblocks(), time.monotonic()
    while True:
        gc.freeze()
        worked = time.process_time()
        time.sleep(1)
        is_busy = time.process_time() - worked > _BUSY_SHARE
        if is_busy and time.monotonic() - collected_at < _LONGEST_WAIT_FOR_A_LULL:
            continue
        if sys.getallocatedblocks() > _GROWTH * in_use:
            gc.unfreeze()
            gc.collect()
            in_use, collected_at = sys.getallocatedblocks(), time.monotonic()
