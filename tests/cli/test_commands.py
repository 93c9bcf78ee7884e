import json
import subprocess
import sys
from importlib.metadata import version

import pytest

from zilch.cli.main import app

from ..rigging import CASES, moves


def test_score(command):
    keeps = [([1, 1, 5], 250), ([1, 1], 200), ([1, 5], 150), ([1], 100), ([5], 50)]
    expected = {"best": 250, "keeps": [{"dice": dice, "points": points} for dice, points in keeps]}
    assert command("score", 5, 1, 1, 2, 3, 4, "--json").json == expected
    assert command("score", "⚁⚂", "--json").json == {"best": 0, "keeps": []}
    assert "1,500  3-3-3-3-4-4  three pairs" in command("score", "333344").out
    assert command("score", "5", "--set", "single five=75", "--json").json["best"] == 75


def test_what_rules_prints_is_a_rule_file_and_set_overrides_it(command, tmp_path):
    file = tmp_path / "ours.toml"
    file.write_text(command("rules", "--set", "target=3.000", "--set", "opening=350").out, encoding="utf-8")
    rules = command("rules", "--rules", file, "--set", "Opening=500", "--json").json
    assert rules["target"] == 3000
    assert rules["opening"] == 500
    assert rules["triples"][0] == 1000


def test_replay(command, tmp_path):
    file = tmp_path / "game.json"
    file.write_text(json.dumps(CASES[0]["record"]), encoding="utf-16")
    placings = {"B": 1, "D": 2, "A": 3, "E": 4, "C": 5}
    assert command("replay", file, "--json").json == {**CASES[0]["expected"], "placings": placings}
    assert command("replay", "-", typed=file.read_bytes()).out.endswith("B won.\n")
    illegal = {"players": ["A"], "moves": moves("A roll 115234, A keep 1, A keep 5")}
    assert command("replay", "-", "--json", typed=json.dumps(illegal)).refusal.startswith("move 3: ")


@pytest.mark.parametrize(
    ("arguments", "sentence"),
    [
        ("score 1234567", "1 to 6"),
        ("score 1111111", "not 7"),
        ("score", "Missing argument"),
        ("scor 1", "No such command"),
        ("rules --set target", "KEY=VALUE"),
        ("rules --rules clasic", 'the nearest is "classic"'),
        ("rules --rules missing.toml", "missing.toml cannot be read"),
        ("replay .", "cannot be read"),
        ("replay -", "The record is empty."),
        ("serve --port 99999", "--port"),
        ("serve --db sqlite:// --port 0 --host 127.0.0.1", "sqlite:///FILE"),
        ("play", "Nobody is playing"),
        ("play Ada ada", "Two players"),
        ("play Ada --bot rooky", 'the nearest is "rookie"'),
        ("play Ada --bot missing.py:bot", "no bot file"),
        ("play --resume", "no unfinished game"),
        ("play Ada --resume", "keeps its players"),
        ("play Ada --record missing/game.json", "cannot be written"),
    ],
)
def test_bad_input_exits_with_one_plain_message(command, arguments, sentence):
    outcome = command(*arguments.split())
    assert outcome.status == 2
    assert outcome.err.count("\n") == 1
    assert sentence in outcome.err


def test_scoring_loads_neither_the_server_nor_the_database():
    script = "import sys; from zilch.cli.main import run; run(['score', '1']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "zilch.games" in loaded
    assert not {"fastapi", "sqlalchemy", "uvicorn", "rich"} & set(loaded)


def test_the_version(command):
    assert command("--version").out == f"Zilch {version('zilch-dice')}\n"


@pytest.mark.parametrize("name", [registered.name for registered in app.registered_commands])
def test_help_holds_no_python_notation(command, name):
    text = command(name, "--help").out
    assert "--help" in text
    assert "[[" not in text
    assert set(text) & set("<>{}") == set()
