"""How quickly Zilch answers a move and a command, and how heavy its page is. Run with .venv/bin/python."""

import compileall
import gzip
import http.client
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from statistics import median, quantiles
from typing import Any

from websockets.sync.client import connect

import zilch
from zilch.server.pages import CLIENT

MOVES = 1000
SOCKETS = 12
COMMANDS = 15
ZILCH = (sys.executable, "-m", "zilch")


def timed(action: Callable[[], Any], times: list[float]) -> Any:
    began = time.perf_counter()
    answer = action()
    times.append(time.perf_counter() - began)
    return answer


def spread(times: list[float]) -> str:
    return f"median {median(times) * 1000:.1f} ms, 99% within {quantiles(times, n=100)[-1] * 1000:.1f} ms"


class Client:
    """One device, which keeps the token that it is given."""

    def __init__(self, port: int) -> None:
        self._connection = http.client.HTTPConnection("127.0.0.1", port)
        self._headers = {"Content-Type": "application/json"}

    def __call__(self, path: str, body: object = None) -> Any:
        method, sent = ("GET", None) if body is None else ("POST", json.dumps(body))
        self._connection.request(method, path, sent, self._headers)
        response = self._connection.getresponse()
        assert response.status < 300, response.read()
        answer = json.load(response)
        if "token" in answer:
            self._headers["Authorization"] = f"Bearer {answer['token']}"
        return answer


def time_moves(port: int) -> None:
    ask = Client(port)
    game = ask("/api/games", {"rules": {"target": 1_000_000}, "players": [{"name": "A"}, {"name": "B"}]})
    path = f"/api/games/{game['id']}"
    view = ask(path)
    moves: list[float] = []
    pings: list[float] = []
    for _ in range(MOVES):
        view = timed(partial(ask, f"{path}/moves", {"seq": view["seq"], "moves": view["legal"][-1:]}), moves)
        timed(partial(ask, "/healthz"), pings)
    print(
        f"A move, stored and answered: {spread(moves)} (goal 10), "
        f"{median(moves) / median(pings):.1f} x /healthz"
    )
    print(
        f"The last 100 moves against moves 101 to 200: {median(moves[-100:]) / median(moves[100:200]):.2f} x"
    )


def time_sockets(port: int) -> None:
    ask = Client(port)
    room = ask("/api/games", {"room": True, "rules": {"target": 1_000_000}, "players": []})
    path = f"/api/games/{room['id']}"
    phones = {f"P{seat}": Client(port) for seat in range(SOCKETS)}
    with ExitStack() as stack:
        sockets = []
        for name, phone in phones.items():
            token = phone(f"/api/rooms/{room['code']}/join", {"name": name})["token"]
            sockets.append(stack.enter_context(connect(f"ws://127.0.0.1:{port}{path}/live", proxy=None)))
            sockets[-1].send(json.dumps({"token": token}))
        ask(f"{path}/start", {})

        def views_at(seq: int) -> list[Any]:
            views = []
            for socket in sockets:
                while (view := json.loads(socket.recv(10)))["seq"] < seq or view["turn"] is None:
                    pass
                views.append(view)
            return views

        def move(view: Any) -> list[Any]:
            phones[view["turn"]](f"{path}/moves", {"seq": view["seq"], "moves": view["legal"][-1:]})
            return views_at(view["seq"] + 1)

        views = views_at(0)
        times: list[float] = []
        for _ in range(MOVES // 2):
            views = timed(partial(move, next(view for view in views if view["legal"])), times)
    print(f"A move, sent and read from all of {SOCKETS} sockets: {spread(times)} (goal 25)")


def time_score() -> None:
    # With bytecode, as pip installs it.
    compileall.compile_dir(zilch.__path__[0], quiet=1)
    scores: list[float] = []
    starts: list[float] = []
    for _ in range(COMMANDS):
        timed(partial(subprocess.check_output, [*ZILCH, "score", "115234"]), scores)
        timed(
            partial(subprocess.check_output, [sys.executable, "-c", "from pydantic import BaseModel"]), starts
        )
    print(
        f"zilch score: median {median(scores):.2f} s (goal 0.4), "
        f"{median(scores) / median(starts):.1f} x starting Python and importing Pydantic"
    )


def weigh_page() -> None:
    files = [file for file in CLIENT.rglob("*.*") if "fredoka" not in file.name]
    size = sum(len(gzip.compress(file.read_bytes())) for file in files)
    print(f"The page, gzipped, fonts aside: {size / 1000:.0f} KB in {len(files)} files (goal 150)")


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["ZILCH_HOME"] = home
        command = [*ZILCH, "serve", "--host", "127.0.0.1", "--port", "0", "--no-browser"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                address = re.search(r":(\d+)$", server.stdout.readline()) if server.stdout else None
                assert address, "The server did not start."
                time_moves(int(address[1]))
                time_sockets(int(address[1]))
            finally:
                server.kill()
        time_score()
    weigh_page()


if __name__ == "__main__":
    main()
