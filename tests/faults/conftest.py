from contextlib import ExitStack

import httpx
import pytest

from ..processes import served


class Servers:
    """Processes on one database, which can be killed and replaced."""

    def __init__(self, stack):
        self._stack = stack
        self.processes, self.addresses = {}, {}
        self._client = stack.enter_context(httpx.Client(trust_env=False, timeout=30))

    def start(self, place, database, *arguments, **options):
        serving = served("--port", 0, "--no-browser", "--db", database, *arguments, **options)
        self.processes[place], self.addresses[place] = self._stack.enter_context(serving)

    def kill(self, place):
        self.processes[place].kill()
        self.processes[place].wait()

    def ask(self, place, path, body=None, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        method = "GET" if body is None else "POST"
        return self._client.request(method, self.addresses[place] + path, json=body, headers=headers)


@pytest.fixture
def servers():
    with ExitStack() as stack:
        yield Servers(stack)
