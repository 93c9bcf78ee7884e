import resource
import sys

import psycopg
import pytest
from fastapi.testclient import TestClient
from sqlalchemy import event

from zilch.server.app import create_app

from ..server.party import Party


def play_until_refused(ask):
    view = ask("", None).json()
    for _ in range(2000):
        answer = ask("/moves", {"seq": view["seq"], "moves": view["legal"][-1:]})
        if answer.status_code != 200:
            return view, answer
        view = answer.json()
    raise AssertionError("The disk never filled.")


def test_a_full_disk_is_named_and_play_goes_on_when_there_is_room(store):
    pages = 1

    @event.listens_for(store.database.engine, "checkout")
    def limit(connection, *_):
        connection.execute(f"PRAGMA max_page_count = {pages or 10**6}")

    with TestClient(create_app(store, "key")) as client:
        host = Party(client, "A", target=10**6).host
        view, refused = play_until_refused(lambda _, body: host.post("moves", **body) if body else host.get())
        assert refused.status_code == 503
        assert "disk is full" in refused.json()["detail"]
        assert len(host.get("/record").json()["moves"]) == view["seq"] == host.view["seq"]
        pages = None
        assert host.post("moves", seq=view["seq"], moves=view["legal"][-1:]).status_code == 200


@pytest.mark.thorough
@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit a running process.")
def test_a_write_that_is_cut_short_loses_nothing(servers, tmp_path):
    servers.start(0, tmp_path / "games.db")
    made = servers.ask(0, "/api/games", {"players": [{"name": "A"}], "rules": {"target": 10**6}}).json()
    room = (tmp_path / "games.db-wal").stat().st_size + 100_000
    resource.prlimit(servers.processes[0].pid, resource.RLIMIT_FSIZE, (room, room))

    def ask(tail, body=None):
        return servers.ask(0, f"/api/games/{made['id']}{tail}", body, made["token"])

    view, refused = play_until_refused(ask)
    assert refused.status_code == 503
    assert view["seq"] > 0
    assert "could not make sure" in refused.json()["detail"]
    assert ask("").json() == view
    servers.kill(0)
    servers.start(0, tmp_path / "games.db")
    assert ask("").json() == view


FULL = """CREATE FUNCTION full_disk() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
    CREATE TRIGGER full_disk BEFORE INSERT ON events EXECUTE FUNCTION full_disk()"""


@pytest.mark.parametrize("database", ["postgres"], indirect=True)
def test_postgres_reporting_a_full_disk(database, store):
    with TestClient(create_app(store, "key")) as client, psycopg.connect(database, autocommit=True) as db:
        host = Party(client, "A").host
        db.execute(FULL)
        refused = host.play("A roll")
        assert refused.status_code == 503
        assert "disk is full" in refused.json()["detail"]
        db.execute("DROP TRIGGER full_disk ON events")
        assert host.view["seq"] == 0
        assert host.play("A roll").json()["seq"] == 1
