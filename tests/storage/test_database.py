import errno
import json
import os
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from queue import Queue

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from zilch.core.home import DiskFull, StorageError
from zilch.storage import sqlite
from zilch.storage.database import database_url, open_database, transaction
from zilch.storage.rows import Change, Conflict, Event, GameRow, TableRow
from zilch.storage.schema import metadata
from zilch.storage.scribe import Scribe
from zilch.storage.store import Store


def change(name, rev, state=None, events=()):
    game = GameRow(f"game{name}", {}, False, {})
    return Change(TableRow(name, rev, json.dumps(state or {}), None), game, events, 0)


def test_the_migrations_make_the_schema(database):
    engine = open_database(database_url(database))
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()


def test_processes_that_start_together_all_open_it(database):
    script = "from zilch.storage.store import Store; print(flush=True); Store(input())"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    processes = [subprocess.Popen([sys.executable, "-c", script], **pipes) for _ in range(3)]
    for process in processes:
        process.stdout.readline()
    for process in processes:
        print(database, file=process.stdin, flush=True)
    assert [(process.communicate(), process.returncode)[1] for process in processes] == [0, 0, 0]


def test_of_changes_stored_together_only_those_on_an_old_rev_fail(store):
    for name in "abc":
        store.add_game(change(name, 1), [])
    first = change("a", 2, {"by": "first\0é"}, [Event(1, "move", {"entropy": ["\0"]})])
    late = change("a", 2, {"by": "second"}, [Event(2, "move", {})])
    all_queued = threading.Event()
    with closing(Scribe(lambda changes: all_queued.wait() and store._commit(changes))) as scribe:
        saves = [scribe.submit(one) for one in (change("c", 2), first, late, change("b", 2), change("c", 9))]
        all_queued.set()
    assert [isinstance(save.exception(), Conflict) for save in saves] == [False, False, True, False, True]
    assert store.load("gamea") == (first.table, first.game, first.events)


def test_a_change_that_the_database_rejects_fails_alone(store):
    for name in "ab":
        store.add_game(change(name, 1, events=[Event(1, "move", {})]), [])
    all_queued, twice = threading.Event(), change("a", 2, events=[Event(1, "move", {})])
    with closing(Scribe(lambda changes: all_queued.wait() and store._commit(changes))) as scribe:
        saves = [scribe.submit(one) for one in (change("b", 2), twice, change("b", 3))]
        all_queued.set()
    assert [isinstance(save.exception(), StorageError) for save in saves] == [False, True, False]


def test_only_what_was_missed_is_read(store):
    for name in "ab":
        store.add_game(change(name, 1, events=[Event(1, "move", {})]), [])
    second = change("a", 2, {"new": True}, [Event(2, "move", {"n": 2}), Event(3, "undo", {})])
    store.save(second).result()
    missed = store.missed([("gamea", 1, 1), ("gameb", 1, 1), ("gone", 1, 0)])
    assert (missed["gamea"].table, missed["gamea"].events) == (second.table, second.events)
    assert (missed["gone"], "gameb" in missed) == (None, False)


def test_postgres_tells_other_processes_of_a_change(postgres):
    heard, database = Queue(), postgres.new_database()
    with closing(Store(database)) as one, closing(Store(database)) as other:
        assert not one.has_other_servers()
        one.add_game(change("a", 1), [])
        with other.listening(heard.put):
            for rev in range(2, 2000):
                one.save(change("a", rev)).result()
                if not heard.empty():
                    break
            assert (heard.get(timeout=10), one.has_other_servers()) == (["gamea"], True)


def test_a_newer_database_is_refused_and_left_untouched(database):
    def contents():
        with transaction(engine) as db:
            return [
                db.exec_driver_sql(f"SELECT * FROM {name}").all() for name in ("alembic_version", "devices")
            ]

    engine = open_database(database_url(database))
    with transaction(engine, writes=True) as db:
        db.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
        db.exec_driver_sql("INSERT INTO devices VALUES ('d', 0)")
    with pytest.raises(StorageError, match="newer Zilch"):
        Store(database)
    assert contents() == [[("9999",)], [("d", 0)]]
    engine.dispose()


def test_not_a_byte_of_a_newer_file_changes(home):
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


def test_every_write_syncs_the_log_before_it_returns(home, monkeypatch):
    synced = []
    home.mkdir()
    (home / "link.db").symlink_to(home / "real.db")
    with closing(Store(str(home / "link.db"))) as store:
        monkeypatch.setattr(sqlite, "_sync_data", lambda file: synced.append(os.fstat(file)))
        for write in (
            lambda: store.add_device("d", 0),
            lambda: store.add_game(change("a", 1), []),
            lambda: store.save(change("a", 2, {"new": True})).result(),
        ):
            write()
            log, seen = (home / "real.db-wal").stat(), synced.pop()
            assert (seen.st_ino, seen.st_size) == (log.st_ino, log.st_size)


def test_a_change_that_cannot_be_synced_is_refused_and_the_log_is_not_built_on(home, monkeypatch):
    def fail(_file):
        raise OSError(errno.ENOSPC, "No space left on device")

    with closing(Store()) as store:
        store.add_game(change("a", 1), [])
        with monkeypatch.context() as broken:
            broken.setattr(sqlite, "_sync_data", fail)
            assert isinstance(store.save(change("a", 2)).exception(), DiskFull)
        assert store.save(change("a", 3)).exception() is None
        assert ((home / "zilch.db-wal").stat().st_size, store.load("gamea")[0].rev) == (0, 3)


def test_the_log_starts_over_under_steady_writing(home, monkeypatch):
    monkeypatch.setattr(sqlite, "_SECONDS_BETWEEN_CHECKPOINTS", 0.01)

    def times_started():
        return int.from_bytes((home / "zilch.db-wal").read_bytes()[12:16])

    with closing(Store()) as store:
        store.add_game(change("a", 1), [])
        before = times_started()
        for rev in range(2, 3000):
            store.save(change("a", rev)).result()
            if times_started() > before:
                break
        assert times_started() > before
