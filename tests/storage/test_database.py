"""What only the store on SQL must do."""

import asyncio
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from queue import Queue
from threading import current_thread

import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import event

from zilch.core.errors import StorageError, Unconfirmed
from zilch.storage.schema import metadata
from zilch.storage.store import SqlStore
from zilch.tables.state.log import Event

from ..tables.seated import run
from ..waiting import eventually
from .test_contract import change, save


@pytest.fixture
def store(database):
    with closing(SqlStore(database)) as opened:
        yield opened


def together(store, changes):
    async def saving():
        return await asyncio.gather(*map(store.save, changes), return_exceptions=True)

    return run(saving())


def test_the_migrations_make_the_schema(store):
    with store.database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


@pytest.mark.sampled(every=2)
def test_processes_that_start_together_all_open_it(database):
    script = "from zilch.storage.store import SqlStore; print(flush=True); SqlStore(input())"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    processes = [subprocess.Popen([sys.executable, "-c", script], **pipes) for _ in range(3)]
    for process in processes:
        process.stdout.readline()
    for process in processes:
        print(database, file=process.stdin, flush=True)
    assert [(process.communicate(), process.returncode)[1] for process in processes] == [0, 0, 0]


def test_changes_that_come_together_share_one_commit(store):
    commits = []
    event.listen(store.database.engine, "commit", commits.append)
    assert together(store, [change(name, 1) for name in "abcdef"]) == [None] * 6
    assert len(commits) == 1


def test_a_change_that_the_database_rejects_fails_alone(store):
    save(store, *(change(name, 1, events=[Event(1, "move")]) for name in "ab"))
    outcomes = together(store, [change("b", 2), change("a", 2, events=[Event(1, "move")]), change("b", 3)])
    assert [isinstance(outcome, StorageError) for outcome in outcomes] == [False, True, False]


def test_a_failed_commit_is_called_unconfirmed_and_shows_until_one_works(store, monkeypatch):
    dialect = store.database.engine.dialect

    def fail(_connection):
        raise dialect.loaded_dbapi.OperationalError("disk I/O error")

    with monkeypatch.context() as broken:
        broken.setattr(
            dialect, "do_commit", lambda db: fail(db) if "writer" in current_thread().name else None
        )
        with pytest.raises(Unconfirmed):
            save(store, change("a", 1))
        with pytest.raises(StorageError):
            run(store.check())
    run(store.check())


def test_sqlite_syncs_each_commit_itself():
    with closing(SqlStore()) as store, store.database.transaction() as db:
        names = ("journal_mode", "synchronous", "fullfsync")
        assert [db.exec_driver_sql(f"PRAGMA {name}").scalar() for name in names] == ["wal", 2, 1]


def test_nothing_is_stored_in_a_folder_that_has_gone_until_it_is_back(home):
    with closing(SqlStore()) as store:
        save(store, change("a", 1))
        shutil.move(home, home.with_name("moved"))
        for _ in range(20):
            for attempt in (store.check, lambda: store.save(change("a", 2))):
                with pytest.raises(StorageError, match="moved or deleted"):
                    run(attempt())
        shutil.move(home.with_name("moved"), home)
        save(store, change("a", 2))


def test_postgres_tells_other_processes_of_a_change_whatever_its_password(postgres):
    heard, database = Queue(), postgres.new_database(password="two words @ 100%")
    with closing(SqlStore(database)) as one, closing(SqlStore(database)) as other:
        assert not run(one.has_other_servers())
        with other.listening(heard.put):
            eventually(lambda: run(one.has_other_servers()))
            save(one, change("a", 1))
            assert heard.get(timeout=30) == ["a"]


def test_a_listener_that_fails_says_so_and_comes_back(postgres, caplog):
    heard, database = Queue(), postgres.new_database()
    with closing(SqlStore(database)) as one, closing(SqlStore(database)) as other, other.listening(heard.put):
        eventually(lambda: run(one.has_other_servers()))
        with psycopg.connect(database) as db:
            db.execute(
                "SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity"
                " WHERE application_name = 'zilch listener' AND datname = current_database()"
            )
        eventually(lambda: "for want of a listener" in caplog.text and run(one.has_other_servers()))
        save(one, change("a", 1))
        assert heard.get(timeout=30) == ["a"]


def test_a_newer_database_is_refused_and_left_untouched(store, database):
    with store.database.transaction(writes=True) as db:
        db.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
        db.exec_driver_sql("INSERT INTO devices VALUES ('d', 0)")
    with pytest.raises(StorageError, match="newer Zilch"):
        SqlStore(database)
    with store.database.transaction() as db:
        assert db.exec_driver_sql("SELECT * FROM alembic_version").all() == [("9999",)]
        assert db.exec_driver_sql("SELECT * FROM devices").all() == [("d", 0)]


def test_not_a_byte_of_a_newer_file_changes(home):
    SqlStore().close()
    with closing(sqlite3.connect(home / "zilch.db")) as db, db:
        db.execute("UPDATE alembic_version SET version_num = '9999'")
    before = (home / "zilch.db").read_bytes()
    with pytest.raises(StorageError, match="newer Zilch"):
        SqlStore()
    assert (home / "zilch.db").read_bytes() == before


def test_a_file_that_is_no_database_is_refused_and_left_untouched(tmp_path):
    file = tmp_path / "notes.txt"
    file.write_text("a shopping list\n" * 100)
    with pytest.raises(StorageError, match="not a database"):
        SqlStore(str(file))
    assert file.read_text() == "a shopping list\n" * 100
