import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import zilch
from zilch.tables.commands.automatic import RestartClocks
from zilch.tables.commands.play import Play
from zilch.tables.errors import Stale

from .seated import Seated


def kinds(view):
    return {legal.do for legal in view.legal}


def told(view):
    return [news.kind for news in view.news]


def test_a_turn_times_out_and_only_the_table_can_say_so(tables):
    table = Seated(tables, ["A", "M:rookie"], turn_seconds=30)
    assert kinds(table.view) == {"roll"}
    with pytest.raises(zilch.IllegalMove, match="Only the table's clock"):
        table.play("A timeout")
    assert table.wait(29).clock.left == 1
    assert told(table.wait(1)) == ["timeout", "zilch"]


@pytest.mark.parametrize("take", [lambda table: table.signal("start"), lambda table: table.play("A roll")])
def test_on_a_shared_device_the_clock_starts_when_it_is_taken(tables, dice, take):
    table = Seated(tables, turn_seconds=30)
    assert table.wait(100).clock.status == "waiting"
    dice.load("115234")
    take(table)
    assert table.wait(29).turn == "A"
    later = table.wait(100)
    assert later.turn == "B"
    assert later.clock.status == "waiting"


def test_a_paused_clock_stands_still_until_it_is_resumed_or_somebody_moves(tables, dice):
    table = Seated(tables, "A", turn_seconds=30)
    table.wait(10)
    table.signal("pause")
    assert table.wait(100).clock.left == 20
    assert table.view.seq == 0
    table.signal("resume")
    table.wait(5)
    table.signal("pause")
    dice.load("115234")
    table.play("A roll")
    assert table.wait(5).clock.left == 10


def test_clocks_wait_after_a_full_round_of_timeouts(tables):
    table = Seated(tables, ["A", "M:rookie"], turn_seconds=5)
    view = table.wait(3600)
    assert told(view).count("timeout") == 1
    assert view.turn == "A"
    assert view.clock.status == "waiting"


def test_nobody_loses_a_turn_to_a_restart_or_a_sleeping_computer(tables, clock):
    table = Seated(tables, "A", turn_seconds=30)
    table.wait(29)
    clock.time += 3
    assert table.send(RestartClocks()).clock.left == 30
    clock.time += 3600
    table.advance()
    assert table.view.seq == 0
    assert table.view.clock.left == 30


def test_setting_the_computers_clock_back_freezes_neither_clocks_nor_bots(tables, clock):
    timed, bots = Seated(tables, "A", turn_seconds=30), Seated(tables, ["M:cautious", "A"])
    clock.time -= 3600
    assert timed.view.clock.left == 30
    # Their alarms ring all the same, since those wait for a length of time.
    timed.advance()
    bots.advance()
    assert bots.stored.due_at < clock() + 2
    assert "timeout" in told(timed.wait(30))


def test_an_undo_wins_no_time(tables, dice):
    table = Seated(tables, turn_seconds=30)
    dice.load("115234")
    table.play("A roll")
    table.wait(10)
    table.play("A keep 1, A bank")
    table.wait(10)
    assert table.undo().clock.left == 10
    table.play("A bank")
    table.wait(8)
    with pytest.raises(zilch.IllegalMove, match="run out"):
        table.undo()
    assert table.view.scores["A"] == 100


def test_a_catch_is_legal_only_after_the_idle_time_and_the_second_is_told_why_not(tables, dice):
    table = Seated(tables, "ABC", catch_seconds=15)
    table.signal("start")
    table.wait(10)
    dice.load("115234")
    table.play("A roll")
    before = table.wait(14)
    with pytest.raises(zilch.IllegalMove, match="not been idle for 15 seconds"):
        table.play("B catch")
    napping = table.wait(1)
    assert "catch" not in kinds(before)
    assert "catch" in kinds(napping)
    assert napping.rev > before.rev
    assert table.play("B catch").scores == {"A": -100, "B": 100, "C": 0}
    with pytest.raises(zilch.IllegalMove, match="B has caught A already"):
        table.play("C catch", seq=napping.seq)
    assert not table.view.can_undo


def test_a_bot_catches_a_sleeper_and_is_never_caught(tables):
    assert Seated(tables, ["A", "M:cautious"], catch_seconds=5).wait(10).scores == {"A": -100, "M": 100}
    assert "catch" not in told(Seated(tables, ["M:cautious", "N:cautious"], catch_seconds=5).wait(20))


@pytest.fixture
def rolled(tables, dice):
    table = Seated(tables, "ABC", sabotage=True, turn_seconds=30)
    dice.load("115234")
    table.play("A roll")
    return table


def test_the_pause_blocks_the_keep_and_stops_the_clock(rolled):
    view = rolled.wait(2.5)
    assert kinds(view) == {"sabotage"}
    assert view.pause.waiting_for == ("B", "C")
    assert view.clock.left == 30
    with pytest.raises(zilch.IllegalMove, match="B and C may still sabotage"):
        rolled.play("A keep 1")
    view = rolled.wait(1.2)
    assert kinds(view) == {"keep", "sabotage"}
    assert view.pause is None
    assert view.clock.left == pytest.approx(29)
    rolled.play("A keep 1")
    assert rolled.undo().pause is None


def test_the_pause_is_cut_short_by_passing_and_held_once_for_ten_seconds(rolled):
    rolled.signal("hold")
    rolled.signal("hold")
    assert rolled.wait(12.5).pause.left == pytest.approx(0.2)
    assert rolled.signal("pass").pause is None


def test_a_seat_that_says_so_is_not_waited_for(rolled, dice):
    rolled.signal("dont_wait")
    dice.load("115234", "115234")
    assert rolled.play("A keep 1, A bank, B roll").pause is None
    rolled.signal("wait")
    assert rolled.play("B keep 1, B bank, C roll").pause.waiting_for == ("A", "B")


def test_a_sabotage_makes_the_keep_stale_but_anothers_bet_does_not_stale_a_roll(tables, rolled, dice):
    dice.load("5")
    rolled.play("B sabotage 2")
    with pytest.raises(Stale):
        rolled.play("A keep 1", seq=1)
    table = Seated(tables, bet=100)
    assert kinds(table.view) == {"bet"}
    table.play("B bet")
    with pytest.raises(Stale):
        table.play("B bet", seq=0)
    assert table.play("A roll", seq=0).seq == 2


def test_a_bots_turn_pauses_for_people_and_a_skip_passes(tables, dice):
    table = Seated(tables, ["M:cautious", "A"], sabotage=True)
    dice.load("666234")
    assert table.wait(3.5).pause.waiting_for == ("A",)
    assert table.view.seq == 1
    assert table.skip().scores["M"] == 600


@pytest.mark.parametrize(("roll", "news"), [("115234", "roll"), ("123456", "sabotage")])
def test_only_a_bot_that_means_to_act_is_waited_for(tables, dice, roll, news):
    table = Seated(tables, ["A", "M:cautious"], sabotage=True)
    dice.load(roll, "2")
    assert (table.play("A roll").pause is not None) == (news == "sabotage")
    assert told(table.wait(2))[-1] == news


def test_many_bots_bet_within_one_pause(tables):
    table = Seated(tables, ["A", *(f"R{number}:reckless" for number in range(5))], bet=100)
    view = table.wait(2)
    assert told(view) == ["bet"] * 5
    assert view.pause is None


@settings(max_examples=settings().max_examples // 4)
@given(st.randoms(use_true_random=True))
def test_a_table_with_every_timer_is_never_stuck(tables, source):
    rules = {"preset": "cutthroat", "bet": 100, "turn_seconds": 10, "catch_seconds": 5}
    table = Seated(tables, source.sample(["A", "B", "M:cautious", "R:reckless"], 3), **rules)
    for _ in range(25):
        view = table.view
        if view.over:
            break
        is_due = table.stored.due_at is not None
        assert is_due or view.clock.status == "paused" or any(legal.by == view.turn for legal in view.legal)
        luck = source.random()
        if luck < 0.5 and view.legal:
            table.send(Play(seq=view.seq, moves=[source.choice(view.legal)]))
        elif luck < 0.7:
            table.signal(source.choice(["start", "pause", "resume", "pass", "hold", "dont_wait", "wait"]))
        else:
            table.wait(source.random() * 8)
    assert zilch.replay(table.record).result.scores == table.view.scores


def test_pausing_the_clock_does_not_use_up_others_chance(tables, dice):
    table = Seated(tables, ["A", "R:reckless"], sabotage=True, turn_seconds=30)
    dice.load("111111", "2")
    table.play("A roll")
    table.signal("pause")
    assert "keep" not in kinds(table.wait(60))
    table.signal("resume")
    assert "sabotage" in told(table.wait(2))


def test_bots_hold_back_while_a_person_picks(tables, dice):
    table = Seated(tables, ["K:rookie", "A", "R:reckless"], sabotage=True)
    dice.load("111111", "2")
    table.wait(1.5)
    table.signal("hold")
    assert "sabotage" not in told(table.wait(9))
    assert table.play("A sabotage 1").news[-1].by == "A"


def test_bots_at_another_table_are_not_held_up_by_quick_taps(tables, dice):
    seated = Seated(tables, [*"ABCD", *(f"{name}:rookie" for name in "EFGH")], game="bunco")
    dice.load(*["123"] * 20)
    for _ in range(4):
        seated.play("A roll")
        view = seated.wait(1)
    assert [table.points[0] for table in view.tables] == [4, 2]
