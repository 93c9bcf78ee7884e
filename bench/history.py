"""How quickly the history answers with 10,000 games stored. Run with .venv/bin/python."""

import json
import tempfile
from functools import partial
from random import Random
from statistics import median

from fastapi.testclient import TestClient
from speed import timed

from zilch.server.app import create_app
from zilch.storage.store import Store
from zilch.tables.history import import_game
from zilch.tables.tables import Tables

NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"]
PATHS = ("/api/games?limit=30", "/api/games?over=false&limit=10", "/api/players", "/api/player?name=Ada")


def a_game(source: Random) -> bytes:
    players = source.sample(NAMES, 4)
    totals = [source.choice([0, 250, 500, 1000]) for _ in range(16)]
    moves = [
        {"by": by, "do": "enter", "points": points} for by, points in zip(players * 4, totals, strict=True)
    ]
    moves.insert(-1, {"by": players[0], "do": "last_round"})
    return json.dumps({"players": players, "real_dice": True, "moves": moves}).encode()


def milliseconds(client: TestClient, path: str, headers: dict[str, str]) -> float:
    times: list[float] = []
    for _ in range(21):
        timed(partial(client.get, path, headers=headers), times).raise_for_status()
    return median(times) * 1000


with tempfile.TemporaryDirectory() as folder:
    tables, source = Tables(Store(f"{folder}/zilch.db")), Random(1)
    token, stored = tables.known_token(None), 0
    callers = {"a device": {"Authorization": f"Bearer {token}"}, "the owner": {"X-Zilch-Key": "key"}}
    with TestClient(create_app(tables, "key")) as client:
        for count in (100, 10_000):
            for _ in range(count - stored):
                import_game(tables, a_game(source), token)
            stored = count
            print(f"{count:,} games of four players, all on one device (goal 100 ms):")
            for path in PATHS:
                times = (
                    f"{who} {milliseconds(client, path, headers):5.1f} ms" for who, headers in callers.items()
                )
                print(f"  {path:<32}", ", ".join(times))
