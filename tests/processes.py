"""Servers on loopback."""

import asyncio
import re
import subprocess
import sys
import threading
from contextlib import contextmanager

from zilch.cli.addresses import listen
from zilch.server.run import Server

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


@contextmanager
def serving(app, port=0):
    """On a thread of this process; gives the port. `app.state.wait` runs a coroutine on its loop."""

    def when_ready():
        loop = asyncio.get_running_loop()
        app.state.wait = lambda work: asyncio.run_coroutine_threadsafe(work, loop).result(60)
        ready.set()

    ready = threading.Event()
    server = Server(app, when_ready)
    with listen("127.0.0.1", port) as listener:
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        assert ready.wait(30)
        try:
            yield listener.getsockname()[1]
        finally:
            server.should_exit = True
            thread.join()
