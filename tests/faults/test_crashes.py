"""Servers are killed and the database crashes, while people play on."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from random import Random

import httpx
import pytest

import zilch
from zilch.games.verify import verify

from ..databases import Postgres

TABLES = 4
SECONDS_TO_COME_BACK = 60


class Table:
    """Plays game after game, repeats each request until it is answered, and keeps every answer."""

    def __init__(self, servers, seed):
        self.servers, self.source, self.token = servers, Random(seed), None
        self.answered, self.failures = {}, 0

    def ask(self, path, body=None):
        give_up_at = time.monotonic() + SECONDS_TO_COME_BACK
        while time.monotonic() < give_up_at:
            with suppress(httpx.TransportError):
                answer = self.servers.ask(
                    self.source.choice([*self.servers.addresses]), path, body, self.token
                )
                if answer.status_code not in (429, 503):
                    assert answer.status_code in (200, 201, 409), answer.text
                    return answer.json()
            self.failures += 1
            time.sleep(0.02)
        raise AssertionError("No server came back.")

    def play(self, stopping):
        while not stopping.is_set():
            players = [{"name": "A"}, {"name": "B"}, {"name": "M", "bot": "reckless"}]
            made = self.ask("/api/games", {"rules": {"target": 1000}, "players": players})
            self.token, path = made["token"], f"/api/games/{made['id']}"
            answers = self.answered[path] = []
            while not (view := self.ask(path))["over"]:
                assert not answers or view["seq"] > answers[-1][0]
                if not view["legal"]:
                    self.ask(f"{path}/skip", {})
                    continue
                move, entropy = view["legal"][-1], self.source.randbytes(8).hex()
                after = self.ask(f"{path}/moves", {"seq": view["seq"], "moves": [move], "entropy": entropy})
                # A repeat is stale if the first try was stored but its answer lost.
                answers.append((view["seq"], move, after.get("roll")))

    def check(self):
        for path, answers in self.answered.items():
            record = zilch.Record.read(self.ask(f"{path}/record"))
            assert verify(record).verified
            by_people = [seq for seq, move in enumerate(record.moves) if move.by != "M"]
            assert by_people == [seq for seq, _, _ in answers]
            for seq, move, roll in answers:
                stored = record.moves[seq]
                assert stored.by == move["by"]
                assert stored.do == move["do"]
                if roll and stored.do == "roll":
                    assert list(stored.dice) == [die["face"] for die in roll["dice"]]
        return sum(map(len, self.answered.values()))


def wait_for_play(tables):
    def moves():
        return sum(len(answers) for table in tables for answers in list(table.answered.values()))

    before, give_up_at = moves(), time.monotonic() + SECONDS_TO_COME_BACK
    while moves() < before + 2 * TABLES:
        assert time.monotonic() < give_up_at, "Nobody is playing."
        time.sleep(0.02)


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
@pytest.mark.sampled(every=2)
def test_no_answered_move_is_lost_or_played_twice(servers, request, tmp_path, kind):
    kills, source, stopping = (
        100 if request.config.getoption("--thorough") else 2,
        Random(1),
        threading.Event(),
    )
    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres()) if kind == "postgres" else None
        database = postgres.new_database() if postgres else tmp_path / "games.db"
        for place in range(2 if postgres else 1):
            servers.start(place, database)
        tables = [Table(servers, seed) for seed in range(TABLES)]
        with ThreadPoolExecutor(TABLES) as threads:
            plays = [threads.submit(table.play, stopping) for table in tables]
            try:
                for kill in range(kills):
                    wait_for_play(tables)
                    time.sleep(source.uniform(0, 0.3))
                    if postgres and kill % 5 == 0:
                        postgres.crash()
                        postgres.start()
                        time.sleep(source.uniform(0.1, 0.3))
                    servers.kill(place := source.choice([*servers.processes]))
                    servers.start(place, database)
            finally:
                stopping.set()
        for play in plays:
            play.result()
        moves, failures = sum(table.check() for table in tables), sum(table.failures for table in tables)
    print(f"{kills} kills, {moves} moves in {sum(len(table.answered) for table in tables)} games")
    assert moves > kills
    assert failures >= kills
