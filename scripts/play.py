"""Installs Zilch if need be, and runs `zilch` with the same arguments."""

import os
import subprocess
import sys

from environment import PYTHON, install

if __name__ == "__main__":
    install()
    command = [str(PYTHON), "-m", "zilch", *sys.argv[1:]]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)
