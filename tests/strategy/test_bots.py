from random import Random

import pytest
from hypothesis import given

import zilch
from zilch.strategy.bots import BOTS

from ..games.zilch.random_play import MOST_MOVES, new_games
from ..rigging import LoadedDice, move, played, thrown

PLAY = {name: character.play for name, character in BOTS["zilch"].items() if not character.solves}


def choice_of(bot, script, players="AB", **rules):
    game = played(script, players, **rules)
    return PLAY[bot](game.view([game.result.turn])).model_dump(mode="json")


def play_out(game, bots, dice):
    """Those who are not on turn get their chance first."""
    for _ in range(MOST_MOVES):
        if game.result.over:
            return game
        able = sorted({legal.by for legal in game.legal_moves()}, key=lambda by: (by == game.result.turn, by))
        chosen = next(filter(None, (bots[by](game.view([by])) for by in able)))
        game = game.apply(thrown(game, chosen, dice))
    raise AssertionError("The bots stalled.")


def share_of_wins(one, other, games=120):
    dice, bots = LoadedDice(1), {"A": one, "B": other}
    starts = [played(players=order, target=4000) for order in ("AB", "BA")] * (games // 2)
    return sum(play_out(game, bots, dice).result.winners == ("A",) for game in starts) / games


@pytest.mark.parametrize("bot", ["cautious", "reckless"])
def test_the_others_beat_the_rookie(bot):
    assert share_of_wins(PLAY[bot], PLAY["rookie"]) > 0.65


def test_a_child_can_beat_the_rookie():
    whim = Random(1)

    def child(view):
        """Never changes the keep, and rolls on at a whim."""
        choice = view.choices[0]
        rolls = choice.cannot_bank or whim.random() < 0.25
        return choice.keep or zilch.Move(by=view.turn, do="roll" if rolls else "bank")

    assert share_of_wins(child, PLAY["rookie"], games=200) > 0.55


@pytest.mark.parametrize("bot", PLAY)
@pytest.mark.parametrize(
    "script",
    [
        "A roll 222534, A keep 2225, A roll 11",
        "A roll 111134, A keep 1111, A roll 11",
        "A enter 0, B enter 10000, A roll 222534, A keep 2225, A roll 11",
        "A enter 9900, B enter 10000, A roll 222534, A keep 2225, A roll 11",
    ],
)
def test_a_bot_whose_last_two_dice_are_ones_keeps_both(bot, script):
    assert choice_of(bot, script) == move("A keep 11")


@pytest.mark.parametrize("bot", ["cautious", "reckless"])
@pytest.mark.parametrize(
    ("script", "rules", "expected"),
    [
        ("A enter 8900, B enter 10000, A roll 111523, A keep 1115", {}, "A roll"),
        ("A enter 9000, B enter 10000, A roll 111234, A keep 111", {}, "A roll"),
        ("A enter 9100, B enter 10000, A roll 111234, A keep 111", {"win_margin": 200}, "A roll"),
        ("A enter 9950, B enter 10000, A roll 122346, A keep 1", {}, "A bank"),
        ("A enter 9900, B enter 10000, A roll 152236", {}, "A keep 15"),
        ("A enter 2000, A last_round, B roll 111523, B keep 1115", {}, "B roll"),
        ("A enter 0, B enter 10000, A roll 152236", {"final_single_roll": True}, "A keep 15"),
    ],
)
def test_they_know_what_the_final_round_needs(bot, script, rules, expected):
    assert choice_of(bot, script, **rules) == move(expected)


@pytest.mark.parametrize("bot", ["cautious", "reckless"])
@pytest.mark.parametrize(
    ("script", "rules", "expected"),
    [
        ("A enter 4900, B enter 0, A roll 15523", {"preset": "five-thousand"}, "A keep 1"),
        ("A enter 4900, B enter 0, A roll 52334, A keep 5", {"preset": "five-thousand"}, "A roll"),
        ("A enter 3850, B enter 0, A roll 11123, A keep 111", {"preset": "five-thousand"}, "A bank"),
        ("A enter 0, B enter 9900, A enter 0, B roll 123346, B keep 1", {"equal_turns": True}, "B bank"),
        ("A enter 2000, B roll 111523, B keep 1115", {"rounds": 1}, "B roll"),
    ],
)
def test_they_know_how_other_families_games_end(bot, script, rules, expected):
    assert choice_of(bot, script, **rules) == move(expected)


def test_their_habits_differ():
    script = "A roll 555234, A keep 555"
    assert choice_of("cautious", script) == move("A bank")
    assert choice_of("reckless", script) == move("A roll")


@given(new_games())
def test_bots_never_stall(start):
    game, source = start
    bots = {player: source.choice(list(PLAY.values())) for player in game.playing}
    assert play_out(game, bots, LoadedDice(source.random())).result.winners


@pytest.mark.parametrize("bot", PLAY)
def test_a_bot_creeps_up_on_an_exact_finish_that_no_turn_could_make(bot):
    game = played("A enter 9960, B enter 9960", exact_finish=True, single_five=1)
    assert play_out(game, {"A": PLAY[bot], "B": PLAY[bot]}, LoadedDice()).view(()).round < 150


@pytest.mark.parametrize("bot", PLAY)
def test_a_bot_banks_even_where_no_roll_can_zilch(bot):
    game = played(single_one=0, single_five=0, triples=[0] * 6, nothing=500)
    assert play_out(game, {"A": PLAY[bot], "B": PLAY[bot]}, LoadedDice()).result.winners


@pytest.mark.parametrize(
    ("bot", "script", "rules", "expected"),
    [
        ("cautious", "", {"double_down": "total"}, "A double_down"),
        ("reckless", "A enter 5000, B enter 0", {"double_down": "total"}, "A roll"),
        ("cautious", "A enter 5000, B enter 10000", {"double_down": "total"}, "A double_down"),
        ("cautious", "A enter 50, B roll 111234, B keep 111, B bank", {"piggyback": True}, "A piggyback"),
        ("reckless", "A enter 50, B roll 222155, B keep 22255, B bank", {"piggyback": True}, "A roll"),
        ("reckless", "", {"bet": 100}, "A bet"),
        ("cautious", "", {"bet": 100}, "A roll"),
        ("cautious", "", {"sniper": True}, "A roll"),
        (
            "cautious",
            "A enter 7000, B enter 9950, A enter 50, B enter 50",
            {"sniper": True},
            "A call three-pairs",
        ),
        (
            "cautious",
            "A enter 0, B roll 222346, B keep 222, B bank, A roll 222146",
            {"steal": True},
            "A keep 1222",
        ),
    ],
)
def test_house_rules_on_turn(bot, script, rules, expected):
    assert choice_of(bot, script, **rules) == move(expected)


@pytest.mark.parametrize(("roll", "expected"), [("123456", "B sabotage 1"), ("115234", None)])
@pytest.mark.parametrize("bot", PLAY)
def test_a_sabotage_is_saved_for_a_roll_that_it_can_ruin(bot, roll, expected):
    chosen = PLAY[bot](played(f"A roll {roll}", sabotage=True).view(["B"]))
    assert (chosen and chosen.model_dump(mode="json")) == (expected and move(expected))
