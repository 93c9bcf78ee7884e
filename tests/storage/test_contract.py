"""What tables rely on in any store."""

import asyncio

import pytest

from zilch.tables.ports import Conflict
from zilch.tables.rows import Change, Opening, Origin, StoredGame, TableRow
from zilch.tables.state.log import Event

from ..tables.seated import run

pytestmark = pytest.mark.usefixtures("every_store")

OPENING = Opening({"players": ["A"]}, "seed")


def change(table, rev, game=None, state=None, due_at=None, code=None, at=0, **parts):
    """At rev 1, or after another game, it is a new game."""
    if rev == 1 or "follows" in parts:
        parts = {"opening": OPENING, "summary": {"over": False}, **parts}
    return Change(TableRow(table, rev, game or table, state or {}, due_at, code), at, **parts)


def save(store, *changes):
    for one in changes:
        run(store.save(one))


def result(name, side, won, banked=0):
    figures = {"turns": 2, "lost_turns": 1, "banked": banked, "best_turn": banked}
    return {"game": "zilch", "name": name, "side": side, "won": won, **figures}


def finished(table, *results, devices="d", at=0):
    ending = {"events": [Event(1, "move")], "summary": {"over": True}, "results": results}
    return change(table, 1, came=frozenset(devices), at=at, **ending)


def listed(store, device=None, over=None, limit=10, offset=0):
    return [row.id for row in run(store.history.games(device, over, limit, offset))]


def test_what_is_saved_is_loaded(store):
    events = [
        Event(2, "moves", "[{}, {}]"),
        Event(3, "move", r'{"entropy": ["\u0000é"]}'),
        Event(4, "undo"),
    ]
    second = change("a", 2, state={"by": "\0é"}, due_at=1.5, events=events[1:])
    save(store, change("a", 1, events=events[:1]), second)
    assert run(store.load("a")) == StoredGame(second.table, OPENING, None, 4)
    assert run(store.events("a", 0, 4)) == events
    assert run(store.events("a", 2, 3)) == events[1:2]
    assert run(store.load("none")) is None


def test_a_lobby_can_change_its_opening(store):
    save(store, change("a", 1), change("a", 2, opening=Opening({"game": "bunco"}, None)))
    assert run(store.load("a")).opening == Opening({"game": "bunco"}, None)


def test_of_changes_that_come_together_only_those_on_the_wrong_rev_fail_and_leave_nothing(store):
    save(store, *(change(name, 1) for name in "abc"))
    late = change("a", 2, state={"late": True}, events=[Event(1, "move")], came=frozenset("d"))

    async def together():
        changes = (change("c", 2), change("a", 2), late, change("b", 2), change("c", 9), change("gone", 2))
        return await asyncio.gather(*map(store.save, changes), return_exceptions=True)

    assert [isinstance(one, Conflict) for one in run(together())] == [False, False, True, False, True, True]
    assert run(store.load("a")) == StoredGame(change("a", 2).table, OPENING, None, 0)
    assert not run(store.has_device("d"))


def test_changed_names_the_games_at_another_rev_and_those_that_are_gone(store):
    save(store, change("a", 1), change("b", 1), change("a", 2))
    assert sorted(run(store.changed({"a": 1, "b": 1, "gone": 1}))) == ["a", "gone"]


def test_a_room_and_its_timer_follow_the_newest_game(store):
    save(store, change("t", 1, "first", code="CODE"), change("u", 1, due_at=3), change("v", 1, due_at=9))
    save(store, change("t", 2, "second", code="CODE", due_at=2, follows="first"))
    assert run(store.game_in_room("CODE")) == run(store.load("first")).next_id == "second"
    assert run(store.load("first")).table.game_id == "second"
    assert run(store.game_in_room("NONE")) is None
    assert run(store.due_games(3)) == ["second", "u"]


def test_the_list_goes_by_device_and_by_when_a_game_was_played(store):
    save(store, change("a", 1, at=1, came=frozenset("de")), finished("b", at=2), change("c", 1, at=3))
    save(store, change("b", 2, at=4), change("a", 2, at=5, summary={"over": False}, went=frozenset("e")))
    assert listed(store) == ["a", "c", "b"]
    assert listed(store, limit=1, offset=1) == ["c"]
    assert listed(store, "d", over=False) == ["a"]
    assert listed(store, "e") == []
    assert run(store.has_device("e"))
    assert run(store.history.attended("a", "d"))
    assert not run(store.history.attended("a", "e"))


def test_players_and_rivals_are_summed_whatever_the_letter_case(store):
    save(
        store,
        finished("a", result("Ann", "Red", 1, 500), result("Bo", "Red", 1), result("Cy", "Blue", 0)),
        finished("b", result("ann", "ann", 0, 300), result("Cy", "Cy", 1)),
        finished("c", result("Ann", "Ann", 1, 900), devices="e"),
    )
    sums = {
        "name": "Ann",
        "games": 2,
        "wins": 1,
        "turns": 4,
        "lost_turns": 2,
        "banked": 800,
        "best_turn": 500,
    }
    assert run(store.history.players("d", "zilch", "ANN")) == [sums]
    assert [row["name"] for row in run(store.history.players(None, None, None))] == ["Ann", "Cy", "Bo"]
    assert run(store.history.players(None, "bunco", None)) == []
    assert run(store.history.rivals("d", None, "ann")) == [{"name": "Cy", "games": 2, "wins": 1, "losses": 1}]


def test_an_import_keeps_its_origin_and_is_a_guests_until_the_owner_adopts_it(store):
    origin, history = Origin("theirs", 5, "long ago"), store.history
    arriving = finished("a", result("Ann", "Ann", 1), at=9)
    save(store, arriving._replace(imported=origin, keeps_date=True, lineup="L"), change("b", 1, at=7))
    assert run(history.origin("a")) == origin
    assert run(history.origin("b")) == Origin("b", 7)
    assert run(history.origin("none")) is None
    assert [run(history.identified(one, ["theirs"])) for one in ("d", "e", None)] == ["a", None, None]
    assert [len(run(history.with_lineup(one, "L"))) for one in ("d", "e", None)] == [1, 0, 0]
    assert run(history.players(None, None, None)) == []
    for game in "ab":
        run(history.adopt(game))
    assert [row.imported_by for row in run(history.games(None, None, 10, 0))] == [None, "owner"]
    assert [row[:3] for row in run(history.with_lineup(None, "L"))] == [("a", 5, {"over": True})]
    assert len(run(history.players(None, None, None))) == 1
    save(store, change("a", 2, at=11, summary={"over": True}))
    assert run(history.origin("a")) == Origin("theirs", 11)


def test_a_game_that_is_reopened_loses_its_results(store):
    save(store, finished("a", result("Ann", "Ann", 1)), change("a", 2))
    assert len(run(store.history.players(None, None, None))) == 1
    save(store, change("a", 3, events=[Event(2, "undo")]))
    assert run(store.history.players(None, None, None)) == []


def test_a_game_goes_with_the_last_device_that_remembers_it_and_the_others_close_up(store):
    save(
        store,
        change("t", 1, "a", code="CODE"),
        change("t", 2, "b", code="CODE", follows="a", came=frozenset("de")),
    )
    save(store, change("t", 3, "c", code="CODE", follows="b", due_at=1))
    run(store.history.forget("b", "d"))
    assert listed(store, "e") == ["b"]
    run(store.history.forget("b", "e"))
    assert run(store.load("a")).next_id == "c"
    assert run(store.changed({"c": 3})) == ["c"]
    run(store.history.forget("c", None))
    assert run(store.game_in_room("CODE")) == "a"
    assert run(store.due_games(9)) == []
    run(store.history.forget("a", None))
    assert run(store.game_in_room("CODE")) is None


def test_rule_sets_belong_to_their_device(store):
    for at, (device, name) in enumerate([("d", "Ours"), ("e", "Ours"), ("d", "Old"), ("d", "Old")]):
        run(store.rule_sets.save(device, "zilch", name, {"target": at}, at))
    assert run(store.has_device("d"))
    assert run(store.rule_sets.of("d", "zilch")) == {"Ours": {"target": 0}, "Old": {"target": 3}}
    assert run(store.rule_sets.of(None, "zilch"))["Ours"] == {"target": 1}
    assert run(store.rule_sets.of("d", "bunco")) == {}
    run(store.rule_sets.forget("e", "zilch", "Old"))
    run(store.rule_sets.forget(None, "zilch", "Ours"))
    assert list(run(store.rule_sets.of(None, "zilch"))) == ["Old"]


def test_a_guests_rule_set_neither_hides_the_owners_nor_goes_with_it(store):
    run(store.rule_sets.save("d", "zilch", "Ours", {"target": 1}, 1, by_owner=True))
    run(store.rule_sets.save("e", "zilch", "Ours", {"target": 2}, 2))
    assert run(store.rule_sets.of(None, "zilch")) == {"Ours": {"target": 1}}
    run(store.rule_sets.forget(None, "zilch", "Ours"))
    assert run(store.rule_sets.of("d", "zilch")) == {}
    assert run(store.rule_sets.of("e", "zilch")) == {"Ours": {"target": 2}}
