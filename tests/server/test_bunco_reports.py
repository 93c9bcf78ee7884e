"""A club's evening of Bunco with real dice, on a phone each."""

import pytest

from ..rigging import move, moves
from .party import Party, Phone


@pytest.fixture
def club(client):
    return Party(client, "ABCDEFGH", real_dice=True, game="bunco", sets=1)


def sent(phone, seq, script):
    return phone.post("moves", seq=seq, moves=moves(script)).status_code


def test_only_a_report_of_the_same_table_makes_another_stale(club):
    assert sent(club["B"], 0, "B bunco 0") == 200
    assert sent(club["C"], 0, "C bunco 0") == 409
    assert sent(club["F"], 0, "F win 13") == 200
    assert sent(club["C"], 1, "C win 02") == 200
    assert club["H"].view["round"] == 2


def test_a_report_that_missed_the_end_of_its_round_is_stale(club):
    club["F"].play("F win 02")
    club["A"].play("A win 02")
    assert sent(club["H"], 1, "H bunco 0") == 409
    assert sent(club["H"], 2, "H bunco 0") == 200


def test_a_table_reports_for_itself_and_the_host_for_any(club):
    assert club["B"].play("E win 02").status_code == 403
    assert {one["by"] for one in club["B"].view["legal"]} == {"B"}
    assert move("E win 02") in club.host.view["legal"]
    assert club.host.play("E win 02").status_code == 200


def test_with_thrown_dice_the_host_moves_for_nobody_else(client):
    party = Party(client, "ABCDE", game="bunco")
    assert party.host.play("D roll").status_code == 403
    assert "nothing to report" in party.host.play("A win 02").json()["detail"]


def test_the_report_that_ended_a_round_or_the_game_is_undone_by_any_player(club):
    for number in range(1, 7):
        first, second = (next(filter(None, table["seats"])) for table in club.host.view["tables"])
        before = club[first].play(f"{first} win 02").json()
        ended = club[second].play(f"{second} win 02").json()
        undone = club["H"].post("undo", seq=ended["seq"]).json()
        for field in ("tables", "cards", "scores", "bell", "over", "round"):
            assert undone[field] == before[field]
        assert club[second].play(f"{second} win 13").json()["over"] == (number == 6)


def test_it_has_no_turns_to_correct(club):
    club["A"].play("A win 02")
    refused = club["A"].post("correct", seq=1, move=1, to=move("A win 13"))
    assert refused.status_code == 422
    assert "take the report back" in refused.json()["detail"]


def test_a_bot_that_stands_in_reports_nothing(club):
    assert club.host.post("seats", do="stand_in", name="E").status_code == 200
    assert club.host.post("skip").json()["seq"] == 0


def test_an_unfinished_evening_is_exported_imported_and_played_on(club, client):
    club.host.play("E bunco 1, A win 02, E win 02, A ring")
    copy = Phone(client, client.post("/api/import", content=club.host.get("/record").content))
    assert copy.id != club.host.id
    for field in ("tables", "cards", "scores", "bell", "real_dice"):
        assert copy.view[field] == club.host.view[field]
    assert copy.get("/sheet.csv").content == club.host.get("/sheet.csv").content
    assert copy.play("A win 02").status_code == 200


def test_a_lobby_that_switches_to_bunco_has_real_dice_only_if_it_asks(client):
    host = Party(client, "AB", real_dice=True, start=False).host

    def is_real_after(**asked):
        return host.post("lobby", do="rules", rules={}, **asked).json()["real_dice"]

    assert not is_real_after(game="bunco")
    assert is_real_after(real_dice=True)
    assert is_real_after(game="bunco")
    host.post("lobby", do="add_bot", bot="rookie")
    assert "remove Biscuit" in host.post("start").json()["detail"]
