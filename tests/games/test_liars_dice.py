from functools import partial

import pytest

from ..rigging import played, refusal, then

liars = partial(played, game="liars-dice")
ROLLS = "B roll 53325, A roll 44126"


@pytest.mark.parametrize(
    ("script", "rule"),
    [
        ("A bid 3 1", "Ones are wild, so they cannot be bid"),
        ("A bid 11 2", "more dice than the 10 in play"),
        ("A bid 3 4, B bid 3 4", "more dice, or as many of a higher face"),
        ("A bid 3 4, B bid 2 6", "must beat three 4s"),
        ("A challenge", "no bid to call"),
        ("B bid 1 2", "It is A's turn"),
        ("A roll 11111", "rolls once a round"),
        ("A bid 3 4, B spot_on", '"spot_on"'),
    ],
)
def test_an_illegal_move_is_told_the_rule(script, rule):
    assert rule in refusal(liars(ROLLS), script)


@pytest.mark.parametrize(
    ("script", "rules", "dice", "opener"),
    [
        ("A bid 3 4, B challenge", {}, [5, 4], "B"),
        ("A bid 3 4, B challenge", {"ones_wild": False}, [4, 5], "A"),
        ("A bid 1 1, B challenge", {"ones_wild": False}, [5, 4], "B"),
        ("A bid 3 4, B bid 4 5, A challenge", {}, [5, 4], "B"),
        ("A bid 3 4, B spot_on", {"spot_on": True}, [4, 5], "A"),
        ("A bid 2 4, B spot_on", {"spot_on": True}, [5, 4], "B"),
    ],
)
def test_whoever_was_wrong_loses_a_die_and_opens(script, rules, dice, opener):
    game = liars(f"{ROLLS}, {script}", **rules)
    assert list(game.result.scores.values()) == dice
    assert game.view([]).showdown.hands == {"A": (4, 4, 1, 2, 6), "B": (5, 3, 3, 2, 5)}
    assert then(game, f"A roll {'2' * dice[0]}, B roll {'2' * dice[1]}").up == (opener,)


@pytest.mark.parametrize(
    ("ones_wild", "wild", "faces", "counted"),
    [(True, 1, (2, 3, 4, 5, 6), (1, 4)), (False, None, (1, 2, 3, 4, 5, 6), (4,))],
)
def test_the_view_says_what_is_wild(ones_wild, wild, faces, counted):
    view = liars(f"{ROLLS}, A bid 3 4, B challenge", ones_wild=ones_wild).view([])
    assert view.wild == wild
    assert view.faces == faces
    assert view.showdown.counted == counted


def test_a_seats_own_fields_do_not_depend_on_others_dice():
    game, other = liars(ROLLS), liars("B roll 66666, A roll 44126")
    assert game.seat_fields(["A"])["hands"] == {"A": [4, 4, 1, 2, 6], "B": None}
    assert game.seat_fields(["A"]) == other.seat_fields(["A"])
    assert game.seat_fields([]) == other.seat_fields([])
    assert game.public_fields() == other.public_fields()


def test_spot_on_costs_everybody_else_a_die():
    game = liars(f"{ROLLS}, C roll 66666, A bid 3 4, B spot_on", "ABC", spot_on=True)
    assert game.result.scores == {"A": 4, "B": 5, "C": 4}
    assert game.view([]).news[-1].kind == "exact"


def test_the_next_player_opens_for_one_who_is_out():
    game = liars("", "ABC")
    for left in range(5, 0, -1):
        game = then(game, f"A roll {'2' * left}, B roll 22222, C roll 22222, A bid 1 6, B challenge")
    assert then(game, "C roll 22222, B roll 22222").up == ("B",)
    assert then(game, "C leave").result.winners == ("B",)


def test_a_leavers_dice_go_and_the_round_starts_afresh():
    view = liars(f"{ROLLS}, C roll 66666, A bid 3 4, A leave", "ABC").view(["B"])
    assert view.bids == ()
    assert view.to_roll == ("B", "C")
    assert view.hands["B"] is None
    assert view.scores["A"] == 0
    assert view.news[-1].text == "The round starts afresh."


@pytest.mark.parametrize(
    ("count", "words"), [(13, "thirteen"), (18, "eighteen"), (24, "twenty-four"), (40, "forty")]
)
def test_a_big_bid_is_told_in_words(count, words):
    rolls = ", ".join(f"{name} roll 12345" for name in "ABCDEFGH")
    assert liars(f"{rolls}, A bid {count} 4", "ABCDEFGH").view([]).news[-1].text == f"A bids {words} 4s."


def test_the_odds_of_a_bid_count_ones_own_dice():
    fours = liars(ROLLS).view(["A"]).odds["A"][4]
    assert fours[3] == 1
    assert fours[9] == 0
    assert fours[4] == pytest.approx(1 - (2 / 3) ** 5)
    assert fours[8] == pytest.approx((1 / 3) ** 5)
