"""What only SQLite needs: its connections, and syncing its log.

Left to itself, SQLite syncs while it holds the one lock for writing, so a slow disk would stop every table.
Here a commit only writes to the log, and whoever made it then calls `Log.sync`.
"""

import errno
import os
import sqlite3
import threading
import time
from contextlib import nullcontext, suppress
from pathlib import Path

from sqlalchemy import URL, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from zilch.core.home import DiskFull, StorageError

DISK_FULL = "SQLITE_FULL"

_SECONDS_TO_WAIT_FOR_A_LOCK = 10
# Past this, a commit makes its own checkpoint, and holds up the other writers.
_MOST_PAGES_IN_THE_LOG = 20_000
_sync_data = getattr(os, "fdatasync", os.fsync)


class Log:
    """The write-ahead log of one database."""

    def __init__(self, engine: Engine) -> None:
        self.writers_queue = threading.Lock()
        """SQLite makes a second writer sleep and try again, which is slow, so threads queue here."""
        self._engine = engine
        self._file = f"{Path(str(engine.url.database)).resolve()}-wal"

    def sync(self) -> None:
        """Afterwards, every earlier commit survives a power cut. Without a log, it already did."""
        try:
            with suppress(FileNotFoundError):
                file = os.open(self._file, os.O_RDWR)
                try:
                    _sync_data(file)
                finally:
                    os.close(file)
        except OSError as error:
            kind = DiskFull if error.errno == errno.ENOSPC else StorageError
            raise kind(f"{self._file} cannot be written to its disk: {error.strerror}.") from error

    def checkpoint(self) -> None:
        """Lets the log start over. If that fails, the log keeps everything."""
        with suppress(SQLAlchemyError), self._engine.connect() as connection:
            # Writers wait only for the last pass, which has little left to copy.
            for turn in (nullcontext(), nullcontext(), self.writers_queue):
                with turn:
                    connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").close()


def engine_for(url: URL) -> Engine:
    engine = create_engine(url, connect_args={"timeout": _SECONDS_TO_WAIT_FOR_A_LOCK})
    event.listen(engine, "connect", _prepare)
    engine.update_execution_options(log=Log(engine))
    return engine


def log_of(engine: Engine) -> Log | None:
    """None for PostgreSQL."""
    return engine.get_execution_options().get("log")


def start_log(engine: Engine) -> None:
    """Only makes it faster. SQLite will not wait for this lock, so try again while others are starting."""
    for _ in range(20):
        try:
            with engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            break
        except DBAPIError:
            time.sleep(0.05)
    # Its connections were prepared without one.
    engine.dispose()


def _prepare(connection: sqlite3.Connection, _record: object) -> None:
    # The driver's own transactions leave out reads and schema changes, so `transaction` begins them.
    connection.isolation_level = None
    has_log = connection.execute("PRAGMA journal_mode").fetchone() == ("wal",)
    connection.execute(f"PRAGMA synchronous = {'NORMAL' if has_log else 'FULL'}")
    connection.execute(f"PRAGMA wal_autocheckpoint = {_MOST_PAGES_IN_THE_LOG}")
    connection.execute("PRAGMA foreign_keys = ON")
