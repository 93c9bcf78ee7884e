import pytest

from zilch import IllegalMove
from zilch.league.figures import players
from zilch.tables.commands.undo import Undo
from zilch.tables.errors import Stale, Unsure
from zilch.tables.reports import Reports

from .seated import Seated, run

pytestmark = pytest.mark.usefixtures("every_store")


@pytest.fixture
def keep_score(tables):
    def sit_down(script, players="AB", **rules):
        table = Seated(tables, players, real_dice=True, **rules)
        table.play(script)
        return table

    return sit_down


def test_later_totals_follow_a_correction_which_outlives_a_restart(keep_score, another):
    table = keep_score("A enter 0, B enter 300, A enter 0, B enter 200, A enter 0", third_zilch_penalty=500)
    assert table.view.scores == {"A": -500, "B": 500}
    table.correct(3, "A enter 250")
    table.tables = another()
    assert table.view.scores == {"A": 250, "B": 500}
    assert table.view.seq == 6
    assert table.view.turn == "B"
    assert table.view.corrections[0].text == "A's turn in round 2 was changed from zilch to +250."
    assert table.undo().scores == {"A": -500, "B": 500}
    assert table.view.corrections == ()
    assert table.undo().scores == {"A": 0, "B": 500}


def test_a_correction_to_the_same_outcome_is_not_called_a_change(keep_score):
    view = keep_score("A enter 0, B enter 300").correct(1, "A enter 0 450")
    assert view.corrections[0].text == "A's turn in round 1 was entered again as zilch."


def test_a_turn_of_tapped_dice_becomes_a_total_and_keeps_its_double(keep_score):
    table = keep_score("A double_down, A roll 115234, A keep 11, A bank, B enter 100", double_down="turn")
    assert table.correct(4, "A enter 300").scores == {"A": 600, "B": 100}
    assert [move.do for move in table.record.moves] == [
        "double_down",
        "enter",
        "enter",
    ]


def test_turns_that_become_illegal_are_listed_before_they_are_dropped(keep_score):
    table = keep_score("A enter 500, B enter 600, A enter 100, B enter 50", opening=500)
    with pytest.raises(Unsure, match="later move illegal") as asked:
        table.correct(1, "A enter 0")
    assert "A's turn in round 2. It takes 500 to open: 400 more." in str(asked.value)
    assert asked.value.dropped == ["A, round 2: +100", "B, round 2: +50"]
    assert asked.value.scores == [("A", 600, 0), ("B", 650, 600)]
    assert table.view.seq == 4
    assert table.correct(1, "A enter 0", sure=True).scores == {"A": 0, "B": 600}
    assert table.undo().scores == {"A": 600, "B": 650}


@pytest.mark.parametrize(
    ("number", "to", "sentence"),
    [
        (1, "A enter 300", "500"),
        (1, "B enter 500", "A's turn"),
        (7, "A enter 0", "Move 7"),
        (1, "A bank", "total"),
    ],
)
def test_a_correction_is_held_to_the_rules(keep_score, number, to, sentence):
    with pytest.raises(IllegalMove, match=sentence):
        keep_score("A enter 500, B enter 0", opening=500).correct(number, to, sure=True)


def test_the_figures_follow_a_game_that_is_reopened_and_ended_again(keep_score, tables):
    table = keep_score("A enter 1000, B enter 500", target=1000)

    def wins():
        return {one.name: one.wins for one in run(players(tables, table.caller, None))}

    assert wins() == {"A": 1, "B": 0}
    table.correct(2, "B enter 1500")
    assert wins() == {"A": 0, "B": 1}
    table.undo()
    table.undo()
    assert wins() == {}


def test_undo_takes_a_bots_turn_back_with_the_turn_before_it(keep_score, dice):
    table = keep_score("A enter 500", ["A", "B:cautious"])
    dice.load("111234")
    assert table.wait(10).scores == {"A": 500, "B": 1000}
    assert table.undo().scores == {"A": 0, "B": 0}
    assert table.view.turn == "A"


def test_a_late_player_and_a_leaver_are_undone_with_their_seats(keep_score):
    table = keep_score("A enter 100, C join, B leave")
    assert table.view.turn == "C"
    assert table.view.playing == ("A", "C")
    table.undo()
    assert [seat.name for seat in table.undo().seats] == ["A", "B"]


def test_a_game_with_thrown_dice_cannot_be_edited(tables, dice):
    table = Seated(tables)
    dice.load("115234")
    table.play("A roll")
    table.play("A keep 1, A bank")
    with pytest.raises(IllegalMove, match="cannot be edited"):
        table.correct(3, "A enter 500", sure=True)
    with pytest.raises(IllegalMove, match="cannot be entered"):
        table.play("B enter 500")


def test_a_doubled_turn_says_so_and_its_lost_stake_is_asked_for(keep_score):
    table = keep_score("A enter 1000, B enter 0, A double_down, A enter 0 300", double_down="turn")
    assert "doubled, on a stake of 300" in table.sheet.rounds[1]["A"].note
    with pytest.raises(Unsure, match="costs the stake"):
        table.correct(4, "A enter 0")


def test_a_mend_that_undoes_a_theft_shows_every_score_if_it_is_asked_to(keep_score):
    script = "A roll 444236, A keep 444, A bank, B roll 444236, B keep 444, B bank"
    table = keep_score(script, steal=True)
    with pytest.raises(Unsure, match="takes A from 200 to 500 and B from 600 to 400"):
        table.correct(3, "A enter 500", ask_about_scores=True)
    assert table.correct(3, "A enter 500").scores == {"A": 500, "B": 400}
    assert table.correct(1, "A enter 450", ask_about_scores=True).scores == {"A": 450, "B": 400}


def test_a_mend_that_brings_a_penalty_asks_too(keep_score):
    table = keep_score("A enter 0, A enter 100, A enter 0", "A", third_zilch_penalty=500)
    with pytest.raises(Unsure, match="A from 100 to -500"):
        table.correct(2, "A enter 0", ask_about_scores=True)


def test_a_dropped_join_is_named(keep_score):
    with pytest.raises(Unsure) as asked:
        keep_score("A enter 500, D join", target=2000).correct(1, "A enter 2000")
    assert asked.value.dropped == ["D's joining"]


def test_a_view_has_the_newest_corrections_and_the_sheet_has_all(keep_score):
    table = keep_score("A enter 100, B enter 0")
    for points in range(200, 1000, 100):
        view = table.correct(1, f"A enter {points}")
    assert view.correction_count == len(table.sheet.corrections) == 8
    assert view.corrections == table.sheet.corrections[-3:]
    assert view.corrections[-1].text == "A's turn in round 1 was changed from +800 to +900."


def test_replays_are_charged_by_length_and_refusals_and_a_second_sheet_are_not(keep_score, tables):
    table, reports = keep_score("A enter 100, B enter 0, A enter 50"), Reports(tables)
    with pytest.raises(Stale):
        table.send(Undo(seq=1))
    assert tables.worker.charged == []
    table.correct(1, "A enter 200")
    table.undo()
    for _ in range(3):
        run(reports.sheet(table.id, table.caller))
    assert tables.worker.charged == [3, 4, 5, 0, 0]
