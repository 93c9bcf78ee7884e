"""An evening as each edition stores it: called a night, with a head start and a changed name."""

from contextlib import closing

from fastapi.testclient import TestClient

from zilch.server.app import create_app
from zilch.storage.store import SqlStore

from ..pocket.device import Device
from .test_stored_games import STORED, restore


def assert_is_whole(ask):
    games = [game["id"] for game in ask("/games")]
    evening = ask(f"/games/{games[0]}/evening")
    assert {one["name"]: one["points"] for one in evening["standings"]} == {"Bob": 3, "Zoë": 2, "Ada": 1}
    assert (evening["games"], evening["over"]) == (2, True)
    assert [ask(f"/games/{game}/record")["head_start"] for game in games] == [{"Bo": 500}] * 2


def test_in_a_database(tmp_path):
    restore("0008", tmp_path / "old.db")
    with closing(SqlStore(str(tmp_path / "old.db"))) as store:
        # At the time of its last move, only the call can have ended it.
        app = create_app(store, "key", now=lambda: 1_798_000_000.0)
        with TestClient(app, headers={"Authorization": "Bearer the-stored-token"}) as client:
            assert_is_whole(lambda path: client.get(f"/api{path}").json())


def test_in_a_backup():
    device = Device()
    device("/restore", (STORED / "pocket-2.backup").read_bytes())
    assert_is_whole(device)
