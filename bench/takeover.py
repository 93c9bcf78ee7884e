"""How long a table of bots stands still when its process is killed. Run with .venv/bin/python."""

import os
import sys
import tempfile
import time
from pathlib import Path

import httpx

sys.path.append(str(Path(__file__).parent.parent))
from tests.databases import Postgres
from tests.processes import served

KILLS = 10
BOTS = {"players": [{"name": "A", "bot": "cautious"}, {"name": "B", "bot": "reckless"}]}


def seconds_until_a_move(options: list[str], survivor: httpx.Client) -> float:
    with served(*options) as (_, address):
        made = httpx.post(f"{address}/api/games", json=BOTS, trust_env=False).json()
    killed_at, headers = time.perf_counter(), {"Authorization": f"Bearer {made['token']}"}

    def seq() -> int:
        return survivor.get(f"/api/games/{made['id']}", headers=headers).json()["seq"]

    before = seq()
    while seq() == before and time.perf_counter() < killed_at + 30:
        time.sleep(0.05)
    return time.perf_counter() - killed_at


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["ZILCH_HOME"], Postgres(syncs=True) as postgres:
        options = ["--port", "0", "--no-browser", "--db", postgres.new_database()]
        with served(*options) as (_, address), httpx.Client(base_url=address, trust_env=False) as survivor:
            times = [seconds_until_a_move(options, survivor) for _ in range(KILLS)]
    print(f"After {KILLS} kills, the next move came in {min(times):.1f} to {max(times):.1f} s (goal 10).")
