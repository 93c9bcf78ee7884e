"""How quickly Zilch answers a move and a command, and how heavy its page is. Run with .venv/bin/python."""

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
from functools import partial
from statistics import median, quantiles
from typing import Any

from zilch.server.pages import CLIENT

MOVES = 1000
COMMANDS = 15
ZILCH = (sys.executable, "-m", "zilch")


def timed(action: Callable[[], Any], times: list[float]) -> Any:
    began = time.perf_counter()
    answer = action()
    times.append(time.perf_counter() - began)
    return answer


def time_moves(port: int) -> None:
    connection = http.client.HTTPConnection("127.0.0.1", port)
    headers = {"Content-Type": "application/json"}

    def ask(path: str, body: object = None) -> Any:
        connection.request("POST" if body else "GET", path, json.dumps(body) if body else None, headers)
        response = connection.getresponse()
        assert response.status < 300, response.read()
        return json.load(response)

    game = ask("/api/games", {"rules": {"target": 1_000_000}, "players": [{"name": "A"}, {"name": "B"}]})
    headers["Authorization"] = f"Bearer {game['token']}"
    path = f"/api/games/{game['id']}"
    view = ask(path)
    moves: list[float] = []
    pings: list[float] = []
    for _ in range(MOVES):
        view = timed(partial(ask, f"{path}/moves", {"seq": view["seq"], "moves": view["legal"][-1:]}), moves)
        timed(partial(ask, "/healthz"), pings)
    print(
        f"A move, stored and answered: median {median(moves) * 1000:.1f} ms (goal 10), "
        f"99% within {quantiles(moves, n=100)[-1] * 1000:.1f} ms, "
        f"{median(moves) / median(pings):.1f} x /healthz"
    )
    print(
        f"The last 100 moves against moves 101 to 200: {median(moves[-100:]) / median(moves[100:200]):.2f} x"
    )


def time_score() -> None:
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
            finally:
                server.kill()
        time_score()
    weigh_page()


if __name__ == "__main__":
    main()
