"""Bunco with real dice, where a table only reports."""

from itertools import permutations

import pytest
from hypothesis import given

import zilch
from zilch.games import positions

from ..rigging import moves, played, refusal, then
from .test_bunco import EIGHT, seats
from .test_every_game import fewer, random_play, sources
from .test_sheets import csv_rows

TWELVE = "ABCDEFGHIJKL"


def club(script="", players=EIGHT, **rules):
    record = {"game": "bunco", "players": list(players), "rules": rules, "real_dice": True}
    return then(zilch.replay(record), script)


def test_tables_report_in_any_order_and_move_as_with_thrown_dice():
    for order in permutations(["D win 02", "E win 02", "J win 20"]):
        assert club(",".join(order[:2]), TWELVE).view([]).round == 1
        game = club(",".join(order), TWELVE)
        assert seats(game) == ["ACEG", "FHIK", "JLBD"]
        assert [name for name, wins in game.result.scores.items() if wins] == list("ACEGIK")
        assert (game.view([]).target, game.view([]).bell) == (2, False)


def test_the_game_waits_for_everybody_at_the_tables_that_have_not_reported():
    assert club("A win 13").up == tuple("EFGH")


@pytest.mark.parametrize(
    ("script", "rings"),
    [("B ring", True), ("B win 02", True), ("B bunco 0", True), ("E win 02", False), ("E bunco 0", False)],
)
def test_only_the_head_table_rings_the_bell(script, rings):
    view = club(script).view([])
    assert view.bell == rings
    assert [news.kind for news in view.news].count("bell") == rings


def test_the_bell_rings_once_a_round_even_with_the_last_report():
    for script in ("A ring, A bunco 0, A win 02, E win 02", "E win 02, A win 02"):
        assert [news.kind for news in club(script).view([]).news].count("bell") == 1


def test_a_bunco_counts_at_once_and_more_than_once_and_moves_the_traveling_die():
    view = club("E bunco 1, A bunco 2, H win 02, G bunco 1", traveling_die=True).view([])
    assert (view.cards["F"].buncos, view.cards["C"].buncos, view.traveling_die) == (2, 1, "F")
    assert [table.buncos for table in view.tables] == [(0, 0, 1, 0), (0, 2, 0, 0)]


@pytest.mark.parametrize(
    ("report", "retraction"),
    [("A win 02", "B retract 02"), ("A bunco 1", "C retract 1"), ("A ring", "D retract")],
)
def test_a_report_is_taken_back_whatever_other_tables_did_since(report, retraction):
    others = "E bunco 0, E win 13"
    mended, never = (
        club(script, TWELVE).view([]) for script in (f"{report}, {others}, {retraction}", others)
    )
    assert mended.but(news=(), moves_played=0) == never.but(news=(), moves_played=0)


def test_the_bell_stays_rung_while_another_report_rings_it():
    assert club("A ring, A win 02, A retract 02").view([]).bell
    assert club("A ring, E win 02, E retract 02").view([]).bell


def test_the_traveling_die_goes_back_even_to_an_earlier_round():
    script = ["E bunco 0, A bunco 0, A win 02, E win 02", *["F bunco 0"] * 9, *["F retract 0"] * 9]
    assert club(",".join(script), traveling_die=True).view([]).traveling_die == "A"
    script = ["A bunco 0, A win 02, E win 02", *["A bunco 0"] * 9, *["A retract 0"] * 9]
    assert [(one.who, one.text) for one in club(",".join(script)).honours()][-1] == ("A", "in round 1")


@pytest.mark.parametrize(
    ("script", "refused", "words"),
    [
        ("", "A roll 111", "reports only who won"),
        ("", "A roll", "reports only who won"),
        ("", "A win 01", "the seats of a pair"),
        ("", "A bunco 4", "the roller's seat"),
        ("", "A bunco 3", "A ghost's Bunco"),
        ("", "D ring", "Only the head table"),
        ("A ring", "B ring", "has rung already"),
        ("A win 13", "C win 02", "has reported that B and a ghost won"),
        ("A win 13", "A retract 02", "No win is reported"),
        ("A bunco 0, A win 02, D win 02", "A retract 0", "No Bunco is reported"),
        ("A bunco 0", "A retract", "Nobody at this table has rung"),
        ("A ring, A bunco 0", "A retract", "rings the bell too"),
        ("A bunco 0," * 9, "A bunco 0", "all that a card takes"),
    ],
)
def test_a_report_that_cannot_be_is_told_why(script, refused, words):
    assert words in refusal(club(script, "ABCDE"), refused)


@pytest.mark.parametrize("report", ["A win 02", "A bunco 0", "A ring", "A retract"])
def test_a_game_with_thrown_dice_refuses_reports(report):
    assert "nothing to report" in refusal(played(game="bunco"), report)


def test_a_thrown_roll_still_needs_its_dice():
    with pytest.raises(zilch.MalformedMove, match='needs "dice"'):
        played("A roll", game="bunco")


def test_two_ghosts_can_win_and_the_last_table_to_leave_ends_the_round():
    game = club("B leave, D leave, A win 13")
    assert game.view([]).news[-2].text == "Head table: the ghosts won."
    view = then(game, "E leave, F leave, G leave, H leave").view([])
    assert (view.round, view.cards["A"].losses) == (2, 1)


def test_bots_are_refused_by_name():
    with pytest.raises(zilch.InvalidRecord, match="Bots cannot roll real dice, so remove B"):
        zilch.replay({"game": "bunco", "players": ["A", "B"], "bots": {"B": "rookie"}, "real_dice": True})


def test_the_sheet_and_the_prizes_hold_what_was_reported_and_no_points():
    script = "A bunco 0, A bunco 0, A bunco 1, A win 02" + ", A win 02" * 5
    start, end = (
        club("", "ABCD", sets=1, traveling_die=True),
        club(script, "ABCD", sets=1, traveling_die=True),
    )
    sheet = end.sheet(positions(start.record(moves(script))))
    assert [(row["outcome"], row["points"]) for row in csv_rows(sheet)[:4]] == [
        ("won with 2 Buncos (+1)", "1"),
        ("lost with 1 Bunco", "0"),
        ("won (+1)", "1"),
        ("lost", "0"),
    ]
    assert {one.title: one.who for one in sheet.honours} == {
        "Most Buncos": "A",
        "Most losses": "B, C and D",
        "Last Bunco": "B",
        "Traveling die": "B",
    }
    assert (end.result.winners, sheet.luck, end.view([]).tables[0].points) == (("A",), (), ())


@fewer
@given(sources)
def test_the_cards_count_the_reports_that_stand(source):
    players = [f"P{seat}" for seat in range(source.randint(2, 24))]
    game, rollers = club("", players, sets=1, traveling_die=True), []
    for move, after in random_play(game, source, leaving=0):
        if len(move.at or ()) == 1:
            roller = game.table_of(move.by).seats[move.at[0]]
            rollers.insert(0, roller) if move.do == "bunco" else rollers.remove(roller)
        game = after
        assert game.die_holder == next(iter(rollers), None)
    view = game.view([])
    for name, card in view.cards.items():
        assert (card.buncos, card.losses + view.scores[name]) == (rollers.count(name), 6)
