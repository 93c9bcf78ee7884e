"""Sentences of the view, the card and the demonstration, where they are easily false."""

import pytest

import zilch
from zilch.games import find_game, positions
from zilch.games.zilch.game import Zilch

from ...rigging import played, then


def needs(game):
    return {"".join(map(str, choice.keep.dice)): choice.need for choice in game.view([]).choices}


@pytest.mark.parametrize("final_round", [True, False])
def test_hot_dice_that_must_be_rolled_are_not_offered_as_a_bank(final_round):
    game = played("A enter 9000, B enter 0, A roll 111555", preset="ten-thousand", final_round=final_round)
    assert needs(game)["111555"] == "Hot dice must be rolled again"
    assert needs(game)["111"].startswith("Bank now")


def test_hot_dice_on_the_last_turn_do_not_win_yet():
    game = played("A enter 9000, B enter 10000, A roll 111555", preset="ten-thousand")
    assert needs(game)["111555"] == "Hot dice must be rolled again"
    assert needs(game)["11155"] == "Bank now to win!"


def test_a_bank_that_a_lost_bet_would_undo_is_not_called_a_win():
    script = "A enter 0, B enter 900, A bet, B bet, A enter 500, B roll 122346"
    game = played(script, bet=100, target=1000, final_round=False)
    assert needs(game) == {"1": "Not enough, once the bet is paid"}
    assert not then(game, "B keep 1, B bank").result.over


@pytest.mark.parametrize(
    ("script", "rules", "text"),
    [
        ("A enter 5500, B enter 5450", {"win_margin": 200}, "A won with 5,500!"),
        (
            "A enter 5500, B enter 5600",
            {"win_margin": 200},
            "A won with 5,500! B had 5,600, but it takes 200 more than the leader to win the final round.",
        ),
        (
            "A enter 5500, B enter 5500",
            {},
            "A won with 5,500! B had 5,500, but it takes more than the leader to win the final round.",
        ),
        (
            "A enter 4950, B enter 4950, B catch, A enter 150",
            {"final_round": False, "catch_seconds": 15},
            "A won with 5,000! B had 5,050, but the target counts only at the end of one's own turn.",
        ),
    ],
)
def test_a_win_over_as_high_a_score_is_explained(script, rules, text):
    assert played(script, target=5000, **rules).view([]).news[-1].text == text


def test_a_roll_that_scores_for_having_no_combo_is_not_called_nothing():
    view = played("A roll 223346, A keep 223346, A bank", preset="arcade", steal=True).view([])
    assert view.news[-2].text == "A kept a roll with no combo for 500."
    assert view.house[0].status == "A roll with no combo steals 250"


def test_the_view_says_why_the_last_round_cannot_be_called():
    assert played().view([]).cannot_call_last_round is None
    assert played("A leave").public_fields()["cannot_call_last_round"] == "The game is over."


@pytest.mark.parametrize("wild", range(1, 7))
def test_the_card_names_the_wild_and_its_examples_score_what_they_say(wild):
    rules = zilch.Rules.read({"wild": wild, "more_of_a_kind": "none"})
    first, *lines = Zilch.card(rules).lines
    assert first.dice == (wild,)
    assert first.value == "is wild"
    for line in lines:
        if wild in line.dice:
            assert line.value == f"{zilch.score(line.dice, rules)[0].points:,}"


@pytest.mark.parametrize(
    ("preset", "title", "taught"),
    [
        ("kids", "Zilch", ["race to 5,000", "Now the choice", "That is a zilch", "Three 5s are worth 500"]),
        ("farkle", "Farkle", ["500 in one turn to get on the board", "a farkle", "Four 4s are worth 1,000"]),
        ("ten-thousand", "10,000", ["1,000 in one turn to get in", "That is a bust", "piggyback"]),
    ],
)
def test_each_game_of_the_menu_is_taught_by_its_own_rules(preset, title, taught):
    record, captions = find_game("zilch").demonstration(preset)
    games = list(positions(record))
    assert games[-1].title == title
    assert [words for words in taught if words not in " ".join(captions)] == []
    assert ("bank it" in captions[2]) == (games[2].view([]).choices[0].cannot_bank is None)
