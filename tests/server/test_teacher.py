import pytest

import zilch
from zilch.strategy.solver.background import solved

from ..rigging import moves
from .party import Party

BLUNDER = "A keep 123456, A bank"


@pytest.fixture(autouse=True)
def _solved():
    solved(zilch.Rules.read("classic"))


def test_the_tutor_needs_no_leave_asks_once_plays_nothing_and_is_seen(client, dice):
    party = Party(client, "AB")
    dice.load("123456")
    party["A"].play("A roll")

    def ask(phone, script, seq=1, by="A"):
        return party[phone].post("tutor", seq=seq, by=by, moves=moves(script))

    assert ask("A", "A keep 123456, A roll").json() == {"rethink": False}
    assert party["B"].view["hints"] == {}
    assert [ask("A", BLUNDER).json() for _ in range(2)] == [{"rethink": True}, {"rethink": False}]
    assert (party["B"].view["hints"], party["B"].view["seq"]) == ({"A": 1}, 1)
    refused = [ask("B", BLUNDER), ask("B", "B bank", by="B"), ask("A", BLUNDER, seq=0)]
    assert [answer.status_code for answer in refused] == [403, 403, 409]
    assert party["A"].play(BLUNDER).json()["scores"]["A"] == 1500


def test_the_tutor_knows_only_zilch(client):
    party = Party(client, "AB", game="chicago")
    view = party["A"].view
    answer = party[view["turn"]].post("tutor", seq=view["seq"], by=view["turn"], moves=[])
    assert "The coach knows only Zilch" in answer.json()["detail"]


def test_mistakes_can_be_tried_again_once_the_game_is_over(client):
    party = Party(client, "AB", real_dice=True)
    party["A"].play("A roll 123456")
    party["A"].play(BLUNDER)
    assert party["A"].get("/retries?name=A").status_code == 403
    party["B"].play("B enter 10000")
    party["A"].play("A enter 0")
    assert [one["retries"] for one in party["A"].get("/review").json()["grades"]] == [1, 0]
    (retry,) = party["A"].get("/retries?name=A").json()
    assert (retry["view"]["turn"], retry["options"][0]["then"]) == ("A", "roll")
    assert party["A"].get("/retries?name=Cy").status_code == 422


def test_puzzles_and_a_trend_need_no_table(client):
    assert len(client.get("/api/puzzles?date=2027-01-31").json()["puzzles"]) == 5
    assert 'not "soon"' in client.get("/api/puzzles?date=soon").json()["detail"]
    game = {"decisions": 20, "given_away": 0.002}
    assert client.post("/api/trend", json={"games": [game] * 30}).json()["band"] == "Sharp"
    for games in ([], [game] * 31, [{**game, "decisions": 0}], [{**game, "given_away": -1}]):
        assert client.post("/api/trend", json={"games": games}).status_code == 422


@pytest.mark.parametrize("page", ["/puzzles", "/progress"])
def test_its_pages_survive_a_reload(client, page):
    assert client.get(page).text == client.get("/").text
