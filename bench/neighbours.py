"""What a table feels while another does the heaviest things allowed. Run with .venv/bin/python, on Linux."""

import json
import os
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any

import httpx
from load import peak_megabytes
from websockets.sync.client import connect

from zilch.core.files import LARGEST_FILE

sys.path.append(str(Path(__file__).parent.parent))
from tests.processes import served

TURN_SECONDS = 5
CLOCKS = 5
ADDRESSES = (f"10.0.{number // 250}.{number % 250}" for number in count())


class Device:
    def __init__(self, address: str) -> None:
        self.client, self.path, self.token = (
            httpx.Client(base_url=address, trust_env=False, timeout=600),
            "",
            "",
        )

    def ask(self, tail: str, body: object = None, method: str | None = None, expect: int = 200) -> bytes:
        """Each request comes from a new address, as it must for so much work to be allowed."""
        answer = self.client.request(
            method or ("GET" if body is None else "POST"),
            tail if tail.startswith("/api") else self.path + tail,
            content=body if isinstance(body, bytes | None) else json.dumps(body),
            headers={
                "Authorization": f"Bearer {self.token or '-'}",
                "Content-Type": "application/json",
                "X-Forwarded-For": next(ADDRESSES),
            },
        )
        assert answer.status_code == expect, answer.text
        return answer.content

    def sit_down(self, route: str, body: object) -> "Device":
        seated = json.loads(self.ask(route, body, expect=201))
        self.path, self.token = f"/api/games/{seated['id']}", seated["token"]
        return self

    def view(self) -> Any:
        return json.loads(self.ask(""))


def record_of(turn: list[dict[str, Any]], players: str, most_moves: int = LARGEST_FILE) -> bytes:
    """As many of these turns as a file can hold."""
    turns = [json.dumps([{"by": by, **move} for move in turn], separators=(",", ":"))[1:-1] for by in players]
    many = min((LARGEST_FILE - 200) // (len(turns[0]) + 1), most_moves // len(turn))
    moves = ",".join(turns[number % len(turns)] for number in range(many))
    return f'{{"players":{json.dumps(list(players))},"real_dice":true,"moves":[{moves}]}}'.encode()


def keep_moving(address: str, stopping: threading.Event, times: list[float]) -> None:
    device = Device(address).sit_down("/api/games", {"players": [{"name": "A"}], "rules": {"target": 10**6}})
    view = device.view()
    while not stopping.wait(0.03):
        began = time.perf_counter()
        view = json.loads(device.ask("/moves", {"seq": view["seq"], "moves": view["legal"][-1:]}))
        times.append(time.perf_counter() - began)


def keep_timing_out(address: str, stopping: threading.Event, delays: list[float]) -> None:
    game = {"players": [{"name": "A"}], "rules": {"turn_seconds": TURN_SECONDS}}
    device = Device(address).sit_down("/api/games", game)
    with connect(f"{address.replace('http', 'ws')}{device.path}/live", proxy=None) as socket:
        socket.send(json.dumps({"token": device.token}))
        while not stopping.is_set():
            asked_at, view = time.perf_counter(), json.loads(device.ask("/signal", {"do": "start"}))
            while json.loads(socket.recv(60))["seq"] <= view["seq"]:
                pass
            delays.append(time.perf_counter() - asked_at - view["clock"]["left"])


@contextmanager
def neighbours(database: str) -> Iterator[tuple[str, Callable[[str, Callable[[], object]], None]]]:
    """A fresh server's address, and how to measure some work on it."""
    stopping, times, delays = threading.Event(), list[float](), list[float]()

    def measure(name: str, work: Callable[[], object]) -> None:
        times.clear()
        began = time.perf_counter()
        work()
        seconds = time.perf_counter() - began
        time.sleep(0.5)
        slowest = f"the slowest of {len(times):>4} moves took {max(times) * 1000:4.0f} ms"
        print(f"{name:<40}{seconds:6.2f} s; {slowest}", flush=True)

    with (
        served("--port", 0, "--no-browser", "--db", database) as (server, address),
        ThreadPoolExecutor(9) as threads,
    ):
        tables = [threads.submit(keep_moving, address, stopping, times)]
        for _ in range(CLOCKS):
            tables.append(threads.submit(keep_timing_out, address, stopping, delays))
            time.sleep(TURN_SECONDS / CLOCKS)
        try:
            yield address, measure
        finally:
            stopping.set()
        for table in tables:
            table.result()
        print(f"  {len(delays)} clocks rang at most {max(delays) * 1000:.0f} ms late; ", end="")
        print(
            f"the server's peak was {peak_megabytes(server.pid):.0f} MB (goals: 250 ms, 500 MB)", flush=True
        )


def everyday_work(database: str) -> None:
    with neighbours(database) as (address, measure), ThreadPoolExecutor(40) as threads:
        measure("Nothing", lambda: time.sleep(5))
        device = Device(address).sit_down(
            "/api/import", record_of([{"do": "enter", "points": 0}], "AB", 2800)
        )
        measure("40 sheets of 2,800 moves at once", lambda: list(threads.map(device.ask, ["/sheet"] * 40)))
        slip = {"seq": 2800, "moves": [{"by": "A", "do": "enter", "points": 200_000}], "sure": False}
        measure("A total of 200,000", lambda: device.ask("/moves", slip, expect=428))
        bots = [{"name": bot, "bot": bot} for bot in ("cautious", "reckless")]
        wild = {"players": bots, "rules": {"preset": "cutthroat", "wild": 4, "target": 10**6}}
        measure(
            "300 bots' moves under new wild rules",
            lambda: device.sit_down("/api/games", wild).ask("/skip", {}),
        )


def a_record_at_the_limit(database: str, name: str, turn: list[dict[str, Any]]) -> None:
    file = record_of(turn, "AB")
    with neighbours(database) as (address, measure):
        device = Device(address)
        measure(f"Importing 10 MB of {name}", lambda: device.sit_down("/api/import", file))
    with neighbours(database) as (address, measure):
        device.client.base_url = httpx.URL(address)
        measure("Opening it after a restart", device.view)
        seq, to = device.view()["seq"], {"by": "A", "do": "enter", "points": 50}
        measure(
            "Correcting its first turn", lambda: device.ask("/correct", {"seq": seq, "move": 1, "to": to})
        )
        measure("Undoing that", lambda: device.ask("/undo", {"seq": seq + 1}))
    with neighbours(database) as (address, measure):
        device.client.base_url = httpx.URL(address)
        for tail in ("/sheet", "/sheet.csv", "/record"):
            measure(f"Its {tail[1:]}", lambda tail=tail: device.ask(tail))
        measure("Deleting it", lambda: device.ask("", method="DELETE"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["ZILCH_HOME"]:
        database = f"{os.environ['ZILCH_HOME']}/games.db"
        everyday_work(database)
        a_record_at_the_limit(database, "totals", [{"do": "enter", "points": 0}])
        a_record_at_the_limit(database, "rolls", [{"do": "roll", "dice": [2, 2, 3, 3, 4, 6]}])
