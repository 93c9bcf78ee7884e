from collections import Counter

import pytest

from zilch.games import GAMES

from .party import Party, Phone, count_who_is_connected


def with_only(party, names, clock, seconds=10):
    clock.time += seconds
    for name in names:
        party[name].get("?following=true")
    count_who_is_connected(party.client)


def test_the_controls_pass_to_somebody_who_plays_and_any_player_can_claim_them(client, clock):
    party = Party(client, "ABCDE")
    party["B"].play("B leave")
    party.host.post("seats", do="stand_in", name="C")
    party.phones["F"] = Phone(client, party.join("F"))
    with_only(party, "ABCDEF", clock)
    assert party["E"].post("claim").status_code == 403
    with_only(party, "BCDEF", clock)
    assert [name for name in "BCDEF" if party[name].view["can_claim"]] == list("BCDE")
    with_only(party, "BCDEF", clock, 60)
    assert [name for name in "BCDEF" if party[name].view["is_host"]] == ["D"]
    assert party["F"].post("claim").status_code == 403
    for _ in range(2):
        assert party["E"].post("claim").json()["is_host"]
    assert party["E"].post("seats", do="stand_in", name="A").status_code == 200
    with_only(party, "ABCDEF", clock)
    assert [name for name in "ABCDEF" if party[name].view["is_host"]] == ["A"]
    assert not party["E"].view["can_claim"]


def test_a_device_that_has_just_taken_the_controls_is_not_away(client, clock):
    party = Party(client, "AB", start=False)
    with_only(party, "AB", clock)
    party.take(party.host.post("handover"))
    with_only(party, "AB", clock, 1)
    assert not party["B"].view["can_claim"]
    with_only(party, "AB", clock)
    assert party["B"].view["can_claim"]


@pytest.mark.parametrize("game", GAMES)
def test_the_host_ends_any_game_and_the_table_goes_on(client, other, game):
    party = Party(client, "AB", game=game, start=False)
    assert party.host.post("end").status_code == 409
    party.host.post("lobby", do="add_bot", bot="rookie")
    before = party.host.post("start").json()
    assert party["B"].post("end").status_code == 403
    ended = party.host.post("end").json()
    expected = {"over": True, "abandoned": True, "winners": [], "turn": None, "legal": [], "up": []}
    assert ended.items() >= {**expected, "seq": before["seq"], "can_undo": False}.items()
    assert ended["seed"] == party.host.get("/record").json()["seed"]
    assert party.host.post("end").json() == ended
    assert "has ended this game" in party.host.play("A roll").json()["detail"]

    assert party.host.post("rematch?lobby=true").json()["lobby"]
    assert other.get(f"/api/games/{ended['id']}", headers=party["B"].headers).json()["abandoned"]
    (listed,) = client.get("/api/games?over=true", headers=party["B"].headers).json()
    assert listed["id"] == ended["id"]
    assert listed["abandoned"] is True
    assert client.get("/api/players", headers=party["B"].headers).json() == []
    assert not party.host.post("start").json()["over"]


def test_a_finished_game_cannot_be_ended(client):
    party = Party(client, "AB")
    party["B"].play("B leave")
    assert party.host.post("end").status_code == 409
    assert party.host.view["winners"] == ["A"]


@pytest.mark.parametrize("start", [False, True])
def test_a_removed_guest_is_told_so(client, start):
    party = Party(client, "ABC", start=start)
    party.host.post("seats", do="remove", name="B")
    assert party["B"].get().json()["detail"] == "The host has removed you from this room."
    assert party.join("Bea", party["B"].headers).status_code == party["B"].get().status_code == 200


@pytest.mark.parametrize("lobby", [False, True])
def test_twelve_at_eight_seats_take_turns_to_sit_out(client, lobby):
    party = Party(client, "ABCDEFGHIJKL", game="bunco", start=False)
    party.host.post("lobby", do="rules", game="chicago", rules={})
    view, games_sat_out = party.host.post("start").json(), Counter()
    for _ in range(3):
        assert len(view["scores"]) == 8
        games_sat_out.update(seat["name"] for seat in view["seats"] if seat["late"])
        party.host.post("end")
        view = party.host.post(f"rematch?lobby={lobby}").json()
        party.host.id = view["id"]
        view = party.host.post("start").json() if lobby else view
    assert games_sat_out == dict.fromkeys("ABCDEFGHIJKL", 1)
