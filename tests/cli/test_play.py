import json

import pytest

import zilch

from ..rigging import moves

SEED = 246446  # Its first roll is 5-3-3-4-5-1.
TURNS = "r\nb\n" * 100


@pytest.fixture
def record(tmp_path):
    return tmp_path / "game.json"


def test_a_whole_game_against_bots(command, record):
    bots = ["--bot", "rookie", "--bot", "rookie"]
    outcome = command(
        "play", "Ada", *bots, "--set", "target=2000", "--seed", SEED, "--record", record, typed=TURNS
    )
    result = zilch.replay(record.read_bytes()).result
    assert outcome.status == 0
    assert result.over is True
    assert list(result.scores) == ["Ada", "Biscuit", "Biscuit 2"]
    for shown in (
        "│ ●   ● │",
        "Biscuit kept",
        "Biscuit 2 banked",
        f"{result.winners[0]} won with",
        "Best turn",
    ):
        assert shown in outcome.out


def test_a_game_resumed_in_mid_turn_is_the_game_that_it_would_have_been(command, record):
    start = ["play", "Ada", "--bot", "reckless", "--seed", SEED, "--set", "target=2000", "--record", record]
    command(*start, typed=TURNS)
    in_one_go = record.read_text()
    assert "The game is saved" in command(*start, typed=TURNS[:2]).out
    assert record.read_text() != in_one_go
    command("play", "--resume", "--record", record, typed=TURNS[2:])
    assert record.read_text() == in_one_go


def test_typed_keeps_mistakes_and_table_commands(command, record):
    typed = "\n3\nwhat\n⚄⚄ b\nu\n1, 5\nbank\n?\nc\ns\nleave cy\nlast\nq\nr\n"
    out = command("play", "Ada", "Bo", "Cy", "--seed", SEED, "--record", record, typed=typed).out
    expected = moves("Ada roll 533451, Ada keep 15, Ada bank, Cy leave, Bo last_round")
    assert json.loads(record.read_text())["moves"] == expected
    for shown in ("Every kept die must score", '"what" is not a move', "Taken back.", "Three pairs", "+150"):
        assert shown in out


def test_it_asks_for_what_is_not_given(command, record):
    out = command("play", "--record", record, typed="Ada, ada\nAda\nblaze?\nreckless\n").out
    assert "Two players are called" in out
    assert json.loads(record.read_text())["bots"] == {"Blaze": "reckless"}


def test_names_stay_text(command):
    out = command("play", "[red]A[/x]", ":smile:", "--seed", SEED, typed="r\nb\ns\n\x1b[2J\n").out
    assert "[red]A[/x] banked 200." in out
    assert ":smile:" in out
    assert "\x1b" not in out


@pytest.mark.parametrize(
    ("body", "sentence"),
    [
        ("return 1 / 0", "failed: ZeroDivisionError"),
        ("return None", "A move should be"),
        ("return {'by': view.turn, 'do': 'bank'}", "made a bad move: There is nothing to bank"),
        ("return {'by': view.turn, 'do': 'roll', 'dice': [1] * 6}", "The table throws the dice"),
        ("return {'by': 'other', 'do': 'leave'}", "It moved for other"),
    ],
)
def test_an_own_bot_that_goes_wrong_can_be_mended_and_resumed(command, tmp_path, body, sentence):
    file = tmp_path / "bots.py"
    file.write_text(f"def mine(view):\n    {body}\nother = mine")
    bots = ["--bot", f"{file}:mine", "--bot", f"{file}:other"]
    outcome = command("play", *bots, "--set", "target=500", "--seed", SEED)
    assert outcome.status == 2
    assert sentence in outcome.err
    file.write_text("def mine(view):\n    return view['legal'][-1]\nother = mine")
    assert " won with " in command("play", "--resume", *bots).out


@pytest.mark.parametrize(
    ("options", "typed", "expected"),
    [
        ("--set double_down=total", "double down\nr\nb", "Ada double_down, Ada roll, Ada keep, Ada bank"),
        (
            "--set sniper=on",
            "call\ncall 1\nr\n1 call 3X2\nr",
            "Ada call, Ada roll, Ada keep, Ada call, Ada roll",
        ),
        ("--set sabotage=on", "r\n2\n5", "Ada roll, Bo sabotage"),
        (
            "--set sabotage=on",
            "r\nnever\nb\nr\n\nb",
            "Ada roll, Ada keep, Ada bank, Bo roll, Bo keep, Bo bank",
        ),
        ("--set bet=100", "y\nbet\nr", "Bo bet, Ada bet, Ada roll"),
        ("--set bet=100", "\nr", "Ada roll"),
        ("--rules teen", "p\n\ncatch Bo\ntimeout\nr", "Ada roll"),
        ("", "double\ncall 1\nsabotage 1", ""),
    ],
)
def test_house_rules_by_typing(command, record, options, typed, expected):
    command("play", "Ada,Bo", *options.split(), "--seed", SEED, "--record", record, typed=typed + "\n")
    assert (
        ", ".join(f"{move['by']} {move['do']}" for move in json.loads(record.read_text())["moves"])
        == expected
    )


def test_piggyback_in_teams_under_the_games_own_name(command, record):
    seating = ["--team", "Red=Ada,Cy", "--team", "Blue=Bo"]
    typed = "r\nb\nr\nb\npig\n"
    out = command(
        "play",
        *seating,
        "--game",
        "10,000",
        "--set",
        "opening=0",
        "--seed",
        1,
        "--record",
        record,
        typed=typed,
    ).out
    assert "10,000! The target is 10,000." in out
    assert "Cy piggybacked on 50." in out


@pytest.mark.parametrize("preset", zilch.Rules.presets)
@pytest.mark.sampled(every=3)
def test_bots_finish_every_preset(command, preset):
    bots = ["--bot", "reckless", "--bot", "cautious", "--bot", "rookie"]
    assert " won with " in command("play", *bots, "--rules", preset, "--set", "target=2000", "--seed", 2).out
