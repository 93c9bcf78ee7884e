"""Chicago for coasters."""

import pytest

import zilch
from zilch.games import positions
from zilch.strategy.bots import BOTS

from ..rigging import moves, played, then


def coasters(script="", players="ABC"):
    return played(script, players, game="chicago", coasters=True)


def one_roll_each(game, **dice):
    """Whoever is not named rolls 65."""
    number = game.round
    while game.round == number and not game.over:
        (name,) = game.up
        game = then(game, f"{name} roll {dice.get(name, '623')}")
        game = then(game, f"{name} stand") if game.rolls else game
    return game


def taken_by(takers, players="ABC"):
    game = coasters(players=players)
    for name in takers:
        game = one_roll_each(game, **{name: "223"})
    return game


def held(game):
    return list(game.result.scores.values())


def test_coasters_do_not_go_with_rotation():
    with pytest.raises(zilch.InvalidRules, match='"coasters" cannot go with "rotation"'):
        played(game="chicago", preset="rotation", coasters=True)


@pytest.mark.parametrize(("players", "pile"), [("AB", 3), ("ABCDEFGH", 9)])
def test_there_is_one_coaster_more_than_there_are_players(players, pile):
    game = coasters(players=players)
    assert game.view([]).pile == pile
    assert set(held(game)) == {0}


def test_the_lowest_takes_one_and_leads():
    game = taken_by("BBC")
    assert (held(game), game.view([]).pile, game.up) == ([0, 2, 1], 1, ("C",))
    assert not game.view([]).safe


def test_when_none_is_left_only_holders_play_and_the_highest_puts_one_back():
    game = taken_by("BBCC")
    assert (game.view([]).safe, game.view([]).putting_back) == (("A",), True)
    assert game.view([]).news[-1].text == "A is safely out."
    game = then(game, "C roll 166, C stand, B roll 234")
    assert (held(game), game.view([]).pile, game.up) == ([0, 2, 1], 0, ("B",))
    game = one_roll_each(game, C="166")
    assert (game.result.winners, game.view([]).loser) == (("A", "C"), "B")


def test_on_a_tie_the_later_roll_is_the_lower():
    assert held(one_roll_each(coasters())) == [0, 0, 1]
    game = one_roll_each(taken_by("AABC"))
    assert (held(game), game.up) == ([2, 1, 0], ("B",))


@pytest.mark.parametrize(("dice", "is_highest"), [("624", True), ("632", False), ("622", False)])
def test_the_view_says_whether_standing_would_be_highest(dice, is_highest):
    view = then(
        taken_by("AABC"), f"C roll 223, C roll 223, C stand, A roll 623, A stand, B roll {dice}"
    ).view([])
    assert (view.to_beat.by, view.is_highest) == ("A", is_highest)


@pytest.mark.parametrize(
    ("takers", "players", "winners"), [("BBBB", "ABC", ("A", "C")), ("AAA", "AB", ("B",))]
)
def test_the_only_holder_loses_once_the_pile_is_empty_and_no_sooner(takers, players, winners):
    assert not taken_by(takers[1:], players).over
    assert taken_by(takers, players).result.winners == winners


def test_a_chicago_takes_a_player_out_with_their_coasters_and_the_round_goes_on():
    game = then(taken_by("BBA"), "A roll 623, A stand, B roll 111")
    assert (held(game), game.view([]).pile, game.up) == ([1, 0, 0], 1, ("C",))
    assert game.view([]).news[-1].text == "Chicago! B is safely out, with 2 coasters."
    game = then(game, "C roll 223")
    assert (held(game), game.view([]).safe, game.up) == ([1, 0, 1], ("B",), ("C",))


def test_a_chicago_is_not_the_highest_that_puts_one_back():
    game = one_roll_each(taken_by("ABCA"), A="166", B="111")
    assert (held(game), game.up) == ([1, 0, 1], ("C",))


def test_a_leaders_chicago_sets_the_number_of_rolls():
    view = coasters("A roll 666, A flip, A roll 1").view([])
    assert (view.turn, view.rolls_allowed, view.leads, view.to_beat) == ("B", 2, False, None)


def test_the_last_player_in_loses_even_with_no_coaster():
    assert coasters("A roll 111", "AB").result.winners == ("A",)
    game = coasters("A roll 111, B roll 234, C roll 111")
    assert (game.result.winners, game.view([]).loser) == (("A", "C"), "B")


def test_a_leavers_coasters_go_with_them_and_their_lead_passes_on():
    game = then(taken_by("BB"), "B leave")
    assert (held(game), game.view([]).pile, game.up) == ([0, 0, 0], 2, ("C",))


def test_a_leavers_total_no_longer_counts_and_their_going_can_end_the_round():
    assert held(coasters("A roll 223, A stand, B roll 234, A leave, C roll 166")) == [0, 1, 0]
    assert held(coasters("A roll 223, A stand, B roll 234, C leave")) == [1, 0, 0]


@pytest.mark.parametrize(
    ("script", "winners", "loser"),
    [
        ("B leave", ("A",), "C"),
        ("A leave, C roll 111", ("C",), "B"),
        ("A leave, B leave", ("C",), None),
    ],
)
def test_a_leaver_never_wins_and_the_last_one_left_does(script, winners, loser):
    game = then(taken_by("BBCC"), script)
    assert (game.result.winners, game.view([]).loser) == (winners, loser)
    assert not any(game.result.scores[name] for name in game.left)


def test_the_sheet_shows_each_total_and_names_the_loser():
    script = "A roll 223, A stand, B roll 234, C roll 166, A roll 111, B roll 234, C roll 111"
    start = coasters()
    sheet = start.sheet(positions(start.record(moves(script))))
    assert [[cell.turn for cell in row.values()] for row in sheet.rounds] == [
        ["7 (+1)", "9", "220"],
        ["Chicago (-1)", "9", "Chicago"],
    ]
    assert [(one.who, one.text) for one in sheet.honours] == [("B", "left with no coasters")]


def test_a_bot_plays_not_to_be_lowest_and_later_to_be_highest():
    play = BOTS["chicago"]["cautious"].play
    script = "C roll 223, C roll 623, C stand, A roll 164, A stand, B roll 642"
    assert play(then(taken_by("AC"), script).view(["B"])).do == "stand"
    assert play(then(taken_by("AABC"), script).view(["B"])).do in ("roll", "hold")
    assert play(then(taken_by("AABC"), script.replace("642", "165")).view(["B"])).do == "stand"
