import re

import pytest

from zilch.games import GAMES

from .party import Party

# What differs between any two rooms. The roll call raises `rev` at moments of its own.
_OWN = re.compile(r'"(id|code|commitment|rev)": ?"?\w+"?')


def all_that_is_shown(party, phone):
    """To a phone, or with none to the TV."""
    client, game = party.client, f"/api/games/{party.host.id}"
    headers = phone.headers if phone else {"X-Zilch-Code": party.code}
    answers = [client.get(game + tail, headers=headers) for tail in ("", "/record", "/sheet", "/sheet.csv")]
    answers += [client.get(f"/api/rooms/{party.code}", headers=headers)]
    assert [answer.status_code for answer in answers] == [200] * 5
    answers += [client.get(f"{game}/review", headers=headers), client.post(f"{game}/hint", headers=headers)]
    if phone:
        answers += [
            phone.play(script) for script in ("A bid 1 2", "A bid 16 6", "B challenge", "A roll 11111")
        ]
    with client.websocket_connect(f"{game}/live") as socket:
        socket.send_json({"token": phone.token} if phone else {"code": party.code})
        pushed = socket.receive_text()
    return [_OWN.sub("", text) for text in (pushed, *(answer.text for answer in answers))]


def test_games_that_differ_in_others_hidden_dice_look_the_same(client, dice):
    def shown(*hands):
        party = Party(client, game="liars-dice")
        dice.load(*hands)
        for script in ("A roll", "B roll", "C roll", "A bid 2 3", "B bid 2 4", "C bid 3 4"):
            assert party[script[0]].play(script).status_code == 200
        return all_that_is_shown(party, party["A"]), all_that_is_shown(party, None)

    seat, tv = shown("12345", "66666", "22334")
    assert shown("12345", "11223", "55555") == (seat, tv)
    other_seat, other_tv = shown("12346", "66666", "22334")
    assert other_seat != seat
    assert other_tv == tv


def test_dice_come_out_with_a_challenge_and_not_when_a_round_is_abandoned(client, dice):
    party = Party(client, "ABCD", game="liars-dice")
    rolls = ["A roll", "B roll", "C roll"]
    for script in (*rolls, "D leave", *rolls, "A bid 1 2", "B challenge", "A roll"):
        party[script[0]].play(script)
    record = party["C"].get("/record").json()
    is_shown = [move["dice"] is not None for move in record["moves"] if move["do"] == "roll"]
    assert is_shown == [False, False, True, True, True, True, False]
    assert client.post("/api/import", json=record).status_code == 201


def test_a_throw_at_one_table_makes_no_tap_at_another_stale(client, dice):
    party = Party(client, "ABCDEFGH", game="bunco")
    dice.load("123", "111", "123")
    roll = {name: {"seq": 0, "moves": [{"by": name, "do": "roll"}]} for name in "AE"}
    assert party["E"].post("moves", **roll["E"]).status_code == 200
    assert party["A"].post("moves", **roll["A"]).status_code == 200
    assert party["E"].post("moves", **{**roll["E"], "seq": 1}).status_code == 200
    assert party["A"].post("moves", **roll["A"]).status_code == 409


def test_a_room_switches_game_with_everybody_in_their_seat(client):
    party = Party(client, "ABCDEFGHI", game="bunco", start=False)
    view = party.host.post("lobby", do="rules", game="chicago", rules={"lives": 1}).json()
    assert view["game"] == "chicago"
    assert [seat["name"] for seat in view["seats"] if seat["late"]] == ["I"]
    assert party.host.post("start").json()["scores"] == dict.fromkeys("ABCDEFGH", 1)


def test_a_lobby_with_too_few_says_how_many_it_takes(client):
    refused = Party(client, "A", game="liars-dice", start=False).host.post("start")
    assert refused.json()["detail"] == "This game is for 2 to 8 players, not 1."


@pytest.mark.parametrize("game", list(GAMES)[1:])
def test_a_finished_game_verifies_imports_and_counts_in_the_history(client, dice, command, game):
    dice.fair = True
    party = Party(client, "A", game=game, start=False, **{"bunco": {"sets": 1}}.get(game, {}))
    party.host.post("lobby", do="add_bot", bot="rookie")
    view = party.host.post("start").json()
    for _ in range(10_000):
        if view["over"]:
            break
        moves = view["legal"][-1:] if "A" in view["up"] else None
        view = (
            party.host.post("moves", seq=view["seq"], moves=moves) if moves else party.host.post("skip")
        ).json()
    assert view["over"]
    record = party.host.get("/record")
    assert command("verify", "-", typed=record.text).status == 0
    assert client.post("/api/import", content=record.text).status_code == 201
    (listed,) = client.get("/api/games", headers=party.host.headers).json()
    assert listed["game"] == game
    assert listed["winners"] == view["winners"]


def test_people_come_before_bots_when_the_new_game_has_too_few_seats(client):
    party = Party(client, "A", game="bunco", start=False)
    for _ in range(8):
        party.host.post("lobby", do="add_bot", bot="rookie")
    party.join("B")
    party.host.post("lobby", do="rules", game="chicago", rules={})
    assert [name for name, is_late in party.host.seats("late").items() if is_late] == [
        "Biscuit 7",
        "Biscuit 8",
    ]
