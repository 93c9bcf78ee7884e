from functools import partial

import pytest

import zilch
from zilch.games import positions

from ..rigging import moves, played, refusal, then

bunco = partial(played, game="bunco")
EIGHT = "ABCDEFGH"


def seats(game):
    return ["".join(name or "-" for name in table.seats) for table in game.view([]).tables]


@pytest.mark.parametrize(("dice", "points"), [("234", 0), ("123", 1), ("141", 2), ("555", 5), ("111", 21)])
def test_a_roll_scores_for_the_pair_and_only_a_blank_passes_the_dice(dice, points):
    (table,) = bunco(f"A roll {dice}", "ABCD").view([]).tables
    assert table.points == (points, 0)
    assert table.roller == "A" if points else "B"


@pytest.mark.parametrize(
    ("players", "tables"),
    [("AB", ["AB--"]), ("ABCDE", ["ABC-", "DE--"]), ("ABCDEFGHIJ", ["ABCD", "EFG-", "HIJ-"])],
)
def test_ghosts_are_kept_apart(players, tables):
    assert seats(bunco("", players)) == tables


def test_a_partner_rolls_for_a_ghost_whose_bunco_counts_for_no_card():
    view = bunco("A roll 234, B roll 234, A roll 111", "AB").view([])
    assert view.tables[0].points == (21, 0)
    assert view.cards["A"].buncos == 0
    assert view.bell


def test_only_the_head_table_rings_and_turns_under_way_are_finished():
    game = bunco("E roll 111", EIGHT)
    assert not game.view([]).bell
    game = then(game, "A roll 111, A roll 234")
    assert game.up == ("E",)
    assert "Your table has finished" in refusal(game, "B roll 234")
    assert "it is E's turn" in refusal(game, "F roll 234")
    game = then(game, "E roll 234")
    assert [name for name, wins in game.result.scores.items() if wins] == list("ACEG")
    assert seats(game) == ["ACEG", "FHBD"]
    assert game.view([]).target == 2


def test_winners_climb_one_table_and_the_head_tables_losers_go_to_the_last():
    game = bunco("A roll 111, A roll 234, E roll 123, E roll 234, I roll 123, I roll 234", "ABCDEFGHIJKL")
    assert seats(game) == ["ACEG", "FHIK", "JLBD"]


def test_at_a_tied_table_all_four_play_again_until_it_breaks():
    game = bunco("A roll 111, A roll 234, E roll 234", EIGHT)
    game = then(game, "F roll 234, G roll 234, H roll 234, E roll 234")
    game = then(game, "F roll 123, F roll 234, G roll 234, H roll 234")
    assert game.view([]).round == 1
    assert game.up == ("E",)
    assert then(game, "E roll 234").result.scores["F"] == 1


def test_one_table_goes_through_all_partners_and_buncos_break_a_tie_in_wins():
    game = start = bunco("", "ABCD", sets=1)
    partners, script = [], []
    for target in range(1, 7):
        partners.append(seats(game)[0][2])
        blank = "456" if target < 4 else "123"
        script.append(f"{game.up[0]} roll {str(target) * 3}, {game.up[0]} roll {blank}")
        game = then(game, script[-1])
    assert sorted(partners) == list("BBCCDD")
    cards, scores = game.view([]).cards, game.result.scores
    best = max((scores[name], cards[name].buncos) for name in scores)
    assert set(game.result.winners) == {name for name in scores if (scores[name], cards[name].buncos) == best}
    why = "B and C won as many rounds, but rolled fewer Buncos."
    assert game.view([]).news[-1].text == f"A and D share the win! {why}"
    honours = game.sheet(positions(start.record(moves(",".join(script))))).honours
    assert [honour.title for honour in honours] == ["Most Buncos", "Most losses", "Last Bunco"]


def test_a_leaver_becomes_a_ghost():
    game = bunco("A roll 123, A leave", "ABCD")
    assert seats(game) == ["-BCD"]
    assert game.up == ("C",)


@pytest.mark.parametrize(
    ("players", "script", "told"),
    [
        ("ABCD", "A roll 111, A roll 234", "A and C won 21–0."),
        (
            "ABCDE",
            "A roll 234, B roll 111, B roll 234, D roll 123, D roll 234",
            "B won 21–0 at the head table.",
        ),
        ("ABCD", "A roll 111, A leave, C leave, B roll 234", "The ghosts won 21–0."),
    ],
)
def test_the_end_of_a_round_says_who_won_it(players, script, told):
    assert bunco(script, players).view([]).news[-2].text == told


def test_each_tables_last_roll_stays_on_show_in_the_next_round():
    game = bunco("A roll 111, A roll 234, E roll 123, E roll 456", EIGHT)
    assert [table.dice for table in game.view([]).tables] == [(2, 3, 4), (4, 5, 6)]
    view = then(game, f"{game.view([]).tables[1].roller} roll 222").view([])
    assert [table.dice for table in view.tables] == [(2, 3, 4), (2, 2, 2)]
    assert view.last_rolls[1].seats == tuple("EFGH")
    assert view.last_rolls[1].said == "E rolled 4-5-6: nothing."


def test_the_view_names_who_rolled_the_last_bunco():
    assert bunco("A roll 123", EIGHT).view([]).last_bunco is None
    assert bunco("E roll 111, A roll 123", EIGHT).view([]).last_bunco == "E"


def test_a_shared_prize_counts_for_each_who_shares_it():
    most_losses = list(bunco("A roll 111, A roll 234", "ABCD").honours())[1]
    assert most_losses.who == "B and D"
    assert most_losses.text == "1 each"


ROUND_ONE = "A roll 111, A roll 234"


def test_a_wipeout_takes_the_pairs_points_and_ends_the_turn():
    game = bunco(f"{ROUND_ONE}, C roll 233, C roll 345, D roll 223", "ABCD", wipeout=True)
    assert game.view([]).tables[0].points == (2, 1)
    view = then(game, "D roll 111").view([])
    assert (view.tables[0].points, view.turn, view.tables[0].wiped_out) == ((0, 1), "B", True)
    assert view.news[-1].text == "D rolled 1-1-1: a wipeout! The pair is back to 0."
    assert then(game, "D roll 345, B roll 111").view([]).tables[0].points == (2, 0)


def test_three_1s_are_a_bunco_in_a_round_for_1s_and_worth_5_without_the_option():
    assert bunco("A roll 111", "ABCD", wipeout=True).view([]).tables[0].points == (21, 0)
    assert bunco(f"{ROUND_ONE}, C roll 111", "ABCD").view([]).tables[0].points == (0, 5)


def test_a_wipeout_after_the_bell_loses_the_round_or_ties_it():
    game = bunco(ROUND_ONE, "ABCD", wipeout=True)
    tied = then(game, "C roll 222, C roll 111").view([])
    assert (tied.bell, tied.round, tied.tables[0].tiebreak) == (True, 2, 4)
    lost = then(game, "C roll 345, D roll 234, D roll 345, B roll 222, B roll 111").view([])
    assert (lost.round, lost.cards["B"].last_round, lost.cards["B"].buncos) == (3, "lost 0–1", 1)


def test_the_traveling_die_goes_to_whoever_rolled_the_last_bunco():
    game = bunco("", EIGHT, traveling_die=True)
    assert game.view([]).traveling_die is None
    game = then(game, "A roll 111, E roll 111")
    assert game.view([]).traveling_die == "E"
    assert game.view([]).news[-1].text == "The traveling die goes to E."
    assert [one.who for one in game.honours() if one.title == "Traveling die"] == ["E"]
    assert then(game, "E leave").view([]).traveling_die == "A"


def test_there_is_no_traveling_die_for_a_ghost_or_without_the_option():
    assert (
        bunco("A roll 234, B roll 234, A roll 111", "AB", traveling_die=True).view([]).traveling_die is None
    )
    game = bunco("A roll 111", "ABCD")
    assert game.view([]).traveling_die is None
    assert "Traveling die" not in [one.title for one in game.honours()]


@pytest.mark.parametrize(("option", "words"), [("wipeout", "Three 1s"), ("traveling_die", "traveling die")])
def test_the_card_tells_an_option_only_if_it_is_on(option, words):
    for is_on in (False, True):
        game = bunco(**{option: is_on})
        assert any(words in note for note in game.card(game.rules).notes) == is_on


def test_a_leaver_is_not_honoured_for_the_last_bunco():
    start = zilch.new_game(list("ABCD"), game="bunco")
    for script, titles in (("A roll 111", ["Most Buncos", "Last Bunco"]), ("A roll 111, A leave", [])):
        honours = start.sheet(positions(start.record(moves(script)))).honours
        assert [honour.title for honour in honours] == titles
