"""Each request that changes something is sent twice, as by a device that never got the first answer."""

import secrets

import pytest

from ..rigging import move, moves
from .party import Party, Phone

OWNER = {"X-Zilch-Key": "key"}
RECORD = {"players": ["A"], "real_dice": True, "moves": moves("A enter 50")}


def twice(client, path, body, headers=None, between=lambda: None):
    """The second answer, once it has been seen to have changed nothing that the first had not."""
    headers = {**(headers or {}), "X-Zilch-Request": secrets.token_hex(16)}
    first = client.post(path, json=body, headers=headers)
    assert first.is_success, first.text
    between()
    stored = everything(client)
    second = client.post(path, json=body, headers=headers)
    assert everything(client) == stored
    return second


def everything(client):
    games = client.get("/api/games", headers=OWNER).json()
    views = [client.get(f"/api/games/{game['id']}", headers=OWNER).json() for game in games]
    return views, client.get("/api/menu/zilch/saved", headers=OWNER).json()


def in_lobby(client):
    return Party(client, "AB", start=False)


def under_way(client):
    party = Party(client, "AB", real_dice=True, start=False, target=1000)
    party.host.post("lobby", do="add_bot", bot="cautious")
    party.host.post("start")
    party.host.play("A enter 300")
    return party


def at_a_bots_turn(client):
    party = under_way(client)
    party["B"].play("B enter 0")
    return party


def after_an_undo(client):
    party = under_way(client)
    party.host.post("undo", seq=1)
    return party


def over(client):
    party = under_way(client)
    party.host.post("end")
    return party


def won(client):
    party = Party(client, "AB", real_dice=True, target=1000, final_round=False)
    party.host.play("A enter 1000")
    return party


AT_A_TABLE = [
    (in_lobby, "lobby", {"do": "add_bot", "bot": "rookie"}),
    (in_lobby, "start", {}),
    (in_lobby, "seats", {"do": "remove", "name": "B"}),
    (under_way, "undo", {"seq": 1}),
    (after_an_undo, "redo", {"seq": 2}),
    (under_way, "correct", {"seq": 1, "move": 1, "to": move("A enter 400")}),
    (at_a_bots_turn, "skip", {}),
    (under_way, "signal", {"do": "dont_wait"}),
    (under_way, "dice-names", {"names": list("uvwxyz")}),
    (under_way, "react", {"kind": "cheer"}),
    (under_way, "coach", {"on": True}),
    (under_way, "end", {}),
    (over, "rematch", {}),
    (won, "night", {}),
]


@pytest.mark.parametrize(("table", "tail", "body"), AT_A_TABLE, ids=[case[1] for case in AT_A_TABLE])
def test_a_command_has_one_effect_and_its_repeat_gets_the_view(client, table, tail, body):
    host = table(client).host
    answer = twice(client, f"/api/games/{host.id}/{tail}", body, host.headers)
    host.id = answer.json()["id"]
    assert answer.json() == host.view


def test_every_route_that_changes_a_table_is_tried_here(client):
    posts = {path for path, methods in client.app.openapi()["paths"].items() if "post" in methods}
    tails = {path.rpartition("/")[2] for path in posts if path.startswith("/api/games/{id}/")}
    tried_elsewhere = {"moves", "handover", "claim", "hint", "tutor", "forecast", "weighing"}
    assert tails - {tail for _, tail, _ in AT_A_TABLE} == tried_elsewhere


def test_a_repeated_move_is_stale(client):
    host = Party(client, "AB").host
    body = {"seq": 0, "moves": moves("A roll")}
    assert twice(client, f"/api/games/{host.id}/moves", body, host.headers).status_code == 409


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/api/games", {"players": [{"name": "A"}]}),
        ("/api/games", {"players": [{"name": "A"}], "room": True}),
        ("/api/import", RECORD),
    ],
)
def test_a_new_device_gets_its_game_once(client, path, body):
    answer = twice(client, path, body)
    phone = Phone(client, answer)
    assert phone.seats("mine") == {"A": ["mine"]}
    assert answer.json().get("code") == phone.view["code"]


def test_a_join_leaves_no_ghost(client):
    party = in_lobby(client)
    phone = Phone(client, twice(client, f"/api/rooms/{party.code}/join", {"name": "Eve"}))
    assert phone.seats("mine") == {"A": [], "B": [], "Eve": ["mine"]}


def test_a_hand_over_ends_on_the_new_device(client):
    laptop = Phone(client, client.post("/api/games", json={"players": [{"name": "A"}]}))
    ticket = twice(client, f"/api/games/{laptop.id}/handover", {}, laptop.headers).json()
    tablet = Phone(client, twice(client, "/api/handover", ticket))
    assert tablet.play("A roll").status_code == 200
    assert client.post("/api/handover", json=ticket).status_code == 404


def test_a_saved_rule_set_belongs_to_the_token_that_comes_back(client):
    token = twice(client, "/api/menu/zilch/saved", {"name": "Ours", "rules": {}}).json()["token"]
    saved = client.get("/api/menu/zilch/saved", headers={"Authorization": f"Bearer {token}"}).json()
    assert [one["name"] for one in saved] == ["Ours"]


def test_a_repeat_does_not_take_back_what_others_did_since(client):
    party = under_way(client)
    names, path = {"names": list("uvwxyz")}, f"/api/games/{party.host.id}/dice-names"
    answer = twice(client, path, names, party.host.headers, lambda: party["B"].post("dice-names", names=[]))
    assert answer.json()["dice_names"] == []


def test_a_key_that_could_be_guessed_is_refused(client):
    refused = client.post("/api/games", json={"players": [{"name": "A"}]}, headers={"X-Zilch-Request": "1"})
    assert "32 random characters" in refused.json()["detail"]
