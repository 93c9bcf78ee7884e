"""Settings of the whole interpreter, for a process that does nothing but serve."""

import gc
import sys
import threading
import time
from contextlib import suppress

_GROWTH_BETWEEN_COLLECTIONS = 1.5


def tune_process() -> None:
    gc.set_threshold(50_000)
    threading.Thread(target=_collect_seldom, name="collector", daemon=True).start()
    # The thread that stores moves needs the interpreter back after each statement.
    sys.setswitchinterval(0.001)
    if sys.platform != "win32":
        import resource

        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def _collect_seldom() -> None:
    """A collection stops every table, and moves leave no cycles, so it waits for the heap to grow."""
    in_use = sys.getallocatedblocks()
    while True:
        gc.freeze()
        time.sleep(1)
        if sys.getallocatedblocks() > _GROWTH_BETWEEN_COLLECTIONS * in_use:
            gc.unfreeze()
            gc.collect()
            in_use = sys.getallocatedblocks()
