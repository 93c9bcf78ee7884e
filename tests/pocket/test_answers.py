import json

import pytest
from fastapi.testclient import TestClient

from zilch.api import ROUTES
from zilch.core.errors import StorageError
from zilch.pocket.first_answers import first_answers
from zilch.pocket.key_values import InMemory
from zilch.server.app import create_app

from ..rigging import Clock, LoadedDice, moves
from .device import Device

GAME = {"players": [{"name": "A"}, {"name": "B"}], "real_dice": True, "rules": {"target": 1000}}
REQUESTS = [
    ("/games/{id}/moves", {"seq": 0, "moves": moves("A enter 500")}),
    ("/games/{id}/moves", {"seq": 0, "moves": moves("B enter 500")}),
    ("/games/{id}/moves", {"seq": 1, "moves": moves("B enter 275"), "sure": False}),
    ("/games/{id}/moves", {"seq": "one", "moves": []}),
    ("/games/{id}/moves", {"seq": 1, "moves": moves("B enter 1000, A enter 0")}),
    ("/games/{id}/undo", {"seq": 3, "extra": 1}),
    ("/games/{id}?following=true", None),
    ("/games/{id}/sheet", None),
    ("/games/{id}/sheet.csv", None),
    ("/games/{id}/record", None),
    ("/games/nothing", None),
    ("/games?over=true&limit=5", None),
    ("/games?limit=500", None),
    ("/players?game=zilch", None),
    ("/player?name=b", None),
    ("/player", None),
    ("/names", {"name": "A", "to": "B"}),
    ("/league?season=soon", None),
    ("/faces", None),
    ("/menu/chess", None),
    ("/menu/zilch/form", {"target": "lots"}),
    ("/menu/zilch/questions", {"answers": {"dice": {"5": []}, "ones": {"other": ["1.100"]}}}),
    ("/menu/zilch/rule-file", "target = 5.000".encode("utf-16")),
    ("/menu/bunco/demonstration", None),
    ("/import", b"{"),
]


def test_both_editions_give_the_same_answers(store):
    device, app = Device(), create_app(store, "key", now=Clock(), throw=LoadedDice().at_table)
    with TestClient(app, base_url="http://localhost/api", headers={"X-Zilch-Key": "key"}) as server:
        ours, theirs = device("/games", GAME)["id"], server.post("/games", json=GAME).json()["id"]
        for address, body in REQUESTS:
            sent = {"content": body} if isinstance(body, bytes) else {"json": body}
            expected = server.request("GET" if body is None else "POST", address.format(id=theirs), **sent)
            status, text = device.ask(address.format(id=ours), body)
            assert status == expected.status_code, address
            read = str if address.endswith(".csv") else json.loads
            assert read(text) == read(expected.text.replace(theirs, ours)), address

        record = device.ask(f"/games/{ours}/record").text
        moved = server.post("/import", content=record).json()["id"]
        assert device("/import", server.get(f"/games/{moved}/record").content)["already"]
        assert device(f"/games/{device('/import', server.get(f'/games/{theirs}/record').content)['id']}")[
            "over"
        ]


def test_the_first_screen_is_answered_as_the_engine_would():
    device, answers = Device(), first_answers()
    assert {"preset": "classic", "target": 5000} in [one.get("body") for one in answers]
    for one in answers:
        assert device(one["path"], one.get("body")) == one["answer"]


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.function.__name__)
def test_every_route_is_found(route):
    address = route.path.format(id="nothing", game="zilch")
    status, text = Device().ask(address, {}, route.method)
    assert status < 500
    assert "takes a computer" not in text


def test_a_move_that_cannot_be_stored_is_not_shown_and_can_be_played_again():
    class Filling(InMemory):
        is_full = False

        async def swap(self, expected, changes):
            if self.is_full:
                raise StorageError("It is full.")
            return await super().swap(expected, changes)

    device = Device(Filling())
    game_id = device.keep_score("A enter 500")
    device.rows.is_full, shown = True, len(device.shown)
    assert (
        device.refusal(f"/games/{game_id}/moves", {"seq": 1, "moves": moves("B enter 300")}) == "It is full."
    )
    assert len(device.shown) == shown
    device.rows.is_full = False
    device.play(game_id, "B enter 350")
    assert Device(device.rows).scores() == {game_id: {"A": 500, "B": 350}}
