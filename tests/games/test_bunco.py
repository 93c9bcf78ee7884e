from functools import partial

import pytest

from zilch.games import positions

from ..rigging import moves, played, refusal, then

bunco = partial(played, game="bunco")
EIGHT = "ABCDEFGH"


def seats(game):
    return ["".join(name or "-" for name in table.seats) for table in game.view([]).tables]


@pytest.mark.parametrize(("dice", "points"), [("234", 0), ("123", 1), ("141", 2), ("555", 5), ("111", 21)])
def test_a_roll_scores_for_the_pair_and_only_a_blank_passes_the_dice(dice, points):
    (table,) = bunco(f"A roll {dice}", "ABCD").view([]).tables
    assert (table.points, table.roller) == ((points, 0), "A" if points else "B")


@pytest.mark.parametrize(
    ("players", "tables"),
    [("AB", ["AB--"]), ("ABCDE", ["ABC-", "DE--"]), ("ABCDEFGHIJ", ["ABCD", "EFG-", "HIJ-"])],
)
def test_ghosts_are_kept_apart(players, tables):
    assert seats(bunco("", players)) == tables


def test_a_partner_rolls_for_a_ghost_whose_bunco_counts_for_no_card():
    view = bunco("A roll 234, B roll 234, A roll 111", "AB").view([])
    assert (view.tables[0].points, view.cards["A"].buncos, view.bell) == ((21, 0), 0, True)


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
    assert (game.view([]).round, game.up) == (1, ("E",))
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
    honours = game.sheet(positions(start.record(moves(",".join(script))))).honours
    assert [honour.title for honour in honours] == ["Most Buncos", "Most losses", "Last Bunco"]


def test_a_leaver_becomes_a_ghost():
    game = bunco("A roll 123, A leave", "ABCD")
    assert (seats(game), game.up) == (["-BCD"], ("C",))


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
