import asyncio

import pytest

import zilch
from zilch.core.errors import StorageError
from zilch.core.fair_dice import seed_from
from zilch.games import GAMES
from zilch.tables.arrivals import Arrival
from zilch.tables.commands.handover import TakePass
from zilch.tables.commands.lobby import JoinRoom, SetRules, Start
from zilch.tables.commands.play import Play, Skip
from zilch.tables.commands.setup import NewGame
from zilch.tables.commands.signal import NameDice
from zilch.tables.errors import NoSuchGame, NotAllowed, Stale
from zilch.tables.history import list_games
from zilch.tables.importing import import_game
from zilch.tables.state.seats import OWNER, Caller
from zilch.tables.tokens import device_of
from zilch.tables.views.table_view import typed_view_of, view_of

from ..rigging import moves, players_from
from .seated import Seated, run

pytestmark = pytest.mark.usefixtures("every_store")


def open_room(tables, **settings):
    seated = run(Arrival(tables, None).new_game(NewGame(room=True, players=players_from("AB"), **settings)))
    return seated.id, Caller(device_of(seated.token))


def test_a_second_process_sees_the_same_game_through_undo(tables, dice, another):
    table, other = Seated(tables), another()
    dice.load("115234")
    table.play("A roll")
    run(other.visit(table.id, table.caller))
    table.play("A keep 115, A bank")
    undone = table.undo()
    assert undone.seq == 4
    assert undone.stake == 250
    assert undone.turn == "A"
    assert [event.kind for event in run(tables.store.events(table.id, 0, 9))] == [*["move"] * 3, "undo"]
    table.tables = other
    assert table.view == undone


def test_of_many_requests_that_race_through_two_processes_one_wins(tables, another):
    table = Seated(tables)

    async def race():
        roll = Play(seq=0, moves=moves("A roll"))
        requests = (through.change(table.id, table.caller, roll) for through in [tables, another()] * 8)
        return await asyncio.gather(*requests, return_exceptions=True)

    assert sorted(type(outcome).__name__ for outcome in run(race())) == [*["Stale"] * 15, "Table"]
    assert table.view.seq == 1


def test_a_process_that_is_behind_refuses_and_ignores_nothing_for_that(tables, another, dice):
    table, behind = Seated(tables), another()
    run(behind.visit(table.id, table.caller))
    dice.load("115234")
    table.play("A roll")
    assert run(behind.change(table.id, table.caller, Play(seq=1, moves=moves("A keep 1")))).match.seq == 2
    table.send(NameDice(names=tuple("uvwxyz")))
    run(behind.change(table.id, table.caller, NameDice(names=())))
    assert table.view.dice_names == ()


def test_nobody_sees_a_change_before_it_is_stored_or_one_that_is_not(tables, monkeypatch):
    table, told, seen_meanwhile = Seated(tables), [], []
    tables.watchers.append(lambda changed: told.append(changed.match.seq))

    async def failing(_change):
        seen_meanwhile.append(((await tables.visit(table.id, table.caller)).match.seq, list(told)))
        raise StorageError("The disk has failed.")

    with monkeypatch.context() as broken, pytest.raises(StorageError):  # noqa: PT012
        broken.setattr(tables.store, "save", failing)
        table.play("A roll")
    assert seen_meanwhile == [(0, [])]
    assert table.play("A roll", seq=0).seq == 1
    assert told == [1]


def test_a_bot_makes_one_move_at_a_time_and_only_when_it_is_due(tables, dice, clock, alarms):
    table = Seated(tables, ["M:cautious", "A"])
    dice.load("666234")
    table.advance()
    assert table.view.seq == 0
    for told in ["M rolled 6-6-6-2-3-4.", "M kept three 6s for 600.", "M banked 600."]:
        assert clock() < alarms.times[table.id] < clock() + 5
        clock.time += 5
        assert run(tables.store.due_games(clock())) == [table.id]
        table.advance()
        table.advance()
        assert table.view.news[-1].text == told
    assert alarms.times[table.id] is None
    assert run(tables.store.due_games(clock() + 1000)) == []


def test_an_undo_stops_the_bot_that_was_about_to_roll(tables, dice):
    table = Seated(tables, ["A", "M:cautious"])
    dice.load("115234")
    table.play("A roll")
    table.play("A keep 1, A bank")
    table.undo()
    assert table.stored.due_at is None


def test_seeded_dice_go_on_the_same_after_an_undo_and_a_restart(tables, another, dice):
    dice.fair, seed = True, seed_from("246446")
    straight, detour = Seated(tables, seed=seed), Seated(tables, seed=seed)
    for table in (straight, detour):
        table.play("A roll")
    detour.play("A keep 5, A bank")
    detour.undo()
    detour.undo()
    detour.tables = another()
    assert straight.play("A keep 1, A roll").roll == detour.play("A keep 1, A roll").roll


def test_a_lobby_that_turns_to_thrown_dice_keeps_its_seed_through_a_restart(tables, another):
    game_id, host = open_room(tables, real_dice=True)
    run(tables.change(game_id, host, SetRules(do="rules", rules={}, real_dice=False)))
    seed = run(tables.change(game_id, host, Start())).match.seed
    assert seed
    assert run(another().visit(game_id, host)).match.seed == seed


def test_the_owners_key_only_watches_a_room(tables):
    game_id, host = open_room(tables)
    table = run(tables.change(game_id, host, Start()))
    assert view_of(table, host, 0)["legal"] == moves("A roll")
    assert view_of(table, OWNER, 0)["legal"] == []
    assert [game.room for game in run(list_games(tables, OWNER, None, 10))] == [True]
    for command in (Play(seq=0, moves=moves("A roll")), Skip()):
        with pytest.raises(NotAllowed):
            run(tables.change(game_id, OWNER, command))


def test_a_refused_arrival_stores_no_device(tables, monkeypatch):
    game_id, _ = open_room(tables)
    monkeypatch.setattr("zilch.tables.tokens.new_token", lambda: "new")
    arrival = Arrival(tables, None)
    for refused in (
        lambda: arrival.join(game_id, JoinRoom(name="A")),
        lambda: arrival.join(game_id, TakePass(secret="wrong")),
        lambda: arrival.new_game(NewGame(players=[])),
        lambda: import_game(arrival, b'{"players": ["A"], "moves": [{"by": "A", "do": "bank"}]}'),
    ):
        with pytest.raises(zilch.ZilchError):
            run(refused())
        assert not run(tables.store.has_device(device_of("new")))
    run(arrival.join(game_id, JoinRoom(name="C")))
    assert run(tables.store.has_device(device_of("new")))


def test_a_rematch_is_started_once_by_the_next_seat_without_leavers(tables, dice):
    table = Seated(tables, "ABC", target=100, final_round=False)
    with pytest.raises(zilch.ZilchError, match="only when this game is over"):
        table.rematch()
    dice.load("122346")
    table.play("B leave, A roll")
    ended = table.play("A keep 1, A bank")
    again = table.rematch()
    assert list(again.scores) == ["C", "A"]
    assert again.seq == 0
    assert again.rules == ended.rules
    assert again.rev > ended.rev
    assert table.rematch().id == again.id == table.view.next


def test_a_rematch_always_has_a_person_in_it_and_is_never_a_finished_game(tables):
    table = Seated(tables, ["A", "B:rookie", "C:rookie"], target=100)
    table.play("A leave")
    first, second = table.skip(), table.rematch()
    assert list(second.scores) == ["B", "C", "A"]
    table.id = second.id
    table.play("A leave")
    assert table.skip().over
    table.id = first.id
    assert not table.rematch().over


def test_a_request_on_an_old_id_reads_only_that_game_and_the_newest(tables, another):
    table = Seated(tables)
    first = table.id
    for _ in range(6):
        table.play("A leave")
        table.id = table.rematch().id
    newest, table.id, table.tables = table.id, first, another()
    assert table.send(NameDice(names=tuple("uvwxyz"))).id == table.rematch().id == newest
    assert len(table.tables.cache.recent) == 2


def test_a_game_that_is_deleted_elsewhere_takes_no_more_moves(tables):
    table = Seated(tables)
    run(tables.store.history.forget(table.id, None))
    with pytest.raises(NoSuchGame):
        table.play("A roll", seq=0)


def test_a_seq_from_the_future_is_stale(tables):
    with pytest.raises(Stale):
        Seated(tables).play("A roll", seq=1)


def test_only_the_request_that_brings_new_rules_for_the_solver_pays_for_them(tables):
    table = Seated(tables, ["A", "P:perfect"], target=1234)
    table.play("A roll")
    Seated(tables, ["A", "M:cautious"], target=4321)
    assert tables.worker.solves == [("payer", 1234), (None, 1234)]


@pytest.mark.parametrize("game", GAMES)
def test_a_view_is_just_what_its_schema_says(tables, game):
    rules = {"preset": "cutthroat", "turn_seconds": 30, "catch_seconds": 5} if game == "zilch" else {}
    game_id, host = open_room(tables, game=game, rules=rules)
    states = [run(tables.visit(game_id, host)), run(tables.change(game_id, host, Start()))]
    for _ in range(12):
        legal = view_of(states[-1], host, 0)["legal"]
        states.append(run(tables.change(game_id, host, Play(seq=states[-1].match.seq, moves=legal[:1]))))
    for table in states:
        for caller in (host, OWNER):
            assert view_of(table, caller, 0) == typed_view_of(table, caller, 0).model_dump(mode="json")
