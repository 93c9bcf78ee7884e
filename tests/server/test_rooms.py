import re
from random import Random

import pytest
from starlette.websockets import WebSocketDisconnect

from zilch.server.guards.allowance import Allowance
from zilch.tables.commands.automatic import Advance
from zilch.tables.state.seats import NOBODY

from ..rigging import move, moves
from .party import Party, Phone, count_who_is_connected

OWNER = {"X-Zilch-Key": "key"}


def test_from_lobby_to_game(client):
    party = Party(client, "AB", start=False)
    assert re.fullmatch("[BCDFHJKMNPRSTWXZ]{5}", party.code)
    party.code = f"{party.code[:2]} {party.code[2:]}".lower()
    assert party.join("C", party["B"].headers).json() == {"id": party.host.id, "token": party["B"].token}
    assert party.join("C", party["B"].headers).status_code == 200
    assert "is taken" in party.join("c").json()["detail"]
    lobby = party["B"].view
    assert lobby["over"] is False
    assert lobby["turn"] is None
    assert lobby["seq"] == 0
    assert lobby["legal"] == []
    assert party.host.play("A roll").json()["detail"] == "The game has not started yet."

    changes = [
        {"do": "add_bot", "bot": "rookie"},
        {"do": "move", "name": "C", "to": 0},
        {"do": "teams", "count": 2},
        {"do": "team", "name": "A", "team": "Red"},
        {"do": "rules", "rules": {"preset": "farkle"}},
    ]
    assert [party.host.post("lobby", **change).status_code for change in changes] == [200] * 5
    started = party.host.post("start").json()
    assert [side["players"] for side in started["sides"]] == [["C", "A", "B"], ["Biscuit"]]
    assert started["title"] == "Farkle"
    assert started["seq"] == 0
    assert started["commitment"] == lobby["commitment"]
    assert started["legal"] == []
    assert party["B"].view["legal"] == [move("C roll")]
    assert party.host.post("start").status_code == party.host.post("lobby", **changes[0]).status_code == 409


def test_a_room_can_open_empty_but_not_start_empty_or_overflow(client):
    created = client.post("/api/games", json={"room": True, "players": []})
    host = Phone(client, created)
    assert host.post("start").json()["detail"] == "Nobody has joined yet."
    joins = [
        client.post(f"/api/rooms/{created.json()['code']}/join", json={"name": f"P{n}"}) for n in range(13)
    ]
    assert [join.status_code for join in joins] == [200] * 12 + [422]
    assert len(host.post("start").json()["scores"]) == 12


@pytest.mark.parametrize(
    ("tail", "body"),
    [
        ("start", {}),
        ("lobby", {"do": "add_bot", "bot": "rookie"}),
        ("seats", {"do": "remove", "name": "C"}),
        ("seats", {"do": "stand_in", "name": "C"}),
        ("seats", {"do": "hand_back", "name": "C"}),
        ("handover", {}),
        ("handover", {"seat": "C"}),
        ("rematch", {}),
        ("moves", {"seq": 0, "moves": moves("A roll")}),
        ("moves", {"seq": 0, "moves": moves("C leave")}),
        ("moves", {"seq": 0, "moves": moves("B last_round")}),
        ("moves", {"seq": 0, "moves": moves("D join")}),
    ],
)
def test_guests_watchers_and_the_owners_key_do_nothing_for_others(client, tail, body):
    party = Party(client)
    late = Phone(client, party.join("D"))
    before = party.host.view
    for headers in (party["B"].headers, late.headers, {"X-Zilch-Code": party.code}, OWNER):
        assert client.get(f"/api/games/{late.id}", headers=headers).json()["legal"] == []
        assert client.post(f"/api/games/{late.id}/{tail}", json=body, headers=headers).status_code == 403
    assert party.host.view == before


def test_late_arrivals_are_let_in_or_wait_for_the_rematch_which_keeps_the_room(client, dice):
    party = Party(client, "AB", target=100, final_round=False)
    let_in, waiting = Phone(client, party.join("C")), Phone(client, party.join("D"))
    assert list(party.host.play("C join").json()["scores"]) == ["A", "B", "C"]
    assert let_in.seats("late") == {"A": [], "B": [], "D": ["late"], "C": []}
    dice.load("122346")
    party.host.play("A roll")
    party.host.play("A keep 1, A bank")
    again = party.host.post("rematch").json()
    assert waiting.view["next"] == again["id"]
    assert again["code"] == party.code
    assert sorted(again["scores"]) == ["A", "B", "C", "D"]
    assert again["commitment"] != party.host.view["commitment"]
    assert party.join("E").json()["id"] == again["id"]
    assert [game["id"] for game in client.get("/api/games?over=false", headers=waiting.headers).json()] == [
        again["id"]
    ]


def test_a_bot_stands_in_until_the_seat_is_taken_back(client, dice):
    party = Party(client, "AB")
    dice.load("223466", "666234")
    party.host.play("A roll")
    party.host.post("seats", do="stand_in", name="B")
    assert party["B"].play("B roll").status_code == 403
    assert party.host.post("skip").json()["scores"] == {"A": 0, "B": 600}
    party["B"].post("seats", do="hand_back", name="B")
    assert party["B"].play("B leave").json()["winners"] == ["A"]


def test_a_removed_player_leaves_the_game_and_loses_the_table(client):
    party = Party(client, "ABC")
    with client.websocket_connect(f"/api/games/{party.host.id}/live") as socket:
        socket.send_json({"token": party["B"].token})
        socket.receive_json()
        assert party.host.post("seats", do="remove", name="B").json()["playing"] == ["A", "C"]
        with pytest.raises(WebSocketDisconnect):
            socket.receive_json()
    assert party["B"].get().status_code == 403
    assert client.get("/api/games", headers=party["B"].headers).json() == []


def test_one_who_gives_up_a_seat_can_still_watch(client):
    party = Party(client, "AB", start=False)
    party["B"].post("seats", do="remove", name="B")
    assert party["B"].seats("mine") == {"A": []}


def test_a_pass_works_once_and_not_after_ten_minutes(client, clock, home):
    party = Party(client, "AB")
    ticket = party.host.post("handover", seat="B")
    assert not any(ticket.json()["ticket"][-40:].encode() in file.read_bytes() for file in home.iterdir())
    new_phone = Phone(client, party.take(ticket))
    assert new_phone.seats("mine")["B"] == ["mine"]
    assert party["B"].seats("mine")["B"] == []
    assert party.take(ticket).status_code == 404
    late = party.host.post("handover")
    clock.time += 601
    assert party.take(late).status_code == 404
    controls = Phone(client, party.take(party.host.post("handover")))
    assert controls.view["is_host"] is True
    assert party.host.view["is_host"] is False
    assert party.host.view["legal"] == [move("A roll")]


def test_a_game_on_one_device_moves_whole_and_the_key_still_reclaims_it(client):
    laptop = Phone(client, client.post("/api/games", json={"players": [{"name": "A"}, {"name": "B"}]}))
    tablet = Phone(client, client.post("/api/handover", json=laptop.post("handover").json()))
    assert tablet.seats("mine") == {"A": ["mine"], "B": ["mine"]}
    assert laptop.view["legal"] == []
    assert client.get(f"/api/games/{laptop.id}", headers=OWNER).json()["legal"] == [move("A roll")]
    assert len(client.get("/api/games", headers=tablet.headers).json()) == 1


def test_lost_connections_show_and_the_hosts_role_passes_on_and_comes_back(client, clock):
    party = Party(client, "ABC")

    def after(seconds, following):
        clock.time += seconds
        for name in following:
            party[name].get("?following=true")
        count_who_is_connected(client)
        return party["C"].seats("away", "host")

    assert after(0, "AC") == {"A": ["host"], "B": [], "C": []}
    assert after(10, "C") == {"A": ["away", "host"], "B": [], "C": []}
    assert after(60, "C") == {"A": ["away"], "B": [], "C": ["host"]}
    assert after(1, "AC") == {"A": ["host"], "B": [], "C": []}


def test_a_host_who_never_connected_is_replaced_and_the_heirs_passes_lapse(client, clock):
    party = Party(client, "AB")
    for seconds in (0, 61):
        clock.time += seconds
        party["B"].get("?following=true")
        count_who_is_connected(client)
    ticket = party["B"].post("handover")
    assert ticket.status_code == 200
    assert party.host.view["is_host"] is True
    party.host.get("?following=true")
    count_who_is_connected(client)
    assert party.take(ticket).status_code == 404
    assert party["B"].view["is_host"] is False


@pytest.mark.parametrize(
    ("tail", "body"), [("signal", {"do": "pause"}), ("skip", {}), ("dice-names", {"names": []})]
)
def test_a_late_arrival_only_watches(client, tail, body):
    party = Party(client, "AB", turn_seconds=30)
    assert Phone(client, party.join("C")).post(tail, **body).status_code == 403


def test_a_stand_in_gives_the_seat_back_at_the_rematch(client):
    party = Party(client, "AB")
    party.host.post("seats", do="stand_in", name="B")
    party.host.play("A leave")
    party["B"].id = party.host.post("rematch").json()["id"]
    assert party["B"].view["legal"] == [move("B roll")]
    assert "bots" not in party["B"].get("/record").json()


def test_of_two_sabotages_at_once_the_second_is_told_why_not(client, dice):
    party = Party(client, sabotage=True)
    dice.load("115234", "1")
    party.host.play("A roll")
    first, second = (party[name].post("moves", seq=1, moves=moves(f"{name} sabotage 5")) for name in "BC")
    assert first.status_code == 200
    assert second.json()["detail"] == "B has sabotaged this turn already."


def test_wrong_codes_are_slowed_without_locking_anybody_out(client):
    party = Party(client, "A", start=False)
    client.app.state.services.rates.guesses = Allowance(burst=20, per_second=0.5, now=lambda: 0)
    assert [party.join(f"P{number}").status_code for number in range(10)] == [200] * 10
    guesses = [client.post("/api/rooms/AAAAA/join", json={"name": "X"}).status_code for _ in range(21)]
    assert guesses == [404] * 20 + [429]
    assert party.join("Late").status_code == 200


def test_new_games_are_limited_and_the_allowance_comes_back(client, clock):
    client.app.state.services.rates.arrivals = Allowance(burst=3, per_second=2, now=clock)

    def create():
        return client.post("/api/games", json={"players": [{"name": "A"}]}).status_code

    assert [create() for _ in range(4)] == [201, 201, 201, 429]
    clock.time += 0.5
    assert [create() for _ in range(2)] == [201, 429]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "http://testserver"}, 201),
        ({"Host": "laptop.local:8456", "Origin": "http://laptop.local:8456"}, 201),
        ({"Host": "[::1]:8456"}, 201),
        ({"Origin": "http://elsewhere.test"}, 403),
        ({"Origin": "http://testserver:81"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "rebound.example.com", "Origin": "http://rebound.example.com"}, 403),
    ],
)
def test_other_sites_cannot_drive_the_server(client, headers, status):
    assert client.post("/api/games", json={"players": [{"name": "A"}]}, headers=headers).status_code == status


def test_nor_open_a_socket(client):
    path = f"/api/games/{Party(client).host.id}/live"
    with (
        pytest.raises(WebSocketDisconnect),
        client.websocket_connect(path, headers={"Origin": "http://elsewhere.test"}),
    ):
        pass


def pytest_generate_tests(metafunc):
    if "seed" in metafunc.fixturenames:
        metafunc.parametrize("seed", range(20 if metafunc.config.getoption("--thorough") else 1))


def test_a_room_survives_whatever_its_people_do_in_any_order(client, clock, seed):
    source, names = Random(seed), ["A", "B", "C", "D", "Biscuit"]
    party = Party(client, "AB", start=False, preset="cutthroat", target=300, bet=50, turn_seconds=20)
    client.app.state.services.rates.arrivals = Allowance(burst=10_000, per_second=1)
    phones = list(party.phones.values())
    for _ in range(250):
        game_id = client.get(f"/api/rooms/{party.code}").json()["id"]
        view = client.get(f"/api/games/{game_id}", headers=OWNER).json()
        phone, name = source.choice([party.host, *phones]), source.choice(names)
        phone.id = game_id
        legal = phone.get("?following=true").json().get("legal") or moves(f"{name} join")
        tail, body = source.choice(
            [
                *[("moves", {"seq": view["seq"], "moves": [source.choice(legal)]})] * 6,
                ("moves", {"seq": view["seq"], "moves": moves(f"{name} leave")}),
                ("undo", {"seq": view["seq"]}),
                *[(tail, {}) for tail in ("start", "skip", "rematch", "rematch?lobby=true", "join")],
                ("lobby", source.choice([{"do": "add_bot", "bot": "rookie"}, {"do": "teams", "count": 2}])),
                ("seats", {"do": source.choice(["remove", "stand_in", "hand_back"]), "name": name}),
                ("signal", {"do": source.choice(["pause", "resume", "pass", "hold"])}),
                ("handover", {"seat": name}),
            ]
        )
        answer = party.join(name) if tail == "join" else phone.post(tail, **body)
        assert answer.status_code < 500
        if answer.is_success and tail in ("join", "handover"):
            phones.append(Phone(client, answer if tail == "join" else party.take(answer)))
        clock.time += 1
        client.portal.call(client.app.state.services.tables.change, game_id, NOBODY, Advance())
        count_who_is_connected(client)
        held = {seat["name"] for seat in view["seats"] if not (seat["removed"] or seat["late"])}
        assert view["over"] or set(view["playing"]) <= held
