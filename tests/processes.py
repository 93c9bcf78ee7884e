"""`zilch serve` as a process of its own, on loopback."""

import re
import subprocess
import sys
from contextlib import contextmanager

ZILCH = (sys.executable, "-m", "zilch")


@contextmanager
def served(*arguments, program=ZILCH, **options):
    """The process and its address. It is killed at the end, without a chance to tidy up."""
    command = [*program, "--host", "127.0.0.1", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            yield process, re.search(r"http://\S+", process.stdout.readline())[0]
        finally:
            process.kill()
