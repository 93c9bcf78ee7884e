"""The pocket edition's coach, which has no Numba. Its solutions are shipped or borrowed."""

import asyncio
import json
import subprocess
import sys
from collections import OrderedDict
from functools import cache

import pytest

import zilch
from zilch.pocket import coach as pocket
from zilch.strategy.bots import BOTS
from zilch.strategy.coach import desk
from zilch.strategy.coach.card import strategy_of
from zilch.strategy.coach.position import Question, answer
from zilch.strategy.coach.review import review_of
from zilch.strategy.solver import background
from zilch.strategy.solver.borrowed import borrow
from zilch.strategy.solver.presets import covers, nearest_first, shipped
from zilch.strategy.solver.shipped import Shipped, Tables
from zilch.strategy.solver.solution import Solution
from zilch.strategy.solver.steps import at_once

from ..rigging import ROOT, moves, played

CLASSIC = zilch.Rules.read("classic")
POSITIONS = [("11523", [0, 0], 0, 1, 1), ("523", [1000, 2000], 300, 2, 4), ("1346", [1500, 2900, 500], 900)]

UNCOMPILED = """
import asyncio, json, pathlib, sys

sys.modules.update(dict.fromkeys(["numba", "llvmlite", "platformdirs", "subprocess"]))
import zilch
from zilch.pocket.coach import Coach
from zilch.strategy import bots
from zilch.strategy.coach import desk

assert not {"numpy", "zilch.games.bunco"} & set(sys.modules)
folder, (keys, positions, record) = pathlib.Path(sys.argv[1]), json.load(sys.stdin)

async def fetch(name):
    return (folder / name).read_bytes()

async def main():
    Coach(fetch, lambda: asyncio.sleep(0)).solve(zilch.Rules.read(keys))
    await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

asyncio.run(main())
said = [desk.advise(keys, desk.Question(*position)) for position in positions]
said += [desk.strategy(keys), desk.review(zilch.Record.read(record))]
print(json.dumps([one.model_dump(mode="json") for one in said]))
"""


@cache
def file(name):
    return Tables.of(Solution(shipped()[name])).write()


def uncompiled(keys, folder):
    """The advice on each position, the strategy card and a review; and the same from the real solver."""
    rules = zilch.Rules.read(keys)
    name, solution = nearest_first(rules)[0], Solution(rules)
    (folder / name).write_bytes(file(name))
    sixth = "4" * (rules.dice - 5)
    script = f"A roll 22336{sixth}, B roll 11152{sixth}, B keep 1115, B roll 2{sixth}, A roll 15523{sixth}"
    record = played(**keys).record(moves(script))
    asked = json.dumps([keys, POSITIONS, json.loads(record.to_json())])
    command = [sys.executable, "-c", UNCOMPILED, folder]
    done = subprocess.run(command, input=asked, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    real = [answer(rules, Question(*position), lambda _: solution) for position in POSITIONS]
    real += [strategy_of(solution), review_of(solution, record)]
    return json.loads(done.stdout), [one.model_dump(mode="json") for one in real]


def chances(advice):
    return {option["label"]: option["win"] for option in advice["options"]}


@pytest.mark.parametrize(
    "keys",
    [
        {"preset": "teen"},
        {"target": 4020},
        {"preset": "farkle", "target": 5000},
        {"preset": "five-thousand"},
        {"preset": "greed"},
    ],
)
@pytest.mark.sampled(every=3)
def test_uncompiled_advice_on_a_preset_is_the_solvers_own(keys, tmp_path):
    (*advice, card, review), (*real_advice, real_card, real_review) = uncompiled(keys, tmp_path)
    assert [one["exact"] for one in advice] == [True, True, False]
    for one, real in zip(advice, real_advice, strict=True):
        assert chances(one) == pytest.approx(chances(real), abs=1e-9)
        assert one["why"] == real["why"]
    assert card["exact"]
    assert card["lines"] == real_card["lines"]
    assert review["exact"]
    assert review["steps"][-1]["chances"] == pytest.approx(real_review["steps"][-1]["chances"], abs=1e-9)


@pytest.mark.parametrize("keys", [{"target": 7500, "opening": 500}, {"target": 4000, "three_pairs": 500}])
def test_other_rules_get_a_close_estimate_that_is_called_one(keys, tmp_path):
    (*advice, card, review), (*real_advice, real_card, _) = uncompiled(keys, tmp_path)
    for one in (*advice, card, review):
        assert not one["exact"]
    assert card["doubt"] == "they are adapted from a game with other rules"
    for one, real in zip(advice, real_advice, strict=True):
        assert chances(one) == pytest.approx(chances(real), abs=0.015)
    assert card["points_per_turn"] == pytest.approx(real_card["points_per_turn"])


def test_uncompiled_advice_under_limited_rounds_is_the_solvers_estimate(tmp_path):
    (*advice, card, _), (*real_advice, real_card, _) = uncompiled(
        {"preset": "ten-turns", "rounds": 6}, tmp_path
    )
    for one, real in zip(advice, real_advice, strict=True):
        assert chances(one) == pytest.approx(chances(real), abs=1e-9)
    assert (card["lines"], card["doubt"]) == (real_card["lines"], real_card["doubt"])


@pytest.mark.parametrize(
    "keys",
    [
        {"equal_turns": True, "confirm": True},
        {"instant_win": ["4x1"], "add_to_set": True},
        {"preset": "greed", "rounds": 6},
        {"preset": "greed", "exact_finish": True},
    ],
    ids=str,
)
def test_other_families_rules_can_be_estimated_from_a_shipped_file(keys):
    rules = zilch.Rules.read({**keys, "target": 3000})
    name = nearest_first(rules)[0]
    estimate = at_once(borrow(rules, Shipped(shipped()[name], Tables.read(file(name)))))
    for position in [*POSITIONS, ("15234", [2700, 2900], 0, 2, 5)]:
        said, real = (
            answer(rules, Question(*position), of) for of in (lambda _: estimate, background.solved)
        )
        assert said.options[0].win == pytest.approx(real.options[0].win, abs=0.06)


def test_whatever_set_up_offers_has_a_file():
    offered = [{"preset": name} for name in zilch.Rules.presets]
    offered += [{"preset": "tavern", "target": 2000}, {"preset": "lucky-number", "wild": 5, "target": 5000}]
    offered += [{"preset": "lucky-number", "wild": 6}, {"steal": True, "turn_seconds": 20}]
    for rules in map(zilch.Rules.read, offered):
        assert covers(shipped()[nearest_first(rules)[0]], rules)
    assert nearest_first(zilch.Rules.read("teen"))[0] == "classic-10000.npz"


def test_the_build_step_writes_the_files_that_are_fetched(tmp_path):
    skips = [f"--skip={name}" for name in zilch.Rules.presets if name != "kids"]
    command = [sys.executable, "scripts/solve_presets.py", tmp_path / "solved", *skips]
    subprocess.run(command, cwd=ROOT, capture_output=True, timeout=120, check=True)
    (written,) = (tmp_path / "solved").iterdir()
    assert written.name == nearest_first(zilch.Rules.read("kids"))[0]
    assert Tables.read(written.read_bytes()).points.per_turn == pytest.approx(446.571, abs=5e-4)


class Device:
    """It keeps what it has fetched."""

    def __init__(self):
        self.online, self.kept, self.now, self.fetches = False, {}, 0, 0
        self.coach = pocket.Coach(self.fetch, self.load_numpy)

    async def load_numpy(self):
        if not self.online and not self.kept:
            raise OSError

    async def fetch(self, name):
        self.fetches += 1
        if self.online:
            self.kept[name] = file(name)
        if name not in self.kept:
            raise OSError
        return self.kept[name]

    def poll(self, rules=CLASSIC, after=0.4):
        """As the page does. Whatever that starts is done before the next."""

        async def ask():
            self.coach.solve(rules)
            try:
                return desk.advise(rules, Question(*POSITIONS[0]))
            finally:
                await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

        self.now += after
        try:
            return asyncio.run(ask())
        except zilch.ZilchError as error:
            return "thinking" if isinstance(error, desk.Thinking) else str(error)


@pytest.fixture
def device(monkeypatch):
    device = Device()
    monkeypatch.setattr(background, "_solved", OrderedDict())
    monkeypatch.setattr(pocket, "monotonic", lambda: device.now)
    return device


def test_offline_the_coach_says_what_it_needs_and_tries_again(device):
    assert device.poll() == "thinking"
    assert device.poll() == pocket.NEEDS_INTERNET
    assert BOTS["zilch"]["perfect"].play(played("A roll 115234").view(["A"])).do == "keep"
    assert device.poll(after=60) == "thinking"
    assert device.poll() == pocket.NEEDS_INTERNET
    device.online = True
    assert device.poll(after=60) == "thinking"
    assert device.poll().exact
    assert device.poll(after=60).exact
    assert device.fetches == 1


def test_a_kept_file_stands_in_until_the_network_is_back(device):
    name = "farkle-5000.npz"
    device.kept[name] = file(name)
    assert device.poll() == "thinking"
    estimate = device.poll()
    assert not estimate.exact
    device.online = True
    assert device.poll() == estimate
    exact = device.poll()
    assert exact.exact
    assert estimate.options[0].win == pytest.approx(exact.options[0].win, abs=0.01)


@pytest.mark.parametrize("damage", [b"", b"<html>Log in to this Wi-Fi</html>", None])
def test_a_damaged_file_is_as_good_as_missing(device, damage):
    name = "classic-10000.npz"
    device.kept[name] = file(name)[:-100] if damage is None else damage
    assert device.poll() == "thinking"
    assert device.poll() == pocket.NEEDS_INTERNET


def test_a_move_need_not_wait_for_an_estimate(device, monkeypatch):
    monkeypatch.setattr(pocket, "_SECONDS_AT_A_TIME", -1)
    device.online, rules = True, zilch.Rules.read({"straight": 1000})

    async def chances_to_move():
        device.coach.solve(rules)
        for count in range(100_000):
            if background.if_solved(rules):
                return count
            await asyncio.sleep(0)
        return 0

    assert asyncio.run(chances_to_move()) > 20
