import pytest

from zilch.tables.commands.automatic import RestartClocks
from zilch.tables.state.seats import NOBODY

from .seated import Seated, run

BOTS = ["M:cautious", "R:reckless"]


@pytest.mark.parametrize("wake", ["view", "sheet", "record"])
def test_bots_alone_sleep_after_five_unwatched_minutes_and_any_request_wakes_them(tables, wake):
    table = Seated(tables, BOTS, target=10**6)
    table.let_pass(299)
    assert table.stored.due_at is not None
    table.let_pass(20)
    asleep = table.stored
    assert asleep.due_at is None
    table.let_pass(3600)
    assert table.stored.rev == asleep.rev
    getattr(table, wake)
    table.let_pass(5)
    assert table.stored.match.seq > asleep.match.seq


def test_being_looked_at_keeps_them_awake(tables):
    table = Seated(tables, BOTS, target=10**6)
    for _ in range(3):
        table.wait(200)
    table.let_pass(299)
    assert table.stored.due_at is not None


def test_a_restart_does_not_wake_them(tables, another, clock):
    table = Seated(tables, BOTS, target=10**6)
    clock.time += 600
    assert run(another().change(table.id, NOBODY, RestartClocks())).due_at is None


def test_bots_that_the_last_person_has_just_left_play_on(tables, clock):
    table = Seated(tables, ["A", *BOTS], target=10**6)
    clock.time += 3600
    table.play("A leave")
    table.let_pass(299)
    assert table.stored.due_at is not None
