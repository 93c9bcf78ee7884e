import json
import sqlite3
from contextlib import closing

from zilch.cli.local_tables import LocalTables
from zilch.tables.arrivals import Arrival
from zilch.tables.commands.host import EndGame
from zilch.tables.importing import import_game


def test_a_score_is_kept_mended_listed_exported_imported_and_deleted(command):
    typed = "275\nn\n1 000\nz\nfix 1 bo 450\nr\n115234\nb\n2.000\n0\n"
    played = command("play", "Ada", "Bo", "--real-dice", "--set", "target=2000", typed=typed)
    assert "No turn can make 275" in played.out
    (game,) = command("history", "--json").json["games"]
    assert game["scores"] == {"Ada": 1250, "Bo": 2450}
    assert game["winners"] == ["Bo"]
    assert "Against Ada: won 1 and lost 0 of 1" in command("history", "--player", "bo").out

    record = command("export", game["id"]).out
    assert json.loads(record)["real_dice"]
    assert '2,"Bo","Bo",2000,"",2450' in command("export", game["id"], "--csv").out
    assert command("import", "-", typed=record).out == f"You already have this game, as {game['id']}.\n"
    command("delete", game["id"])
    copy = command("import", "-", typed=record).out.split()[-1].rstrip(".")
    assert command("export", copy).out == record
    assert game["id"] not in command("history").out
    assert "Bo won: Ada 1,250, Bo 2,450 (imported)" in command("history").out
    assert len(command("history", "--game", "zilch", "--json").json["players"]) == 2
    assert command("history", "--game", "bunco", "--json").json["players"] == []
    assert command("export", game["id"]).refusal == "There is no such game here."


def test_a_game_is_resumed_by_its_id(command):
    command("play", "Ada", "Bo", "--real-dice", typed="500\n")
    (game,) = command("history", "--json").json["games"]
    command("play", "Cy", "--real-dice")
    assert "Bo banked 300." in command("play", "--saved", game["id"], typed="300\n").out


def test_resuming_passes_over_a_damaged_game_and_a_guests_import(command, home):
    command("play", "Ada", "Bo", "--real-dice", typed="500\n")
    command("play", "Cy", "--real-dice", typed="500\n")
    newest = command("history", "--json").json["games"][0]["id"]
    with closing(sqlite3.connect(home / "zilch.db")) as db, db:
        db.execute("UPDATE tables SET state = '{' WHERE game_id = ?", [newest])
    with LocalTables() as local:
        record = b'{"players": ["Eve"], "real_dice": true, "moves": []}'
        local.wait(import_game(Arrival(local.tables, None), record, by_owner=False))
    assert "Bo banked 300." in command("play", "--resume", typed="300\n").out


def test_one_undo_takes_back_one_typed_bank_and_redo_brings_it_back(command):
    def scores_after(typed):
        out = command("play", "--resume", typed=typed).out
        return out, command("history", "--json").json["games"][0]["scores"]

    command("play", "Ada", "Bo", "--real-dice", typed="r\n115234\n1 b\n")
    out, scores = scores_after("u\n")
    assert "keep two 1s and a 5 (250)" in out.partition("Taken back.")[2]
    assert scores == {"Ada": 0, "Bo": 0}
    out, scores = scores_after("redo\nredo\n")
    assert "Ada banked 100." in out
    assert "There is nothing to redo." in out
    assert scores == {"Ada": 100, "Bo": 0}


def test_the_last_turn_of_a_game_can_be_mended(command):
    typed = "500\n300\nfix 1 bo 1 500\nu\nfix 1 Bo z\nu\nu\n550\n\n"
    played = command("play", "Ada", "Bo", "--real-dice", "--set", "target=500", typed=typed)
    assert "+1,500" in played.out
    assert "The correction is undone." in played.out
    assert command("history", "--json").json["games"][0]["scores"] == {"Ada": 500, "Bo": 550}


def test_a_game_that_was_given_up_is_listed_as_abandoned(command):
    command("play", "Ada", "Bo", "--real-dice", typed="500\n")
    (game,) = command("history", "--json").json["games"]
    with LocalTables() as local:
        local.change(game["id"], EndGame())
    assert "Zilch, abandoned: Ada 500, Bo 0" in command("history").out


def test_a_game_that_nobody_won_is_listed(command):
    command("import", "-", typed='{"players": ["Ada"], "moves": [{"by": "Ada", "do": "leave"}]}')
    assert "Zilch, nobody won: Ada 0" in command("history").out
