"""Compiling the solver in another process. The compiler would slow every game here, and is deaf to Ctrl+C."""

import subprocess
import sys
import threading
from contextlib import suppress

from zilch.core.errors import ZilchError

from .compiler import code_folder

_MOST_SECONDS = 600

_lock = threading.Lock()


def is_compiled() -> bool:
    return (code_folder() / "warm").exists()


def compile_elsewhere() -> None:
    """Waits for it. If it fails, the code is compiled here when it is first run."""
    with _lock, suppress(OSError, ZilchError, subprocess.SubprocessError):
        if not is_compiled():
            command = [sys.executable, "-P", "-m", "zilch.strategy.solver.warm_up"]
            subprocess.run(
                command,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=_MOST_SECONDS,
                check=True,
                # A Ctrl+C that only stops the wait for a hint must not move the compiling here.
                start_new_session=True,
            )
            (code_folder() / "warm").touch()
