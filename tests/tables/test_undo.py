import pytest

from zilch import IllegalMove
from zilch.league.figures import players
from zilch.tables.commands.undo import Redo, Undo

from .seated import Seated, run

pytestmark = pytest.mark.usefixtures("every_store")


def tap_undo(table):
    return table.send(Undo(seq=table.view.seq, whole=True))


def redo(table):
    return table.send(Redo(seq=table.view.seq))


def test_one_tap_takes_back_a_bank_with_its_keep_and_never_the_throw(tables, dice):
    table = Seated(tables)
    dice.load("115234")
    table.play("A roll")
    table.play("A keep 115, A bank")
    undone = tap_undo(table)
    assert undone.roll.status == "open"
    assert not undone.can_undo
    assert not undone.can_redo
    with pytest.raises(IllegalMove, match="cannot be edited"):
        redo(table)


def test_one_tap_against_a_bot_takes_back_one_round_and_redo_brings_it_back(tables, another, dice):
    table = Seated(tables, ["A", "M:cautious"], real_dice=True)
    for points in (300, 900):
        dice.load("111234")
        table.play(f"A enter {points}")
        table.skip()
    assert tap_undo(table).scores == {"A": 300, "M": 1000}
    assert tap_undo(table).scores == {"A": 0, "M": 0}
    table.tables = another()
    assert redo(table).scores == {"A": 300, "M": 1000}
    assert redo(table).scores == {"A": 1200, "M": 2000}
    with pytest.raises(IllegalMove, match="nothing to redo"):
        redo(table)


def test_a_new_move_or_correction_leaves_nothing_to_redo(tables, another):
    table = Seated(tables, real_dice=True)
    table.play("A enter 100, B enter 200")
    for step in (lambda: table.play("B enter 50"), lambda: table.correct(1, "A enter 150")):
        assert tap_undo(table).can_redo
        assert not step().can_redo
        table.tables = another()
        assert not table.view.can_redo


def test_the_figures_follow_a_redone_end_and_a_redone_correction(tables):
    table = Seated(tables, real_dice=True, target=1000)

    def winners():
        return [one.name for one in run(players(tables, table.caller, None)) if one.wins]

    table.play("A enter 1000, B enter 500")
    tap_undo(table)
    redo(table)
    assert winners() == ["A"]
    table.correct(2, "B enter 1500")
    tap_undo(table)
    assert redo(table).just_corrected
    assert winners() == ["B"]
