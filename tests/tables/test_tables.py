from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest

import zilch
from zilch.core.fair_dice import seed_from
from zilch.storage.store import Store
from zilch.tables.errors import NotAllowed, Stale
from zilch.tables.history import list_games
from zilch.tables.seats import OWNER
from zilch.tables.tables import Tables

from .seated import Seated


def test_a_second_process_sees_the_same_game_through_undo(tables, dice, database):
    table = Seated(tables)
    dice.load("115234")
    table.play("A roll")
    table.play("A keep 115, A bank")
    table.undo()
    with closing(Store(database)) as other:
        assert Tables(other).view(table.id, table.caller) == table.view
    assert (table.view.seq, table.view.stake, table.view.turn) == (4, 250, "A")
    assert [event.kind for event in tables.store.events(table.id)] == ["move", "move", "move", "undo"]


def test_of_many_requests_that_race_through_two_processes_one_wins(tables, database):
    table = Seated(tables)

    def roll(through):
        try:
            return through.play(table.id, table.caller, 0, [zilch.Move(by="A", do="roll")]).seq
        except Stale:
            return 0

    with closing(Store(database)) as other, ThreadPoolExecutor(8) as threads:
        assert sum(threads.map(roll, [tables, Tables(other)] * 8)) == 1
    assert table.view.seq == 1


def test_a_bot_makes_one_move_at_a_time_and_only_when_it_is_due(tables, dice, clock):
    table = Seated(tables, ["M:cautious", "A"])
    dice.load("666234")
    tables.advance(table.id)
    assert table.view.seq == 0
    for told in ["M rolled 6-6-6-2-3-4.", "M kept three 6s for 600.", "M banked 600."]:
        clock.time += 5
        assert tables.store.due_games(clock()) == [table.id]
        tables.advance(table.id)
        tables.advance(table.id)
        assert table.view.news[-1].text == told
    assert tables.store.due_games(clock() + 1000) == []


def test_an_undo_stops_the_bot_that_was_about_to_roll(tables, dice, clock):
    table = Seated(tables, ["A", "M:cautious"])
    dice.load("115234")
    table.play("A roll")
    table.play("A keep 1, A bank")
    table.undo()
    assert tables.store.due_games(clock() + 1000) == []


def test_seeded_dice_go_on_the_same_after_an_undo_and_a_restart(tables, store, dice):
    dice.fair, seed = True, seed_from("246446")
    straight, detour = Seated(tables, seed=seed), Seated(tables, seed=seed)
    for table in (straight, detour):
        table.play("A roll")
    detour.play("A keep 5, A bank")
    detour.undo()
    detour.undo()
    detour.tables = Tables(store)
    assert straight.play("A keep 1, A roll").roll == detour.play("A keep 1, A roll").roll


def test_the_owners_key_only_watches_a_room(tables):
    table = Seated(tables)
    assert tables.view(table.id, OWNER).legal
    tables.ledger.change(
        table.id, lambda old: replace(old, table=old.table.model_copy(update={"room": True}))
    )
    assert tables.view(table.id, OWNER).legal == ()
    assert [game.room for game in list_games(tables, OWNER, None, 10)] == [True]
    with pytest.raises(NotAllowed):
        tables.play(table.id, OWNER, 0, [zilch.Move(by="A", do="roll")])
    with pytest.raises(NotAllowed):
        tables.skip(table.id, OWNER)


def test_a_rematch_is_started_once_by_the_next_seat_without_leavers(tables, dice):
    table = Seated(tables, "ABC", target=100, final_round=False)
    with pytest.raises(zilch.ZilchError, match="only when this game is over"):
        tables.rematch(table.id, table.caller)
    dice.load("122346")
    table.play("B leave, A roll")
    ended = table.play("A keep 1, A bank")
    again = tables.rematch(table.id, table.caller)
    assert (list(again.scores), again.seq, again.rules) == (["C", "A"], 0, ended.rules)
    assert again.rev > ended.rev
    assert tables.rematch(table.id, table.caller).id == again.id == table.view.next


def test_a_rematch_always_has_a_person_in_it_and_is_never_a_finished_game(tables):
    table = Seated(tables, ["A", "B:rookie", "C:rookie"], target=100)
    table.play("A leave")
    first = tables.skip(table.id, table.caller)
    second = tables.rematch(first.id, table.caller)
    assert list(second.scores) == ["B", "C", "A"]
    tables.play(second.id, table.caller, 0, [zilch.Move(by="A", do="leave")])
    assert tables.skip(second.id, table.caller).over
    assert not tables.rematch(first.id, table.caller).over


def test_one_unreadable_game_keeps_no_other_from_catching_up(tables, store, database):
    good, bad = Seated(tables), Seated(tables)
    with closing(Store(database)) as other:
        good.tables = bad.tables = Tables(other)
        good.play("A roll")
        bad.tables.ledger.change(bad.id, lambda at: at._logging("move", {"by": "Z", "do": "bank"}))
    assert {name: at.seq for name, at in tables.ledger.load_all([good.id, bad.id]).items()} == {good.id: 1}
