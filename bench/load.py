"""Rooms of four sockets, each moving every two seconds, on loopback. Run with .venv/bin/python, on Linux.

A move's time runs from when it was due to be sent until the last of the four sockets has its view.
"""

import argparse
import asyncio
import gc
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from random import Random
from statistics import quantiles
from typing import Any

import uvloop
from phone import Phone
from pydantic_core import from_json

from zilch.server.run import allow_many_sockets

sys.path.append(str(Path(__file__).parent.parent))
from tests.databases import Postgres
from tests.processes import ZILCH, served

SECONDS_BETWEEN_MOVES = 2
WARM_UP_ROUNDS = 3
NAMES = ("Ada", "Bo", "Cy", "Di")
VIEW_BYTES = 4000
RELEASED = "f8cd4bb"


class Room:
    def __init__(self, number: int, ports: Sequence[int], moves_at_once: int) -> None:
        """With several processes, each room is spread over all of them."""
        address = f"10.0.{number // 250}.{number % 250}"
        self.phones = [
            Phone(ports[seat % len(ports)], address, self._note_view) for seat in range(len(NAMES))
        ]
        self.moves_at_once = moves_at_once
        self.names = [f"{name} {number}" for name in NAMES]
        self.path, self.seq = f"/echo/{number}", 0
        self._reached_all: asyncio.Future[float] | None = None

    async def open(self) -> None:
        for phone in self.phones:
            await phone.dial()
        await self.sit_down()
        reached_all = self._expect(0)
        for phone in self.phones:
            await phone.follow(self.path)
        await reached_all

    async def sit_down(self) -> None:
        host, *guests = self.phones
        made = json.loads(await host.post("/api/games", {"room": True, "players": [{"name": self.names[0]}]}))
        host.token, self.path = made["token"], f"/api/games/{made['id']}"
        for name, phone in zip(self.names[1:], guests, strict=True):
            phone.token = json.loads(await phone.post(f"/api/rooms/{made['code']}/join", {"name": name}))[
                "token"
            ]
        await host.post(f"{self.path}/start", {})

    def next_move(self) -> tuple[Phone, dict[str, Any], int]:
        view = from_json(self.phones[0].view)
        best, by = view["choices"][0], view["turn"]
        then = "bank" if best["stake"] and best["dice_left"] < 3 else "roll"
        moves = [*filter(None, [best["keep"]]), {"by": by, "do": then}][: self.moves_at_once]
        body = {"seq": self.seq, "moves": moves, "entropy": os.urandom(16).hex()}
        return self.phones[self.names.index(by)], body, len(moves)

    def _expect(self, moves: int) -> asyncio.Future[float]:
        """The time at which every socket has had them."""
        self.seq += moves
        self._reached_all = asyncio.get_running_loop().create_future()
        return self._reached_all

    def _note_view(self) -> None:
        if self._reached_all and all(phone.seq >= self.seq for phone in self.phones):
            self._reached_all.set_result(time.perf_counter())
            self._reached_all = None

    async def play(self, first_at: float, rounds: int) -> list[float]:
        times = []
        for due in (first_at + done * SECONDS_BETWEEN_MOVES for done in range(rounds)):
            await asyncio.sleep(due - time.perf_counter())
            phone, body, count = self.next_move()
            reached_all = self._expect(count)
            await phone.post(f"{self.path}/moves", body)
            times.append(await reached_all - due)
        return times


class EchoRoom(Room):
    async def sit_down(self) -> None:
        pass

    def next_move(self) -> tuple[Phone, dict[str, Any], int]:
        return self.phones[0], {"seq": self.seq + 1, "view": "." * VIEW_BYTES}, 1


def cpu_seconds(pids: Sequence[int]) -> float:
    stats = (Path(f"/proc/{pid}/stat").read_text().split() for pid in pids)
    return sum(int(stat[13]) + int(stat[14]) for stat in stats) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(pid: int) -> float:
    return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1000


async def measure(rooms: list[Room], pids: list[int], seconds: int) -> str:
    async with asyncio.timeout(180):
        for start in range(0, len(rooms), 25):
            await asyncio.gather(*(room.open() for room in rooms[start : start + 25]))
    source, began, cpu = Random(0), time.perf_counter() + 0.2, cpu_seconds(pids)
    rounds = WARM_UP_ROUNDS + seconds // SECONDS_BETWEEN_MOVES
    async with asyncio.timeout(2 * rounds * SECONDS_BETWEEN_MOVES):
        plays = (room.play(began + source.uniform(0, SECONDS_BETWEEN_MOVES), rounds) for room in rooms)
        times = [one * 1000 for room in await asyncio.gather(*plays) for one in room[WARM_UP_ROUNDS:]]
    cuts, cpu = quantiles(times, n=100), cpu_seconds(pids) - cpu
    return (
        f"{len(times):,} moves, median {cuts[49]:.1f} ms, 99% within {cuts[98]:.1f} ms, "
        f"worst {max(times):.0f} ms; {cpu / rounds / len(rooms) * 1000:.2f} ms of CPU a move; "
        f"{max(map(peak_megabytes, pids)):.0f} MB a process"
    )


def released_zilch(folder: str) -> tuple[str, ...]:
    """The command of the last release, on SQLite."""
    source = subprocess.check_output(["git", "archive", RELEASED, "src"], cwd=Path(__file__).parent.parent)
    subprocess.run(["tar", "-x", "-C", folder], input=source, check=True)
    return ("env", f"PYTHONPATH={folder}/src", *ZILCH)


def run(kind: str, count: int, seconds: int, moves_at_once: int) -> None:
    with ExitStack() as stack:
        os.environ["ZILCH_HOME"] = stack.enter_context(tempfile.TemporaryDirectory())
        program, arguments, processes = ZILCH, ["--port", "0", "--no-browser"], 1
        if kind == "echo":
            program = (sys.executable, str(Path(__file__).with_name("echo_server.py")))
        elif kind == "released":
            program = released_zilch(stack.enter_context(tempfile.TemporaryDirectory()))
        elif kind == "postgres":
            arguments += ["--db", stack.enter_context(Postgres(syncs=True)).new_database()]
            processes = 2
        servers = [stack.enter_context(served(*arguments, program=program)) for _ in range(processes)]
        ports = [int(address.rpartition(":")[2]) for _, address in servers]
        rooms = [
            (EchoRoom if kind == "echo" else Room)(number, ports, moves_at_once) for number in range(count)
        ]
        try:
            outcome = uvloop.run(measure(rooms, [server.pid for server, _ in servers], seconds))
        except TimeoutError:
            outcome = "did not keep up"
        print(f"{count:>5} rooms, {processes} x {kind}: {outcome}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--rooms", type=int, nargs="+", default=[100, 600, 1000])
    parser.add_argument("--kinds", nargs="+", default=["echo", "released", "sqlite", "postgres"])
    parser.add_argument(
        "--paired", action="store_true", help="Send a keep with the move after it, as the page does."
    )
    asked = parser.parse_args()
    allow_many_sockets()
    # A pause of the benchmark's own would count against the server.
    gc.disable()
    for count in asked.rooms:
        for kind in asked.kinds:
            run(kind, count, asked.seconds, 1 + asked.paired)
