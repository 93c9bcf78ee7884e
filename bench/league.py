"""How quickly the league answers with 10,000 games stored. Run with .venv/bin/python; it takes minutes."""

import json
import tempfile
import time
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median

from fastapi.testclient import TestClient

from zilch.core.records import write_date
from zilch.league.seasons import Season
from zilch.league.service import Leagues
from zilch.server.app import create_app
from zilch.server.run import tune_process
from zilch.storage.store import SqlStore
from zilch.tables.arrivals import Arrival
from zilch.tables.importing import import_game

GAMES = 10_000
NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"]
OWNER = {"X-Zilch-Key": "key"}
NOW = Season.at(time.time()).ends_at - 24 * 3600
SPANS_IN_DAYS = {"over ten years": 3650, "all in one season": 80}


def a_game(source: Random, played_at: float) -> bytes:
    players = source.sample(NAMES, 4)
    moves = [{"by": by, "do": "enter", "points": source.randrange(500, 2000, 50)} for by in players]
    moves.insert(0, {"by": players[0], "do": "last_round"})
    record = {"players": players, "real_dice": True, "played_at": write_date(played_at), "moves": moves}
    return json.dumps(record).encode()


def medians(times: list[tuple[float, float]]) -> str:
    waited, worked = (median(kind) * 1000 for kind in zip(*times, strict=True))
    return f"{waited:4.0f} ms ({worked:4.0f} of the processor)"


def measure(client: TestClient, days: int) -> None:
    services, source, token = client.app.state.services, Random(1), None

    def add(played_at: float = NOW) -> str:
        nonlocal token
        importing = partial(import_game, Arrival(services.tables, token), a_game(source, played_at), True)
        imported = client.portal.call(importing)
        token = imported.token
        return imported.id

    def forget() -> None:
        services.leagues = Leagues(services.tables)

    def look(headers: dict[str, str]) -> tuple[float, float]:
        began = time.perf_counter(), time.process_time()
        client.get("/api/league", headers=headers).raise_for_status()
        return time.perf_counter() - began[0], time.process_time() - began[1]

    def report(what: str, before: Callable[[], object], count: int) -> None:
        owners, devices = [], []
        for _ in range(count):
            before()
            owners.append(look(OWNER))
            devices.append(look({"Authorization": f"Bearer {token}"}))
        print(f"  {what:<46} the owner {medians(owners)}, a device {medians(devices)}", flush=True)

    began = NOW - days * 24 * 3600
    ids = [add(began + (NOW - began) * number / GAMES) for number in range(GAMES)]
    later = iter(range(1, GAMES))
    print(f"  the very first look, by the owner: {medians([look(OWNER)])}")
    season = client.get("/api/league", headers=OWNER).json()
    in_season = iter(ids[-sum(row["games"] for row in season["table"]) // 4 :])
    report("cold: nothing is kept from earlier looks", forget, 5)
    report("warm: nothing has changed", lambda: None, 21)
    report("warm: after one more game", lambda: add(NOW + next(later)), 21)
    report(
        "after the season's first game is deleted",
        lambda: client.delete(f"/api/games/{next(in_season)}", headers=OWNER).raise_for_status(),
        5,
    )


tune_process()
for shape, span in SPANS_IN_DAYS.items():
    print(f"{GAMES:,} games of four players, {shape} (goal 100 ms):")
    with tempfile.TemporaryDirectory() as folder:
        app = create_app(SqlStore(f"{folder}/zilch.db"), "key", now=lambda: NOW)
        with TestClient(app) as running:
            measure(running, span)
