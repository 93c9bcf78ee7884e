import pytest
from starlette.websockets import WebSocketDisconnect

import zilch

from ..rigging import move, moves

PLAYERS = [{"name": "A"}, {"name": "B"}]


class Device:
    def __init__(self, client, players=PLAYERS, **rules):
        created = client.post("/api/games", json={"game": "zilch", "rules": rules, "players": players})
        assert created.status_code == 201
        self.client, self.token = client, created.json()["token"]
        self.path = f"/api/games/{created.json()['id']}"
        self.headers = {"Authorization": f"Bearer {self.token}"}

    def get(self, tail=""):
        return self.client.get(self.path + tail, headers=self.headers).json()

    def post(self, tail, **body):
        return self.client.post(self.path + tail, json=body, headers=self.headers)

    def play(self, script):
        return self.post("/moves", seq=self.get()["seq"], moves=moves(script))


def test_a_turn(client, dice):
    assert client.get("/healthz").status_code == 200
    device = Device(client)
    first = device.get()
    expected = {"over": False, "turn": "A", "scores": {"A": 0, "B": 0}, "winners": [], "seq": 0, "next": None}
    assert first.items() >= {**expected, "legal": [move("A roll")]}.items()
    dice.load("122346")
    rolled = device.post("/moves", seq=0, moves=first["legal"], entropy="abc").json()
    assert rolled["legal"] == [move("A keep 1")]
    banked = device.play("A keep 1, A bank").json()
    assert banked["seq"] == 3
    assert banked["rev"] - first["rev"] == 2
    assert banked["scores"]["A"] == 100
    record = device.get("/record")
    assert record["moves"][0].pop("entropy") == ["abc"]
    assert record["moves"] == moves("A roll 122346, A keep 1, A bank")
    assert zilch.replay(record).result.scores == banked["scores"]


@pytest.mark.parametrize(
    ("body", "status", "sentence"),
    [
        ({"seq": 0, "moves": moves("A roll")}, 409, "moved on"),
        ({"seq": 9, "moves": moves("A keep 1")}, 409, "moved on"),
        ({"seq": 1, "moves": moves("A keep 2")}, 422, "Every kept die must score"),
        ({"seq": 1, "moves": moves("A keep 1, A bank, A bank")}, 422, "It is B's turn"),
        ({"seq": 1, "moves": moves("A keep 1, A roll 11111")}, 422, "The table throws the dice"),
        ({"seq": 1, "moves": moves("A keep 1, A roll, A bank")}, 422, "must be the last move"),
        ({"seq": 1, "moves": moves("A keep 1, A bank, B enter 5000")}, 422, "cannot be entered"),
        ({"seq": 1, "moves": moves("A timeout")}, 422, "Speed is off"),
        ({"seq": 1, "moves": moves("Bot leave")}, 403, 'the seat of "Bot"'),
        ({"seq": 1, "moves": moves("A dance")}, 422, 'no move called "dance"'),
        ({"seq": 1, "moves": [{"by": "A", "do": "keep", "dice": [7]}]}, 422, "1 to 6"),
        ({"seq": 1, "moves": []}, 422, '"moves"'),
        ({"moves": moves("A keep 1")}, 422, '"seq" is missing'),
        ({"seq": 1, "moves": moves("A keep 1"), "entropy": "x" * 70_000}, 413, "64 KB"),
    ],
)
def test_a_refused_request_gets_a_sentence_and_changes_nothing(client, dice, body, status, sentence):
    device = Device(client, [*PLAYERS, {"name": "Bot", "bot": "rookie"}])
    dice.load("115234")
    before = device.play("A roll").json()
    answer = device.post("/moves", **body)
    assert answer.status_code == status
    assert sentence in answer.json()["detail"]
    assert device.get() == before


@pytest.mark.parametrize(
    ("changes", "sentence"),
    [
        ({"players": [{"name": "A"}, {"name": " a"}]}, "Two players are called"),
        ({"players": [{"name": ""}]}, "A name cannot be empty."),
        ({"players": []}, "1 to 12 players"),
        ({"players": [{"name": "A", "bot": "bots.py:evil"}]}, "There is no bot called"),
        ({"rules": {"targte": 1}}, 'the nearest is "target"'),
        ({"game": "chess"}, "There is no game called"),
    ],
)
def test_a_refused_game_is_not_stored(client, changes, sentence):
    answer = client.post("/api/games", json={"players": PLAYERS, **changes})
    assert answer.status_code == 422
    assert sentence in answer.json()["detail"]
    assert client.get("/api/games", headers={"X-Zilch-Key": "key"}).json() == []


@pytest.mark.parametrize(
    ("content", "kind"),
    [(b'{"players": [', "application/json"), (b'{"players": [{"name": "A"}]}', "text/plain")],
)
def test_a_body_that_is_not_json(client, content, kind):
    answer = client.post("/api/games", content=content, headers={"Content-Type": kind})
    assert answer.status_code == 422
    assert answer.json()["detail"] == "The request is cut off, or is not sent as JSON."


@pytest.mark.parametrize("tail", ["", "/record", "/sheet", "/moves", "/undo", "/skip", "/rematch"])
def test_anothers_token_opens_nothing(client, tail):
    mine, theirs = Device(client), Device(client)
    body = {"/moves": {"seq": 0, "moves": moves("A roll")}, "/undo": {"seq": 0}}.get(tail)
    method = "GET" if tail in ("", "/record", "/sheet") else "POST"
    for headers, status in [(theirs.headers, 403), ({}, 401), ({"X-Zilch-Key": "wrong"}, 401)]:
        assert client.request(method, mine.path + tail, json=body, headers=headers).status_code == status
    assert (
        client.request(method, f"/api/games/none{tail}", json=body, headers=mine.headers).status_code == 404
    )
    assert mine.get()["seq"] == 0


def test_a_token_outlives_a_game_and_is_stored_only_as_a_hash(client, home):
    device, _ = Device(client), Device(client)
    again = client.post("/api/games", json={"players": PLAYERS}, headers=device.headers).json()
    made_up = client.post(
        "/api/games", json={"players": PLAYERS}, headers={"Authorization": "Bearer 123"}
    ).json()
    assert again["token"] == device.token
    assert made_up["token"] != "123"
    assert len(client.get("/api/games", headers=device.headers).json()) == 2
    assert len(client.get("/api/games", headers={"X-Zilch-Key": "key"}).json()) == 4
    assert not any(device.token.encode() in file.read_bytes() for file in home.iterdir())


def test_undo_takes_back_a_bank_but_never_a_throw_or_the_end(client, dice):
    device = Device(client, target=200, final_round=False)
    dice.load("115234")
    device.play("A roll")
    device.play("A keep 1, A bank")
    assert [device.post("/undo", seq=seq).status_code for seq in (3, 3, 4, 5)] == [200, 409, 200, 422]
    assert device.get("/record")["moves"] == moves("A roll 115234")
    assert device.play("A keep 11, A bank").json()["over"]
    assert "over" in device.post("/undo", seq=7).json()["detail"]


def test_skipping_a_bot_whose_move_cannot_be_undone(client, dice):
    device = Device(client, [{"name": "M", "bot": "Cautious"}, {"name": "A"}])
    dice.load("666234")
    assert device.post("/skip").json()["scores"] == {"M": 600, "A": 0}
    assert device.post("/undo", seq=3).status_code == 403
    assert device.get("/record")["bots"] == {"M": "cautious"}


def test_a_socket_gets_the_view_at_once_and_after_every_change(client):
    device = Device(client)
    with client.websocket_connect(f"{device.path}/live") as socket:
        socket.send_json({"token": device.token})
        assert socket.receive_json() == device.get()
        rolled = device.play("A roll").json()
        assert socket.receive_json() == rolled


@pytest.mark.parametrize(("hello", "code"), [('{"token": "wrong"}', 4403), ("{}", 4401), ("hello", 4422)])
def test_a_socket_without_a_place_is_closed(client, hello, code):
    with client.websocket_connect(f"{Device(client).path}/live") as socket:
        socket.send_text(hello)
        with pytest.raises(WebSocketDisconnect) as closed:
            socket.receive_json()
    assert closed.value.code == code


def test_without_its_client_the_page_says_what_is_missing(client, monkeypatch, tmp_path):
    monkeypatch.setattr("zilch.server.pages.CLIENT", tmp_path)
    assert "Install Zilch again" in client.get("/").text


def test_rule_sets_are_saved_for_their_device_and_the_owner(client):
    path, owner = "/api/menu/zilch/saved", {"X-Zilch-Key": "key"}
    token = client.post(path, json={"name": "Ours", "rules": {"preset": "Farkle"}}).json()["token"]
    mine, other = {"Authorization": f"Bearer {token}"}, Device(client).headers
    client.post(path, json={"name": "Ours", "rules": {"opening": "1,000"}}, headers=mine)
    assert client.post(path, json={"name": "Ours", "rules": {"opening": -1}}, headers=mine).status_code == 422
    client.post(f"{path}/forget", json={"name": "Ours"}, headers=other)
    client.post(f"{path}/forget", json={"name": "Ours"})
    for headers, openings in [(mine, [1000]), (owner, [1000]), (other, []), ({}, [])]:
        assert [saved["rules"]["opening"] for saved in client.get(path, headers=headers).json()] == openings
    assert client.post(f"{path}/forget", json={"name": "Ours"}, headers=mine).json() == []


def test_named_dice_change_no_throw_and_can_be_turned_off(client):
    device, names = Device(client), list("uvwxyz")
    assert device.post("/dice-names", names=names[:5]).json()["detail"] == "Name all six dice, or none."
    named = device.post("/dice-names", names=names).json()
    assert named["dice_names"] == names
    assert named["seq"] == 0
    assert device.post("/dice-names", names=[]).json()["dice_names"] == []
