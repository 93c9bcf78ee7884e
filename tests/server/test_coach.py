import threading
import time

import pytest

from zilch.server.rates import Allowance
from zilch.strategy.solver import background

from .party import Party, Phone


def thought_out(request):
    while (answer := request()).status_code == 202:
        time.sleep(0.05)
    return answer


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
    assert (best["keep"], best["then"], best["win"]) == ([1], "roll", pytest.approx(0.511764, abs=1e-6))
    seen = party["B"].view
    assert (seen["hinted"], seen["hints"], seen["seq"]) == (True, {"A": 1}, 1)
    assert party["A"].play("A keep 1").json()["hinted"] is False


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
    monkeypatch.setattr(background, "solved", lambda rules: may_finish.wait() and solve(rules))
    players = [{"name": "Ace", "bot": "perfect"}, {"name": "A"}]
    try:
        body = {"players": players, "rules": {"target": 4321}, "coach": True}
        phone = Phone(client, client.post("/api/games", json=body))
        assert phone.post("skip").json()["turn"] == "A"
        thinking = phone.post("hint")
        assert (thinking.status_code, thinking.json()) == (202, {"detail": "The coach is thinking."})
        assert phone.view["hints"] == {}
    finally:
        may_finish.set()
    assert thought_out(lambda: phone.post("hint")).json()["exact"] is True


def test_advice_and_strategy_without_a_table(client):
    position = {"dice": "523", "scores": ["4,000", 9000], "stake": "300"}
    assert (
        thought_out(lambda: client.post("/api/coach/advice", json=position)).json()["options"][0]["then"]
        == "roll"
    )
    assert client.post("/api/coach/advice", json={**position, "dice": "7"}).status_code == 422
    assert client.post("/api/coach/strategy", json={}).json()["lines"][2]["bank_from"][0] == 450

    client.app.state.rates.solves = Allowance(burst=1, per_second=0.001)
    statuses = [
        client.post("/api/coach/strategy", json={"target": target}).status_code
        for target in (101, 102, 10000)
    ]
    assert statuses == [202, 429, 200]
