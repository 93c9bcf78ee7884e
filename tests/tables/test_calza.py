"""The moment in which a table waits for a calza."""

import pytest

from ..rigging import Rigged, moves
from .seated import Seated


def dudo(tables, *players):
    """After the rolls, and A's opening bid."""
    seated = Seated(tables, players, game="liars-dice", preset="dudo")
    for name in (name for name in players if ":" not in name):
        seated.play(f"{name} roll")
    seated.let_pass(5)
    seated.play("A bid 1 2")
    return seated


def test_a_bot_on_turn_waits_a_moment(tables):
    seated = dudo(tables, "A", "B:cautious", "C")
    view = seated.wait(2.6)
    assert (view.turn, view.pause.do, view.pause.waiting_for) == ("B", "calza", ("C",))
    assert seated.wait(0.2).turn != "B"


@pytest.mark.parametrize(("signal", "seconds", "still_waits"), [("hold", 12, True), ("pass", 2.3, False)])
def test_a_player_can_hold_it_or_pass(tables, signal, seconds, still_waits):
    seated = dudo(tables, "A", "B:cautious", "C")
    seated.signal(signal)
    assert (seated.wait(seconds).turn == "B") == still_waits


def test_a_person_on_turn_need_not_wait(tables):
    seated = dudo(tables, "A", "B", "C")
    assert {move.do for move in seated.view.legal} == {"bid", "challenge", "calza"}
    assert seated.play("B bid 2 2").turn == "C"


def test_a_bot_calls_it_before_the_bot_on_turn_moves(tables):
    rules = {"calza": True, "bid_ones": True, "dice_each": 2}
    seated = Seated(tables, ["A", "B:cautious", "C:cautious"], game="liars-dice", **rules)
    lost_one = "A roll 22, B roll 22, C roll 22, A bid 1 2, C calza"
    seated.send(Rigged(moves=moves(f"{lost_one}, A roll 21, B roll 45, C roll 1, C bid 1 2")))
    seated.play("A bid 2 1")
    assert seated.wait(2).showdown.won_back == "C"


def test_people_who_may_still_call_are_not_told_that_a_bot_means_to(tables):
    rules = {"calza": True, "bid_ones": True, "dice_each": 2}
    seated = Seated(tables, ["A", "B:cautious", "C:reckless", "D"], game="liars-dice", **rules)
    lost_one = "A roll 22, B roll 22, C roll 22, D roll 22, A bid 1 2, C calza"
    rolls = "A roll 21, B roll 45, C roll 1, D roll 33"
    seated.send(Rigged(moves=moves(f"{lost_one}, {rolls}, C bid 1 2, D bid 1 3")))
    assert seated.play("A bid 2 1").pause.waiting_for == ("D",)
    assert seated.wait(2).showdown.won_back == "C"
