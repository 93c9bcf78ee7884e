import pytest

import zilch
from zilch.cli.terminal.console import Terminal

GAMES = {
    "bunco": (["--set", "sets=1"], "\n", "Head table: Ada and a ghost against Biscuit and a ghost"),
    "liars-dice": ([], "\nodds 2 6\nl\n1 2\n", "that there are two 6s"),
    "martinetti": (["--set", "races=1"], "\npay\n", "Steps: 1"),
    "chicago": ([], "\nst\n", "loses a life"),
    "dudo": (["--bot", "reckless", "--set", "dice_each=3"], "\nl\n1 2\n", "calza, exactly"),
    "martinetti --rules centennial": ([], "\nt\nt\nt\nd\n", "is done, and passes the dice"),
    "chicago --rules coasters": ([], "\nst\n", "is the last one in, and loses"),
}


@pytest.mark.sampled(every=2)
@pytest.mark.parametrize("game", GAMES)
def test_each_game_is_played_to_its_end_and_its_dice_check_out(command, tmp_path, game):
    settings, typed, shown = GAMES[game]
    record = tmp_path / "game.json"
    start = [
        "play",
        "Ada",
        "--game",
        *game.split(),
        "--bot",
        "rookie",
        "--seed",
        1,
        "--record",
        record,
        *settings,
    ]
    outcome = command(*start, typed=typed * 400)
    result = zilch.replay(record.read_bytes()).result
    assert outcome.status == 0
    assert result.over
    assert shown in outcome.out
    assert command("verify", record).status == 0


def test_a_shared_keyboard_shows_no_dice_until_it_has_been_passed(command):
    out = command("play", "Ada", "Bo", "--game", "liars-dice", typed="\n\n").out
    assert "Pass the keyboard to Ada" in out
    assert "●" not in out


@pytest.mark.parametrize(("answer", "is_called"), [("y", True), ("", False)])
def test_on_a_shared_keyboard_calza_shows_the_callers_dice_first(command, monkeypatch, answer, is_called):
    monkeypatch.setattr(Terminal, "clear", lambda terminal: terminal.say("CLEARED"))
    out = command("play", "Ada", "Bo", "Cy", "--game", "dudo", typed=f"\n\n\n\n2 3\ncy\n\n{answer}\n").out
    before, _, after = out.partition("Pass the keyboard to Cy")
    assert "CLEARED" in before.rpartition("●")[2]
    assert "CLEARED" in after.rpartition("●")[2]
    assert ("Cy called calza on two 3s" in after) == is_called


@pytest.mark.parametrize("ending", ["3 3", "u", "leave"])
def test_a_shared_keyboard_is_cleared_however_a_turn_ends(command, monkeypatch, ending):
    monkeypatch.setattr(Terminal, "clear", lambda terminal: terminal.say("CLEARED"))
    typed = f"\n\n\n\ntwo 3s\n\n{ending}\n"
    out = command("play", "Ada", "Bo", "Cy", "--game", "liars-dice", typed=typed).out
    assert "Ada bids two 3s." in out
    assert "CLEARED" in out.rpartition("●")[2]


def test_bunco_with_real_dice_is_reported_mended_and_resumed(command):
    start = ["play", *"ABCDEF", "--game", "bunco", "--real-dice", "--rules", "quick"]
    lines = ",bunco zed,fix 1 a 5,?,bunco e,bunco d,not bunco d,lost d,not won e,won d,r,1,cards,"
    out = command(*start, "--set", "traveling_die=true", typed=lines.replace(",", "\n")).out
    for line in (
        "Head table, who won: [1] A and C, [2] B and a ghost? (or bunco NAME, [r]ing)",
        "Type 1 or 2",
        'Nobody called "zed"',
        "Table 2 took back D's Bunco.",
        "Table 2 took back the win of E and a ghost.",
        "The bell!",
        "Head table: A and D against C and F",
        "E has the traveling die.",
        "E: 0 won, 1 lost, 1 Bunco",
    ):
        assert line in out
    assert "zilch," not in out
    out = command("play", "--resume", typed="1\n" * 10 + "u\n2\n\n").out
    assert out.count("Enter ends it; u mends a slip.") == 2
    assert "Traveling die: E, held it last" in out


@pytest.mark.parametrize("preset", ["centennial", "coasters", "greed"])
def test_a_preset_of_one_game_names_that_game(command, preset):
    assert f'preset = "{preset}"' in command("rules", "--game", preset).out


@pytest.mark.parametrize(
    ("option", "name", "advice"),
    [
        ("--rules", "dudo", "play it with --game dudo"),
        ("--game", "perudo", 'the nearest is "dudo"'),
        ("--game", "classic", 'no game called "classic"'),
    ],
)
def test_a_game_asked_for_in_the_wrong_way_is_pointed_to(command, option, name, advice):
    assert advice in command("play", "Ada", option, name).err
