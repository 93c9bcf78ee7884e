"""How quickly the history answers with 10,000 games stored. Run with .venv/bin/python."""

import json
import tempfile
from functools import partial
from random import Random
from statistics import median

from fastapi.testclient import TestClient
from speed import timed

from zilch.server.app import create_app
from zilch.storage.store import SqlStore
from zilch.tables.arrivals import Arrival
from zilch.tables.importing import import_game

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
    app, source = create_app(SqlStore(f"{folder}/zilch.db"), "key"), Random(1)
    with TestClient(app) as client:
        owner = {"X-Zilch-Key": "key"}
        token, stored = client.post("/api/import", content=a_game(source), headers=owner).json()["token"], 1
        callers = {"a device": {"Authorization": f"Bearer {token}"}, "the owner": owner}
        for count in (100, 10_000):
            for _ in range(count - stored):
                arrival = Arrival(app.state.services.tables, token)
                client.portal.call(partial(import_game, arrival, a_game(source), by_owner=True))
            stored = count
            print(f"{count:,} games of four players, all on one device (goal 100 ms):")
            for path in PATHS:
                times = (
                    f"{who} {milliseconds(client, path, headers):5.1f} ms" for who, headers in callers.items()
                )
                print(f"  {path:<32}", ", ".join(times))
