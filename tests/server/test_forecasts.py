"""Calls of "Safe!" and "Zilch!"."""

import pytest

from zilch.forecasts.tallies import Tally, tallies_in
from zilch.server.guards.allowance import Allowance

from ..rigging import moves
from .party import Party, Phone


@pytest.fixture
def party(client, dice):
    """A is weighing a keep."""
    party = Party(client)
    dice.load("111523")
    party["A"].play("A roll")
    return party


def call(phone, by, says="fail", throws=None):
    return phone.post("forecast", by=by, says=says, throws=phone.view["throws"] if throws is None else throws)


def refusal(answer):
    return answer.status_code, answer.json()["detail"]


def test_calls_are_judged_at_the_odds_of_the_roll_that_is_thrown_and_change_nothing_else(party, dice):
    before = party["A"].view
    call(party["B"], "B", "safe")
    call(party["B"], "B", "fail")
    called = call(party["C"], "C", "safe").json()
    assert called["forecasts"]["waiting"] == {"B": "fail", "C": "safe"}
    assert {key for key, value in party["A"].view.items() if before[key] != value} == {"rev", "forecasts"}
    assert call(party["C"], "C", "safe").json()["rev"] == called["rev"]

    dice.load("23")
    after = party["A"].post("moves", seq=before["seq"], moves=moves("A keep 1115, A roll")).json()
    assert after["forecasts"]["judged"] == [
        {"by": "B", "says": "fail", "right": True, "points": 56},
        {"by": "C", "says": "safe", "right": False, "points": -56},
    ]
    assert after["forecasts"]["waiting"] == {}
    assert after["scores"] == {"A": 0, "B": 0, "C": 0}
    assert party["B"].play("B roll").json()["forecasts"]["judged"] == []


def test_a_call_may_come_after_the_keep_but_not_after_the_dice(party, dice):
    party["A"].play("A keep 111")
    assert call(party["B"], "B", throws=1).status_code == 200
    dice.load("123")
    party["A"].play("A roll")
    assert refusal(call(party["C"], "C", "safe", throws=1)) == (409, "Too late: the dice have fallen.")
    assert party["C"].view["forecasts"]["points"] == {"B": -28}
    assert party["A"].post("undo", seq=party["A"].view["seq"]).status_code == 422


def test_a_bank_lets_the_calls_lapse(client, dice):
    party = Party(client)
    dice.load("111523", "223346")
    party["A"].play("A roll")
    call(party["B"], "B")
    assert party["A"].play("A keep 111, A bank").json()["forecasts"]["waiting"] == {}
    assert party["B"].play("B roll").json()["forecasts"]["points"] == {}


def test_an_undo_lets_nobody_call_their_own_roll(client, dice):
    party = Party(client, piggyback=True)
    dice.load("111523", "111523", "111523", "23")
    for name in "ABC":
        party[name].play(f"{name} roll")
        party[name].play(f"{name} keep 1115, {name} bank")
    party["A"].play("A piggyback")
    assert call(party["C"], "C").status_code == 200
    for name in "AC":
        assert party[name].post("undo", seq=party[name].view["seq"]).status_code == 200
    assert party["C"].play("C roll").json()["forecasts"]["points"] == {}


def test_a_sabotage_is_not_the_roll_that_was_called(client, dice):
    party = Party(client, sabotage=True)
    dice.load("111523", "4")
    party["A"].play("A roll")
    call(party["C"], "C")
    forecasts = party["B"].play("B sabotage 2").json()["forecasts"]
    assert (forecasts["waiting"], forecasts["points"]) == ({"C": "fail"}, {})


def test_a_call_does_not_put_off_a_bot(client, services, dice, clock):
    party = Party(client, "AB")
    dice.load("111523")
    party["A"].play("A roll")
    party.host.post("seats", do="stand_in", name="A", bot="rookie")
    due_at = services.tables.cache.recent[party.host.id].due_at
    clock.time += 0.5
    assert call(party["B"], "B").status_code == 200
    assert services.tables.cache.recent[party.host.id].due_at == due_at > clock.time


def test_those_who_are_out_or_wait_for_a_seat_can_call(client, dice, store):
    party = Party(client, game="chicago", lives=1)
    dice.load("234", "124", "125", "124", "235")
    party["A"].play("A roll")
    party["A"].play("A stand")
    for name in "BCB":
        party[name].play(f"{name} roll")
    assert party["B"].play("B stand").json()["scores"]["A"] == 0
    call(party["A"], "A", "fail")
    call(Phone(client, party.join("D")), "D", "safe")
    party["C"].play("C roll")
    rows = client.portal.call(store.history.games, None, True, 5, 0)
    assert {name: tally.right for name, tally in tallies_in(rows[0].summary).items()} == {"A": 1, "D": 0}


def test_what_cannot_be_called_is_refused_with_its_reason(client, party):
    assert refusal(call(party["A"], "A")) == (422, "Nobody can call their own roll.")
    assert refusal(call(party["A"], "B")) == (403, 'This device does not hold the seat of "B".')
    assert call(party["B"], "B", "maybe").status_code == 422
    assert refusal(call(Party(client)["B"], "B")) == (422, "No risky roll is coming just now.")
    assert call(Party(client, start=False)["B"], "B").status_code == 409
    for other, reason in [
        (Party(client, real_dice=True), "Real dice"),
        (Party(client, game="bunco"), "no rolls"),
    ]:
        assert other["B"].view["forecasts"] is None
        assert reason in call(other["B"], "B").json()["detail"]


def test_each_device_has_its_own_allowance(party, services):
    services.rates.forecasts = Allowance(burst=2, per_second=1, now=lambda: 0)
    assert [call(party[name], name).status_code for name in "BBBC"] == [200, 200, 429, 200]


def test_a_games_tallies_stay_with_it_for_any_server(party, dice, client, other, store):
    call(party["B"], "B", "safe")
    dice.load("123")
    party["A"].play("A keep 111, A roll")
    party["A"].client = other
    party["A"].post("end")
    assert party["A"].post("rematch").json()["forecasts"]["points"] == {}
    rows = client.portal.call(store.history.games, None, True, 5, 0)
    assert [tallies_in(row.summary) for row in rows] == [{"B": Tally(1, 1, pytest.approx(100 * 5 / 18))}]
    listed = client.get("/api/games?over=true", headers=party["B"].headers).json()
    assert listed[0]["forecasts"]["B"]["right"] == 1


def test_calls_stay_open_while_a_raise_is_paid_but_not_to_the_roller(client, dice):
    party = Party(client, game="martinetti")
    dice.load("666", "666")
    for script in ("A roll", "B roll", "A raise"):
        party[script[0]].play(script)
    assert party["A"].view["turn"] == "B"
    assert call(party["A"], "A").json()["forecasts"]["callers"] == ["A", "B"]
    assert refusal(call(party["C"], "C")) == (422, "Nobody can call their own roll.")
