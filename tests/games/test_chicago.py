from functools import partial

import pytest

from ..rigging import played, refusal, then

chicago = partial(played, game="chicago")


@pytest.mark.parametrize(("dice", "total"), [("162", 162), ("116", 260), ("223", 7), ("666", 180)])
def test_ones_and_sixes_count_most(dice, total):
    assert chicago(f"A roll {dice}").view([]).total == total


def test_nobody_rolls_more_often_than_the_leader_and_the_lowest_leads():
    game = chicago("A roll 134, A hold 1, A roll 62, A stand, B roll 223, B roll 234", "ABC")
    assert game.up == ("C",)
    assert game.view([]).to_beat.total == 9
    game = then(game, "C roll 166, C stand")
    assert game.result.scores == {"A": 3, "B": 2, "C": 3}
    assert game.up == ("B",)
    assert game.view([]).rolls_allowed == 3


@pytest.mark.parametrize(
    ("script", "places"),
    [
        ("A roll 612", (1,)),
        ("A roll 623, A hold 6, A roll 41", (0, 2)),
        ("A roll 663, A flip, A roll 54", (0,)),
        ("A roll 612, A stand", ()),
    ],
)
def test_the_usual_hold_is_the_ones_and_what_was_held_before(script, places):
    assert chicago(script).view([]).usual_hold == places


@pytest.mark.parametrize(("dice", "is_lowest"), [("223", True), ("225", True), ("235", False)])
def test_the_view_says_whether_standing_would_be_lowest(dice, is_lowest):
    game = chicago(f"A roll 234, A roll 234, A stand, B roll {dice}")
    assert game.view([]).is_lowest == is_lowest
    assert then(game, "B stand").result.scores["B"] == 3 - is_lowest


def test_a_tie_goes_against_whoever_rolled_later():
    assert chicago("A roll 234, A stand, B roll 225").result.scores == {"A": 3, "B": 2}


@pytest.mark.parametrize(
    ("script", "total"), [("663, A flip, A roll 54", 109), ("666, A flip, A roll 2", 202)]
)
def test_sixes_turn_into_ones(script, total):
    assert chicago(f"A roll {script}").view([]).total == total


@pytest.mark.parametrize(
    ("script", "rule"),
    [
        ("A roll 623, A hold 6, A roll 62, A flip", "6s of one roll"),
        ("A roll 663, A flip, A stand", "must be rolled"),
        ("A roll 623, A hold 1", "lying there"),
        ("A roll 623, A hold 236", "to keep all three, stand"),
        ("A roll 623, A hold 6, A roll 123", "of 2 dice, not 3"),
        ("A stand", "Roll first"),
        ("A roll 234, A stand, B roll 662, B flip", "It is A's turn"),
    ],
)
def test_an_illegal_move_is_told_the_rule(script, rule):
    assert rule in refusal(chicago(), script)


def test_a_chicago_ends_the_round_at_once():
    game = chicago("A roll 234, A stand, B roll 111", "ABC")
    assert game.result.scores == {"A": 2, "B": 3, "C": 2}
    assert game.up == ("B",)


def test_the_next_player_leads_for_one_who_is_out_or_gone():
    game = chicago("A roll 166, A stand, B roll 223, C roll 234", "ABC", lives=1)
    assert game.up == ("C",)
    assert then(game, "C roll 223, C stand, A roll 234").result.winners == ("A",)
    view = chicago("A roll 166, A stand, A leave", "ABC").view([])
    assert view.turn == "B"
    assert view.rolls_allowed == 3
    assert view.to_beat is None


def test_rotation_scores_each_target_once_and_shares_a_tie():
    assert chicago("A roll 11, B roll 12, A roll 11, B roll 21", rotation=True).result.scores == {
        "A": 2,
        "B": 3,
    }
    result = chicago(", ".join(["A roll 34, B roll 61"] * 11), rotation=True).result
    assert result.scores == {"A": 7, "B": 7}
    assert result.winners == ("A", "B")
