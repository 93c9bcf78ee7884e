import csv
from collections import Counter
from random import Random

import pytest

import zilch
from zilch.core.roll_off import roll_off
from zilch.strategy.coach.head_start import fair_head_start
from zilch.strategy.simulator.fast import compiled_games
from zilch.strategy.solver.background import solved

from .party import Party, Phone
from .test_coach import thought_out

PLAYERS = [{"name": "A"}, {"name": "B", "kids_help": True}]


def test_a_head_start_is_no_transfer_and_lasts_into_the_rematch(client):
    body = {"players": PLAYERS, "head_start": {"B": 500}, "real_dice": True, "rules": {"target": 1000}}
    phone = Phone(client, client.post("/api/games", json=body))
    assert phone.seats("head_start", "kids_help") == {"A": [], "B": ["head_start", "kids_help"]}
    assert phone.play("A enter 0, B enter 500, A enter 0").json()["winners"] == ["B"]
    lines = csv.DictReader(phone.get("/sheet.csv").content.decode("utf-8-sig").splitlines())
    assert [(one["points"], one["transfer"], one["total"]) for one in lines][1] == ("500", "0", "1000")
    assert phone.get("/sheet").json()["legend"] == "B began with 500."
    record = phone.get("/record").json()
    assert record["head_start"] == {"B": 500}
    imported = Phone(client, client.post("/api/import", json=record))
    assert imported.get("/record").json() == record
    assert imported.post("rematch").json()["scores"] == {"B": 500, "A": 0}
    assert phone.post("rematch").json()["scores"] == {"B": 500, "A": 0}


@pytest.mark.parametrize("room", [False, True])
@pytest.mark.parametrize("head_start", [{"B": 10_000}, {"Zed": 50}, {"B": -1}])
def test_a_bad_head_start_makes_no_table(client, room, head_start):
    answer = client.post("/api/games", json={"players": PLAYERS, "head_start": head_start, "room": room})
    assert answer.status_code == 422


def test_in_a_lobby_the_host_gives_help_which_waits_for_a_game_that_takes_it(client):
    party = Party(client, "AB", start=False, target=1000)
    assert party["B"].post("lobby", do="help", name="B", head_start=500).status_code == 403
    assert "less than the target" in party.host.post("lobby", do="help", name="B", head_start=1000).text
    party.host.post("lobby", do="help", name="B", head_start="500")
    party.host.post("lobby", do="help", name="B", kids_help=True)
    assert party["B"].seats("head_start", "kids_help")["B"] == ["head_start", "kids_help"]
    party.host.post("lobby", do="rules", rules={"target": 500})
    assert '"B" cannot start with 500' in party.host.post("start").json()["detail"]
    party.host.post("lobby", do="rules", game="chicago", rules={})
    assert len(set(party.host.post("start").json()["scores"].values())) == 1


def test_the_winner_of_a_roll_off_starts_and_the_order_round_the_table_holds(client):
    party = Party(client, "ABCD", start=False)
    party.host.post("lobby", do="teams", count=2)
    for _ in range(6):
        view = party.host.post("lobby", do="roll_off").json()
        order, last = "".join(seat["name"] for seat in view["seats"]), view["roll_off"][-1]
        assert order in "ABCDABC"
        assert order[0] == max(last, key=last.get) == view["teams"][0]["players"][0]
    assert party.host.post("start").json()["turn"] == order[0]


def test_a_roll_off_is_fair_and_only_those_who_tie_roll_again(client):
    source, winners = Random(1), Counter()
    for _ in range(3000):
        winner, rounds = roll_off("ABC", source)
        winners[winner] += 1
        for rolled, again in zip(rounds, [*rounds[1:], [winner]], strict=True):
            assert list(again) == [name for name in rolled if rolled[name] == max(rolled.values())]
    assert min(winners.values()) > 930
    assert client.post("/api/roll-off", json={"names": ["A", "B"]}).json()["first"] in (0, 1)
    assert client.post("/api/roll-off", json={"names": ["A", "a"]}).status_code == 422


@pytest.mark.parametrize(("weaker", "target"), [("rookie", 10_000), ("rookie", 5000), ("cautious", 5000)])
def test_the_coachs_head_start_evens_out_a_duel_of_bots(client, weaker, target):
    solution = solved(zilch.Rules.read({"target": target}))

    def share(lead):
        first = compiled_games(solution, (weaker, "points"), 1, False, (lead, 0))(0, 4000)[0]
        second = compiled_games(solution, ("points", weaker), 2, False, (0, lead))(0, 4000)[1]
        return (first + second) / 8000

    asked = {"rules": {"target": target}, "wins": share(0)}
    lead = thought_out(lambda: client.post("/api/coach/head-start", json=asked)).json()["points"]
    assert share(lead) == pytest.approx(0.5, abs=0.04)


def test_the_coach_does_not_take_a_head_start_for_an_opening():
    plain, strict = (solved(zilch.Rules.read({"target": 2000, "opening": one})) for one in (0, 1000))
    assert fair_head_start(strict, 0.4) == fair_head_start(plain, 0.4) > 0
    assert [fair_head_start(plain, share) for share in (0.5, 1e-300)] == [0, 1900]
