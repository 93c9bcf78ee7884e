import pytest

import zilch
from zilch.cli.terminal.console import Terminal

GAMES = {
    "bunco": (["--set", "sets=1"], "\n", "Head table: Ada and a ghost against Biscuit and a ghost"),
    "liars-dice": ([], "\nodds 2 6\nl\n1 2\n", "that there are two 6s"),
    "martinetti": (["--set", "races=1"], "\npay\n", "Steps: 1"),
    "chicago": ([], "\nst\n", "loses a life"),
}


@pytest.mark.parametrize("game", GAMES)
def test_each_game_is_played_to_its_end_and_its_dice_check_out(command, tmp_path, game):
    settings, typed, shown = GAMES[game]
    record = tmp_path / "game.json"
    start = ["play", "Ada", "--game", game, "--bot", "rookie", "--seed", 1, "--record", record, *settings]
    outcome = command(*start, typed=typed * 400)
    result = zilch.replay(record.read_bytes()).result
    assert (outcome.status, result.over) == (0, True)
    assert shown in outcome.out
    assert command("verify", record).status == 0


def test_a_shared_keyboard_shows_no_dice_until_it_has_been_passed(command):
    out = command("play", "Ada", "Bo", "--game", "liars-dice", typed="\n\n").out
    assert "Pass the keyboard to Ada" in out
    assert "●" not in out


@pytest.mark.parametrize("ending", ["3 3", "u", "leave"])
def test_a_shared_keyboard_is_cleared_however_a_turn_ends(command, monkeypatch, ending):
    monkeypatch.setattr(Terminal, "clear", lambda terminal: terminal.say("CLEARED"))
    typed = f"\n\n\n\ntwo 3s\n\n{ending}\n"
    out = command("play", "Ada", "Bo", "Cy", "--game", "liars-dice", typed=typed).out
    assert "Ada bids two 3s." in out
    assert "CLEARED" in out.rpartition("●")[2]
