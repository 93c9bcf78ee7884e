"""What the terminal says around a move."""

import re
from random import Random

import pytest

from zilch.cli.terminal.console import Terminal


def captions(out, player):
    """The words under each of this player's rolls."""
    return " ".join(re.findall(rf"{player} rolled .*\n(?:[╭│╰].*\n){{5}}(.*)\n", out))


def test_only_a_persons_dice_are_marked_to_keep(command):
    out = command("play", "Ada", "--bot", "cautious", "--seed", 3, typed="r\nb\n" * 4).out
    assert "keep" in captions(out, "Ada")
    assert "scores" in captions(out, "Mabel")
    assert "keep" not in captions(out, "Mabel")


def test_one_real_die_is_asked_for_as_one(command):
    out = command("play", "Ada", "Bo", "--real-dice", typed="r\n111552\nr\n3\n").out
    assert "What do the 6 dice show?" in out
    assert "What does the die show?" in out


def test_a_bid_that_cannot_be_beaten_leaves_only_the_call(command):
    out = command("play", "Ada", "Bo", "--game", "liars-dice", typed="\n\n\n10 6\n\n").out
    assert "Bo, of 10 dice: no bid is higher than ten 6s, so call [l]iar?" in out


@pytest.mark.parametrize(
    "rules",
    [
        "--rules cutthroat --set bet=100 --set final_single_roll=true",
        "--rules ten-thousand --set double_down=turn --set catch_seconds=15",
        "--rules arcade --set sabotage=true --set turn_seconds=30",
    ],
)
def test_a_table_refuses_nothing_that_its_prompts_offer(command, monkeypatch, rules):
    """Beside the game's own refusals, a table has clocks and pauses."""
    source, offered, refused = Random(1), [], []

    def say(terminal, what="", style=None):
        offered.extend(re.findall(r"Or type: (double|piggyback|catch|timeout)", str(what)))
        if style == "red" and " cost " not in what:
            refused.append(what)

    def ask(terminal, prompt):
        answers = [*offered, *re.findall(r"\[(\w+)\]", prompt) * 3, *re.findall(r"Type (y);", prompt)]
        offered.clear()
        return source.choice([*answers, ""] if "Enter passes" in prompt else answers)

    monkeypatch.setattr(Terminal, "say", say)
    monkeypatch.setattr(Terminal, "ask", ask)
    outcome = command("play", "Ada", "Bo", *rules.split(), "--set", "target=1500", "--seed", 1)
    assert outcome.status == 0
    assert refused == []


def test_faces_in_place_of_a_total_are_the_first_roll_and_an_open_set_is_named(command):
    rules = ["--set", "dice=5", "--set", "add_to_set=true"]
    out = command("play", "Ada", "Bo", "--real-dice", *rules, typed="4 4 4 2 3\nr\n42\nb\n1 500\n").out
    assert "Ada rolled 4-4-4-2-3." in out
    assert "Set to add to: three 4s" in out
    assert "Ada banked 800." in out
    assert "Bo banked 1,500." in out


def test_enter_in_place_of_a_bid_asks_for_one(command):
    out = command("play", "Ada", "--game", "dudo", "--bot", "rookie", typed="\n\n").out
    assert "Type a bid as how many and which face" in out
