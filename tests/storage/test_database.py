import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from zilch.core.home import StorageError
from zilch.storage.database import database_url, open_database
from zilch.storage.schema import metadata
from zilch.storage.store import Conflict, Event, GameRow, Store, TableRow

from ..rigging import ROOT


def test_the_migrations_make_the_schema(home):
    engine = open_database(database_url(None))
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()
    assert (home / "zilch.db").exists()


def test_processes_that_start_together_all_open_it():
    opening = [sys.executable, "-c", "from zilch.storage.store import Store; Store()"]
    assert [process.wait() for process in [subprocess.Popen(opening) for _ in range(3)]] == [0, 0, 0]


def test_a_save_on_an_old_rev_stores_nothing(store):
    game = GameRow("g", {}, False, {})
    store.add_device("d", 0)
    store.add_game(TableRow("t", 1, {}, None), game, [], ["d"], 0)
    store.save(TableRow("t", 2, {"by": "first"}, None), game, [Event(1, "move", {})], 0)
    with pytest.raises(Conflict):
        store.save(TableRow("t", 2, {"by": "second"}, None), game, [Event(2, "move", {})], 0)
    assert store.load("g") == (TableRow("t", 2, {"by": "first"}, None), game, [Event(1, "move", {})])


def test_a_newer_database_is_refused_and_left_untouched(home):
    Store().close()
    with closing(sqlite3.connect(home / "zilch.db")) as db, db:
        db.execute("UPDATE alembic_version SET version_num = '9999'")
    before = (home / "zilch.db").read_bytes()
    with pytest.raises(StorageError, match="newer Zilch"):
        Store()
    assert (home / "zilch.db").read_bytes() == before


def test_a_file_that_is_no_database_is_refused_and_left_untouched(tmp_path):
    file = tmp_path / "notes.txt"
    file.write_text("a shopping list\n" * 100)
    with pytest.raises(StorageError, match="not a database"):
        Store(str(file))
    assert file.read_text() == "a shopping list\n" * 100


def test_a_game_stored_before_rooms_and_seeds_opens_and_plays_on(home, command):
    home.mkdir()
    with closing(sqlite3.connect(home / "zilch.db")) as db:
        db.executescript((ROOT / "tests/cases/database-0002.sql").read_text())
    out = command("play", "--resume", "--record", home / "game.json", typed="b\n").out
    assert "Ada: 200   Mabel: 700" in out
    assert "Ada banked" in out
    assert "no hash of a seed" in command("verify", home / "game.json").refusal
