"""Compiling the solver in another process. The compiler would slow every game here, and is deaf to Ctrl+C."""

import os
import runpy
import subprocess
import sys
import threading
from contextlib import suppress

from zilch.core.errors import ZilchError

from .compiler import code_folder

_MOST_SECONDS = 600
_WARM_UP = "zilch.strategy.solver.warm_up"

_lock = threading.Lock()


def is_compiled() -> bool:
    return (code_folder() / "warm").exists()


def compile_elsewhere() -> None:
    """Waits for it. If it fails, the code is compiled here when it is first run."""
    with _lock, suppress(OSError, ZilchError, subprocess.SubprocessError):
        if not is_compiled():
            _run_elsewhere(_WARM_UP)
            (code_folder() / "warm").touch()


def _run_elsewhere(module: str) -> None:
    """The other process sees this one end, however it does, by the closing of a pipe."""
    theirs, ours = os.pipe()
    try:
        subprocess.run(
            [sys.executable, "-P", "-m", __name__, module],
            stdin=theirs,
            capture_output=True,
            timeout=_MOST_SECONDS,
            check=True,
            # A Ctrl+C that only stops the wait for a hint must not move the compiling here.
            start_new_session=True,
        )
    finally:
        os.close(theirs)
        os.close(ours)


def _end_with_the_pipe() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    threading.Thread(target=_end_with_the_pipe, daemon=True).start()
    runpy.run_module(sys.argv[1], run_name="__main__")
