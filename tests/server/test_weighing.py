"""Passing on the keep that the roller is weighing."""

import json
from contextlib import ExitStack

import pytest

from zilch.server.guards.allowance import Allowance

from ..rigging import move
from .party import Party

KEEP = {**move("A keep 15"), "at": [1, 3]}


@pytest.fixture
def party(client, dice):
    party = Party(client)
    dice.load("111523")
    party["A"].play("A roll")
    return party


@pytest.fixture
def follow(client, party):
    def open_socket(**hello):
        socket = stack.enter_context(client.websocket_connect(f"/api/games/{party.host.id}/live"))
        socket.send_text(json.dumps({"code": party.code, **hello}))
        assert "rev" in socket.receive_json()
        return socket

    with ExitStack() as stack:
        yield open_socket


def weigh(phone, keep=KEEP, seq=1):
    return phone.post("weighing", seq=seq, move=keep)


def test_it_reaches_only_the_sockets_that_asked_and_changes_nothing(party, follow):
    plain, asking, before = follow(), follow(weighing=True), party["A"].view
    for keep in (KEEP, None):
        assert weigh(party["A"], keep).json() == {"current": True}
        assert asking.receive_json() == {"weighing": {"seq": 1, "move": keep}}
    assert party["A"].view == before
    party["A"].play("A keep 111")
    assert plain.receive_json()["seq"] == asking.receive_json()["seq"] == 2


def test_a_screen_that_comes_later_gets_it_until_the_game_moves_on(party, follow):
    follow()
    weigh(party["A"])
    party["B"].post("react", kind="dare")
    assert follow(weighing=True).receive_json()["weighing"]["move"] == KEEP
    party["A"].play("A keep 111")
    assert weigh(party["A"]).json() == {"current": False}
    later = follow(weighing=True)
    party["A"].play("A bank")
    assert later.receive_json()["seq"] == 3


def test_only_the_roller_can_show_a_keep_and_only_a_legal_one(client, party):
    assert weigh(party["B"]).status_code == weigh(party["B"], None).status_code == 403
    assert (
        client.post(f"/api/games/{party.host.id}/weighing", json={"seq": 0, "move": None}).status_code == 401
    )
    for wrong in (
        move("A keep 2"),
        move("B keep 1"),
        move("A bank"),
        move("A dance"),
        {**KEEP, "at": [4, 5]},
    ):
        assert weigh(party["A"], wrong).status_code == 422


def test_it_is_rationed_apart_from_moves(party, services):
    services.rates.weighings = Allowance(burst=2, per_second=1, now=lambda: 0)
    assert [weigh(party["A"]).status_code for _ in range(3)] == [200, 200, 429]
    assert party["A"].play("A keep 111, A bank").status_code == 200
