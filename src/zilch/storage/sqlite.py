"""What only SQLite needs: its settings, and noticing that its file has gone."""

import os
import sqlite3
import time
from contextlib import suppress
from pathlib import Path

from sqlalchemy import URL, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError

from zilch.core.errors import StorageError

BEGIN_READING = "BEGIN"
BEGIN_WRITING = "BEGIN IMMEDIATE"
DISK_FULL = "SQLITE_FULL"

_SECONDS_TO_WAIT_FOR_A_LOCK = 10
# Without `fullfsync`, macOS leaves a commit in the drive's own cache.
_SETTINGS = ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON")


def engine_for(url: URL) -> Engine:
    engine = create_engine(url, connect_args={"timeout": _SECONDS_TO_WAIT_FOR_A_LOCK})
    event.listen(engine, "connect", _prepare)
    return engine


def start_log(engine: Engine) -> None:
    # The log only makes it faster. SQLite will not wait for this lock, so try again while others start.
    for _ in range(20):
        with suppress(DBAPIError), engine.connect() as db:
            db.exec_driver_sql("PRAGMA journal_mode = WAL")
            break
        time.sleep(0.05)


def watch_file(engine: Engine) -> None:
    file = Path(str(engine.url.database))
    opened = file.stat()

    def check_file(*_: object) -> None:
        """SQLite would go on writing to a file that was deleted, and all of that would be lost."""
        with suppress(OSError):
            if os.path.samestat(opened, file.stat()):
                return
        raise StorageError(f"The database {file} has been moved or deleted; put it back, or restart Zilch.")

    event.listen(engine, "do_connect", check_file)
    event.listen(engine, "engine_connect", check_file)


def _prepare(connection: sqlite3.Connection, _record: object) -> None:
    # The driver's own transactions leave out reads and schema changes, so `Database` begins them.
    connection.isolation_level = None
    for setting in _SETTINGS:
        connection.execute(f"PRAGMA {setting}")
