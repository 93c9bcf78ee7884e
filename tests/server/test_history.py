import csv
import io
import json
import sqlite3
from contextlib import closing

import pytest

from zilch.strategy.coach import desk

from ..rigging import move, moves
from .party import Party, Phone

OWNER = {"X-Zilch-Key": "key"}


def imported(client, script, players="AB", headers=None, **more):
    record = {"players": list(players), "rules": {"target": 1000}, "moves": moves(script), **more}
    return client.post("/api/import", json=record, headers=headers)


def test_figures_and_rivals_are_summed_over_the_devices_own_games(client):
    phone = Phone(client, imported(client, "A enter 0, B enter 300, A enter 1000, B enter 0"))
    imported(client, "a enter 200, C enter 1500, a enter 0", "aC", phone.headers)
    imported(client, "A enter 5000, B enter 0", headers=OWNER)
    career = client.get("/api/player?name=a", headers=phone.headers).json()
    assert career == {
        "name": "A",
        "games": 2,
        "wins": 1,
        "average_turn": 300,
        "zilch_rate": 0.5,
        "best_turn": 1000,
        "rivals": [
            {"name": "B", "games": 1, "wins": 1, "losses": 0},
            {"name": "C", "games": 1, "wins": 0, "losses": 1},
        ],
    }
    assert len(client.get("/api/games", headers=phone.headers).json()) == 2
    assert client.get("/api/players", headers=OWNER).json()[0]["best_turn"] == 5000
    assert client.get("/api/players").status_code == 401


def test_a_second_import_answers_with_the_first_and_a_strangers_is_not_the_owners(client):
    first = imported(client, "A enter 1000, B enter 0")
    again = imported(client, "A enter 1000, B enter 0", headers=Phone(client, first).headers)
    assert again.status_code == 201
    assert again.json() == {**first.json(), "already": True}
    assert client.get("/api/players", headers=OWNER).json() == []


def test_a_strangers_rule_set_does_not_hide_the_owners(client):
    path = "/api/menu/zilch/saved"
    client.post(path, json={"name": "Ours", "rules": {"opening": 500}}, headers=OWNER)
    client.post(path, json={"name": "Ours", "rules": {"opening": 50}})
    assert [saved["rules"]["opening"] for saved in client.get(path, headers=OWNER).json()] == [500]


def test_a_device_sees_its_damaged_game_and_deletes_it(client, home):
    phone = Phone(client, imported(client, "A enter 1000, B enter 0"))
    with closing(sqlite3.connect(home / "zilch.db")) as db, db:
        db.execute("UPDATE tables SET state = '{', rev = rev + 1")
    assert [game["damaged"] for game in client.get("/api/games", headers=phone.headers).json()] == [True]
    assert "damaged" in phone.get().json()["detail"]
    assert client.delete(f"/api/games/{phone.id}").status_code == 422
    assert client.delete(f"/api/games/{phone.id}", headers=phone.headers).status_code == 200
    assert client.get("/api/games", headers=phone.headers).json() == []


def test_deleting_leaves_the_game_to_the_others_who_played_it(client):
    party = Party(client, "AB")
    stranger = Phone(client, imported(client, ""))
    path = f"/api/games/{party.host.id}"
    assert client.delete(path, headers=stranger.headers).status_code == 403
    assert client.delete(path, headers=party["A"].headers).status_code == 200
    assert client.get("/api/games", headers=party["A"].headers).json() == []
    assert party["B"].get().status_code == 200
    client.delete(path, headers=party["B"].headers)
    assert client.get(path, headers=OWNER).status_code == 404


@pytest.mark.parametrize(
    ("script", "more", "sentence"),
    [
        ("A enter 500, A enter 500", {}, "move 2: It is B's turn"),
        ("A roll 11", {}, "move 1: This throw is of 6 dice"),
        ("", {"bots": {"B": "evil.py:run"}}, "no bot called"),
    ],
)
def test_a_damaged_import_names_its_fault_and_stores_nothing(client, script, more, sentence):
    refused = imported(client, script, **more)
    assert refused.status_code == 422
    assert sentence in refused.json()["detail"]
    assert client.get("/api/games", headers=OWNER).json() == []


def test_a_record_can_be_larger_than_a_request_but_not_past_ten_megabytes(client):
    record = json.dumps({"players": ["A"]})
    assert client.post("/api/import", content=record + " " * 10**6).status_code == 201
    assert client.post("/api/import", content=record + " " * 10**7).status_code == 413


def test_an_unfinished_game_with_thrown_dice_is_only_to_look_at(client):
    phone = Phone(client, imported(client, "A roll 115234", bots={"B": "rookie"}))
    assert phone.view["look_only"] is True
    assert phone.view["legal"] == []
    assert phone.play("A keep 1").status_code == 403
    assert Phone(client, imported(client, "A enter 50", real_dice=True)).play("B enter 50").status_code == 200


def test_names_stay_text_in_a_spreadsheet(client):
    phone = Phone(client, imported(client, '=1+1 enter 250, "Zoë" enter 0', ["=1+1", '"Zoë"']))
    rows = list(csv.reader(io.StringIO(phone.get("/sheet.csv").content.decode("utf-8-sig"))))
    assert rows[1:3] == [
        ["1", "'=1+1", "'=1+1", "250", "", "250", "0"],
        ["1", '"Zoë"', '"Zoë"', "0", "zilch", "0", "0"],
    ]


def test_a_total_is_read_as_typed_and_a_slip_is_queried(client):
    party = Party(client, "AB", real_dice=True)

    def enter(name, points, **more):
        total = {"by": name, "do": "enter", "points": points}
        return party[name].post("moves", seq=party.host.view["seq"], moves=[total], **more)

    assert enter("A", 275, sure=False).status_code == 428
    assert enter("A", "1.500", sure=False).json()["scores"]["A"] == 1500
    assert enter("B", 275).json()["scores"]["B"] == 275
    late = Phone(client, party.join("C"))
    assert late.post("correct", seq=2, move=1, to=move("A enter 0")).status_code == 403
    assert party["B"].post("correct", seq=1, move=1, to=move("A enter 0")).status_code == 409
    assert party["B"].post("correct", seq=2, move=1, to=move("A enter 0")).status_code == 200
    assert late.view["corrections"][0]["name"] == "A"


def test_the_coach_and_the_review_work_with_tapped_dice(client):
    party = Party(client, "AB", real_dice=True, target=1000)
    desk.wait_for(desk.read_rules({"target": 1000}))
    party.host.post("coach", on=True)
    party["A"].play("A roll 111234")
    assert party["A"].post("hint").json()["options"][0]["keep"] == [1, 1, 1]
    party["A"].play("A keep 1, A bank")
    party["B"].play("B enter 1000")
    party["A"].play("A enter 0")
    assert party["A"].get("/review").json()["mistakes"][0]["by"] == "A"


def test_a_past_game_belongs_to_those_who_played_it(client):
    party = Party(client, "AB", real_dice=True, target=500)
    party["A"].play("A enter 500")
    party["B"].play("B enter 0")
    party.host.post("rematch?lobby=true")
    newcomer = Phone(client, party.join("C"))
    party.host.post("seats", do="remove", name="B")
    newcomer.id = party.host.id
    assert party["B"].get("/record").status_code == 200
    assert newcomer.get("/record").status_code == 403


def test_a_deleted_game_stays_deleted_when_others_arrive(client):
    party = Party(client, "AB")
    client.delete(f"/api/games/{party.host.id}", headers=party["B"].headers)
    party.join("C")
    assert client.get("/api/games", headers=party["B"].headers).json() == []
