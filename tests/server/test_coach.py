import threading

import pytest

from zilch.server.guards.allowance import Allowance
from zilch.strategy.solver import background

from ..waiting import eventually
from .party import Party, Phone


def thought_out(request):
    return eventually(lambda: (answer := request()).status_code != 202 and answer, seconds=300)


def test_a_hint_is_a_setting_and_everybody_sees_it(client, dice):
    party = Party(client, "AB")
    dice.load("115234")
    party["A"].play("A roll")
    assert "The coach is off" in party["A"].post("hint").json()["detail"]
    assert party["B"].post("coach", on=True).status_code == 403
    assert party["A"].post("coach", on=True).json()["coach"] is True
    assert party["B"].post("hint").status_code == 403

    for _ in range(2):
        best = thought_out(lambda: party["A"].post("hint")).json()["options"][0]
    assert best["keep"] == [1]
    assert best["then"] == "roll"
    assert best["win"] == pytest.approx(0.511764, abs=1e-6)
    seen = party["B"].view
    assert seen["hinted"] is True
    assert seen["hints"] == {"A": 1}
    assert seen["seq"] == 1
    assert party["A"].play("A keep 1").json()["hinted"] is False


def test_one_who_may_sabotage_can_ask_too_and_is_seen_to(client, dice):
    party = Party(client, "AB", target=1000, sabotage=True)
    party["A"].post("coach", on=True)
    assert party["B"].post("hint").status_code == 403
    dice.load("123456")
    party["A"].play("A roll")
    assert party["A"].post("hint?player=B").status_code == 403
    assert thought_out(lambda: party["A"].post("hint")).json()["options"][0]["moves"][0]["do"] == "keep"
    best = party["B"].post("hint").json()["options"][0]
    assert (best["then"], best["moves"]) == (None, [{"by": "B", "do": "sabotage", "face": 1}])
    assert party["A"].view["hints"] == {"A": 1, "B": 1}


def test_the_review_waits_for_the_end(client, dice):
    party = Party(client, "AB", target=100, final_round=False)
    dice.load("115234")
    party["A"].play("A roll")
    assert party["B"].get("/review").status_code == 403
    party["A"].play("A keep 1, A bank")
    assert [one["result"] for one in thought_out(lambda: party["B"].get("/review")).json()["players"]] == [
        1,
        0,
    ]


def test_a_solve_holds_up_neither_the_table_nor_its_bot(client, monkeypatch):
    may_finish, solve = threading.Event(), background.solved
    monkeypatch.setattr(background, "solved", lambda rules: may_finish.wait(300) and solve(rules))
    players = [{"name": "Ace", "bot": "perfect"}, {"name": "A"}]
    try:
        body = {"players": players, "rules": {"target": 4321}, "coach": True}
        phone = Phone(client, client.post("/api/games", json=body))
        assert phone.post("skip").json()["turn"] == "A"
        thinking = phone.post("hint")
        assert thinking.status_code == 202
        assert thinking.json() == {"detail": "The coach is thinking."}
        assert phone.view["hints"] == {}
    finally:
        may_finish.set()
    assert thought_out(lambda: phone.post("hint")).json()["exact"] is True


def test_advice_and_strategy_without_a_table(client, services):
    position = {"dice": "523", "scores": ["4,000", 9000], "stake": "300"}
    assert (
        thought_out(lambda: client.post("/api/coach/advice", json=position)).json()["options"][0]["then"]
        == "roll"
    )
    assert client.post("/api/coach/advice", json={**position, "dice": "7"}).status_code == 422
    assert client.post("/api/coach/strategy", json={}).json()["lines"][2]["bank_from"][0] == 450

    services.worker.solves = Allowance(burst=1, per_second=0.001)
    statuses = [
        client.post("/api/coach/strategy", json={"target": target}).status_code
        for target in (101, 102, 10000)
    ]
    assert statuses == [202, 429, 200]


def test_a_solve_is_charged_when_it_starts_whoever_brings_it_and_asking_again_is_free(
    client, services, monkeypatch
):
    may_finish, solve = threading.Event(), background.solved
    monkeypatch.setattr(background, "solved", lambda rules: may_finish.wait(300) and solve(rules))
    thought_out(lambda: may_finish.set() or client.post("/api/coach/strategy", json={"target": 150}))
    may_finish.clear()
    monkeypatch.setattr(background, "_MOST_AT_ONCE", 2)
    services.worker.solves = Allowance(burst=2, per_second=0.001)

    def create(target):
        game = {"players": [{"name": "A"}, {"name": "P", "bot": "perfect"}], "rules": {"target": target}}
        return client.post("/api/games", json=game).status_code

    try:
        assert [create(target) for target in (151, 151, 152)] == [201] * 3
        asked = [client.post("/api/coach/strategy", json={"target": target}) for target in (151, 153) * 3]
        assert {answer.status_code for answer in asked} == {202}
    finally:
        may_finish.set()
    thought_out(lambda: client.post("/api/coach/strategy", json={"target": 152}))
    assert [create(target) for target in (153, 151)] == [429, 201]
