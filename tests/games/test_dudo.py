"""The options of Liar's Dice that make Dudo, and the number of dice."""

from functools import partial

import pytest

import zilch
from zilch.strategy.bots import BOTS

from ..rigging import played, refusal, then

liars = partial(played, game="liars-dice")
dudo = partial(liars, players="ABC", preset="dudo")
# Three 1s, and with them five 4s.
ROLLS = "A roll 44126, B roll 53315, C roll 12236"
# With two dice each, A is caught and is down to one.
A_GOES_DOWN = "A roll 22, B roll 22, C roll 22, A bid 1 6, B challenge"
PALIFICO = f"{A_GOES_DOWN}, A roll 1, B roll 13, C roll 34"


def rolled(game):
    """After everybody has rolled only 2s."""
    view = game.view([])
    return then(game, ", ".join(f"{name} roll {'2' * view.scores[name]}" for name in view.to_roll))


def dice(game):
    return list(game.result.scores.values())


@pytest.mark.parametrize("each", range(1, 7))
def test_everybody_starts_with_the_dice_that_were_asked_for(each):
    game = rolled(liars(dice_each=each))
    assert dice(game) == [each, each]
    assert game.view([]).dice_each == game.sheet([game]).start == each
    assert f"the {2 * each} in play" in refusal(game, f"A bid {2 * each + 1} 2")


def test_the_biggest_bid_of_all_is_told_in_words():
    game = then(rolled(liars(players="ABCDEFGH", dice_each=6)), "A bid 48 6")
    assert game.view([]).news[-1].text == "A bids forty-eight 6s."


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ({"dice_each": 0}, "from 1 to 6"),
        ({"dice_each": 7}, "from 1 to 6"),
        ({"bid_ones": True, "ones_wild": False}, '"bid_ones" needs "ones_wild"'),
        ({"preset": "dudo", "dice_each": 1}, '"palifico" needs "dice_each" to be 2 or more'),
    ],
)
def test_rules_that_make_no_game_are_refused(rules, words):
    with pytest.raises(zilch.InvalidRules, match=words):
        liars(**rules)


def test_dudo_is_all_three_and_each_is_off_by_default():
    for game, title, is_on in ((dudo(), "Dudo", True), (liars(), "Liar's Dice", False)):
        assert [game.rules.bid_ones, game.rules.palifico, game.rules.calza] == [is_on] * 3
        card = game.card(game.rules)
        assert game.title == card.title == title
        assert [word in " ".join(card.notes) for word in ("ones alone", "Palifico", "Calza")] == [is_on] * 3


@pytest.mark.parametrize(
    ("bids", "least"),
    [
        ("", [None, 1, 1, 1, 1, 1]),
        ("A bid 1 2", [1, 2, 1, 1, 1, 1]),
        ("A bid 5 4", [3, 6, 6, 6, 5, 5]),
        ("A bid 6 6", [3, 7, 7, 7, 7, 7]),
        ("A bid 5 4, B bid 3 1", [4, 7, 7, 7, 7, 7]),
        ("A bid 15 6", [8, None, None, None, None, None]),
        ("A bid 5 4, B bid 8 1", [9, None, None, None, None, None]),
        ("A bid 5 4, B bid 15 1", [None] * 6),
    ],
)
def test_the_least_bid_of_each_face(bids, least):
    game = dudo(f"{ROLLS}, {bids}")
    counts = [[move.count for move in game.legal_moves() if move.face == face] for face in range(1, 7)]
    assert [sorted(ones) for ones in counts] == [list(range(low or 16, 16)) for low in least]
    assert list(game.view([]).closed_faces) == [face for face, low in enumerate(least, 1) if not low]


@pytest.mark.parametrize(
    ("script", "rule"),
    [
        ("A bid 1 1", "No round opens on wild ones."),
        ("A bid 5 4, B bid 2 1", "half the count, rounded up: at least three 1s after five 4s."),
        (
            "A bid 5 4, B bid 3 1, C bid 6 6",
            "twice the count and one more: at least seven 6s after three 1s.",
        ),
        ("A bid 5 4, B bid 3 1, C bid 3 1", "must beat three 1s: at least four 1s."),
        ("C calza", "no bid to call"),
        ("A bid 5 4, A calza", "their own bid"),
        ("A bid 5 4, B calza", "B is on turn"),
    ],
)
def test_an_illegal_move_is_told_the_rule(script, rule):
    assert rule in refusal(dudo(ROLLS), script)


@pytest.mark.parametrize(("count", "left"), [(3, [5, 5, 4]), (4, [5, 4, 5])])
def test_a_bid_on_ones_counts_ones_alone(count, left):
    game = dudo(f"{ROLLS}, A bid 5 4, B bid {count} 1, C challenge")
    assert dice(game) == left
    assert game.view([]).showdown.counted == (1,)


def test_ones_are_half_as_likely_as_a_face_that_they_stand_in_for():
    odds = dudo(ROLLS).view(["A"]).odds["A"]
    assert odds[1][2] == pytest.approx(1 - (5 / 6) ** 10)
    assert odds[3][2] == pytest.approx(1 - (2 / 3) ** 10)


@pytest.mark.parametrize(
    "rules", [{"preset": "dudo"}, {"palifico": True}, {"palifico": True, "ones_wild": False}]
)
def test_in_a_palifico_ones_are_a_plain_face_that_may_open(rules):
    game = liars(PALIFICO, "ABC", dice_each=2, **rules)
    view = game.view(["A"])
    assert (view.palifico, view.turn, view.wild, view.news[-1].kind) == ("A", "A", None, "palifico")
    assert view.odds["A"][3][1] == pytest.approx(1 - (5 / 6) ** 4)
    assert then(game, "A bid 1 1, B bid 2 1, C challenge").view([]).showdown.found == 2
    assert then(game, "A bid 3 3, B challenge").view([]).showdown.found == 2


def test_the_face_of_a_palifico_cannot_change_even_for_another_with_one_die():
    game = then(dudo(PALIFICO, dice_each=2), "A bid 1 3, B challenge")
    game = then(rolled(game), "B bid 1 4, C bid 2 4")
    assert game.view([]).palifico == "B"
    assert {(move.count, move.face) for move in game.legal_moves() if move.face} == {(3, 4), (4, 4)}
    for bid in ("3 5", "2 1"):
        assert "opened on 4s" in refusal(game, f"A bid {bid}")
    assert "no calza in a palifico" in refusal(game, "B calza")
    assert game.timers.pause is None


def test_a_palifico_is_one_round_and_comes_to_each_player_once():
    game = then(rolled(dudo(dice_each=3)), "A bid 1 6, B challenge")
    assert game.view([]).palifico is None
    game = then(rolled(game), "A bid 1 6, B challenge")
    assert game.view([]).palifico == "A"
    game = then(rolled(game), "A bid 1 2, B challenge")
    assert (game.view([]).palifico, game.view([]).wild) == (None, 1)
    game = then(rolled(game), "B bid 6 2, A calza")
    assert dice(game) == [2, 2, 3]
    game = then(rolled(game), "A bid 1 6, B challenge")
    assert dice(game) == [1, 2, 3]
    assert game.view([]).palifico is None


def test_of_several_at_once_the_first_after_the_caller_opens_and_it_counts_for_all():
    game = then(
        rolled(liars(players="ABCD", dice_each=2, palifico=True, spot_on=True)), "A bid 8 2, B spot_on"
    )
    assert dice(game) == [1, 2, 1, 1]
    assert rolled(game).up == ("C",) == (game.view([]).palifico,)
    game = then(rolled(game), "C bid 1 6, D challenge")
    assert dice(game) == [1, 2, 0, 1]
    assert game.view([]).palifico is None


def test_there_is_no_palifico_without_the_rule_or_without_three_still_in():
    assert liars(A_GOES_DOWN, "ABC", dice_each=2).view([]).palifico is None
    assert then(rolled(dudo(players="AB", dice_each=2)), "A bid 1 6, B challenge").view([]).palifico is None
    # The call that takes C down to one also puts A out.
    game = then(rolled(dudo(dice_each=3, spot_on=True)), "A bid 1 6, B challenge")
    game = then(rolled(then(rolled(game), "A bid 1 6, B challenge")), "A bid 1 2, B bid 2 2, C challenge")
    game = then(rolled(game), "C bid 1 2, A bid 6 2, B spot_on")
    assert dice(game) == [0, 3, 1]
    assert game.view([]).palifico is None


@pytest.mark.parametrize(
    ("leaving", "palifico", "opener"),
    [("D leave", "A", "A"), ("A leave", None, "B"), ("D leave, C leave", None, "A")],
)
def test_a_palifico_starts_afresh_while_its_player_and_two_others_stay(leaving, palifico, opener):
    game = then(rolled(dudo(players="ABCD", dice_each=2)), "A bid 1 6, B challenge")
    view = rolled(then(rolled(game), f"A bid 1 3, {leaving}")).view([])
    assert (view.palifico, view.turn, view.closed_faces.get(4)) == (palifico, opener, None)


@pytest.mark.parametrize(
    ("count", "left", "words"),
    [(14, [5, 5, 5], "C wins back a die."), (13, [5, 5, 3], "C loses a die.")],
)
def test_calza_wins_back_a_die_or_loses_one_and_its_caller_opens(count, left, words):
    game = then(rolled(dudo()), "A bid 1 2, B bid 2 2, C challenge")
    game = then(rolled(game), f"C bid 1 2, A bid {count} 2, C calza")
    assert dice(game) == left
    assert game.view([]).showdown.text.endswith(words)
    assert rolled(game).up == ("C",)


def test_calza_counts_wild_ones_and_wins_no_die_beyond_the_first_number():
    game = dudo(f"{ROLLS}, A bid 5 4, C calza")
    assert dice(game) == [5, 5, 5]
    assert game.view([]).showdown.text.endswith("found five 4s. Right, but with no die to win back.")
    assert rolled(game).up == ("C",)
    assert dice(dudo(f"{ROLLS}, A bid 6 4, C calza")) == [5, 5, 4]


def test_a_wrong_calza_can_bring_a_palifico_or_put_its_caller_out():
    assert then(rolled(dudo(dice_each=2)), "A bid 1 2, C calza").view([]).palifico == "C"
    game = then(rolled(liars(players="ABCD", dice_each=1, calza=True)), "A bid 1 2, C calza")
    game = then(rolled(game), "D bid 1 2")
    assert game.timers.pause.players == ("B",)
    assert "C has no dice left" in refusal(game, "C calza")


def test_calza_needs_the_rule_and_a_third_player():
    assert '"calza"' in refusal(liars(f"{ROLLS}, A bid 5 4", "ABC"), "C calza")
    game = then(rolled(dudo(players="AB")), "A bid 1 2")
    assert game.timers.pause is None
    assert "a third player" in game.view(["A"]).cannot_calza["A"]


def test_a_chance_to_call_calza_shows_nobody_elses_dice():
    game, other = dudo(f"{ROLLS}, A bid 5 4"), dudo("A roll 66666, B roll 66666, C roll 12236, A bid 5 4")
    assert game.seat_fields(["C"]) == other.seat_fields(["C"])
    assert game.public_fields() == other.public_fields()
    assert game.timers == other.timers
    assert list(game.view(["C"]).odds) == ["C"]


@pytest.mark.parametrize("bot", BOTS["liars-dice"])
def test_a_bot_calls_a_likely_calza_only_with_a_die_to_win(bot):
    play = BOTS["liars-dice"][bot].play
    start = dudo(dice_each=2, palifico=False)
    game = then(rolled(start), "A bid 1 2, C calza, A roll 23, B roll 45, C roll 1, C bid 1 2")
    assert play(then(game, "A bid 2 1").view(["C"])).do == "calza"
    assert play(then(game, "A bid 5 1").view(["C"])) is None
    assert (
        play(
            then(start, "A roll 23, B roll 45, C roll 12, A bid 1 2, B bid 1 3, C bid 1 4, A bid 2 1").view(
                ["C"]
            )
        )
        is None
    )


def test_a_bot_goes_to_ones_that_it_holds():
    game = dudo("A roll 23456, B roll 11112, C roll 23456, A bid 8 5")
    game = then(game, "B bid 9 6, C bid 10 2, A bid 10 3")
    bid = BOTS["liars-dice"]["cautious"].play(game.view(["B"]))
    assert (bid.count, bid.face) == (5, 1)
