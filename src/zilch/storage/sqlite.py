"""What only SQLite needs: its connections, and syncing its log.

Left to itself, SQLite syncs while it holds the one lock for writing, so a slow disk would stop every table.
Here a commit only writes to the log, and whoever made it then calls `Log.sync`.
"""

import errno
import logging
import os
import sqlite3
import threading
import time

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from zilch.core.home import DiskFull, StorageError

DISK_FULL = "SQLITE_FULL"

_log = logging.getLogger(__name__)
_SECONDS_TO_WAIT_FOR_A_LOCK = 10
_SECONDS_BETWEEN_CHECKPOINTS = 4
# Past this, a commit makes its own checkpoint, and holds up the other writers.
_MOST_PAGES_IN_THE_LOG = 20_000
# In text mode, Windows would cut a final Ctrl-Z off the file.
_OPEN_TO_SYNC = os.O_RDWR | getattr(os, "O_BINARY", 0)
_sync_data = getattr(os, "fdatasync", os.fsync)


class Log:
    """The write-ahead log of one database."""

    def __init__(self, engine: Engine) -> None:
        self.writers_queue = threading.Lock()
        """SQLite makes a second writer sleep and try again, which is slow, so threads queue here."""
        self._engine = engine
        self._file: str | None = None
        self._one_sync_at_a_time = threading.Lock()
        self._may_have_a_hole = False
        self._checkpointer: threading.Thread | None = None
        self._checkpoint_at = time.monotonic() + _SECONDS_BETWEEN_CHECKPOINTS

    def prepare(self, connection: sqlite3.Connection, _record: object) -> None:
        # The driver's own transactions leave out reads and schema changes, so `transaction` begins them.
        connection.isolation_level = None
        has_log = connection.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        if has_log:
            self._file = connection.execute("PRAGMA database_list").fetchall()[0][2] + "-wal"
        connection.execute(f"PRAGMA synchronous = {'NORMAL' if has_log else 'FULL'}")
        connection.execute(f"PRAGMA wal_autocheckpoint = {_MOST_PAGES_IN_THE_LOG}")
        connection.execute("PRAGMA foreign_keys = ON")

    def sync(self) -> None:
        """Afterwards, every earlier commit is on the disk. Without a log, it already was."""
        with self._one_sync_at_a_time:
            if self._file is None:
                return
            if self._may_have_a_hole:
                self._empty()
            try:
                _sync_file(self._file)
            except OSError as error:
                # The system may never try those pages again, and a later sync would succeed without them.
                self._may_have_a_hole = True
                kind = DiskFull if error.errno == errno.ENOSPC else StorageError
                raise kind(f"{self._file} cannot be written to its disk: {error.strerror}.") from error
            if time.monotonic() >= self._checkpoint_at:
                self._start_checkpoint()

    def close(self) -> None:
        if self._checkpointer:
            self._checkpointer.join()

    def _empty(self) -> None:
        try:
            with self.writers_queue, self._engine.connect() as connection:
                self._may_have_a_hole = not _checkpoint(connection, "TRUNCATE")
        except SQLAlchemyError as error:
            _log.error("%s cannot be emptied: %s", self._file, error)
        if self._may_have_a_hole:
            raise StorageError(f"{self._file} cannot be trusted, since its disk has failed.")

    def _start_checkpoint(self) -> None:
        checkpointer = threading.Thread(target=self._let_it_start_over, name="checkpointer", daemon=True)
        self._checkpoint_at = float("inf")
        checkpointer.start()
        self._checkpointer = checkpointer

    def _let_it_start_over(self) -> None:
        """Writers wait only for the second pass, which has little left to copy."""
        try:
            with self._engine.connect() as copier, self._engine.connect() as blocker:
                _checkpoint(copier, "PASSIVE")
                with self.writers_queue:
                    # Before SQLite 3.51.3, a commit that meets the second of two checkpoints can get lost.
                    blocker.exec_driver_sql("BEGIN IMMEDIATE")
                    try:
                        _checkpoint(copier, "PASSIVE")
                    finally:
                        blocker.rollback()
        except SQLAlchemyError as error:
            _log.warning("%s keeps growing, since it cannot be copied: %s", self._file, error)
        finally:
            self._checkpoint_at = time.monotonic() + _SECONDS_BETWEEN_CHECKPOINTS


def engine_for(url: URL) -> Engine:
    engine = create_engine(url, connect_args={"timeout": _SECONDS_TO_WAIT_FOR_A_LOCK})
    log = Log(engine)
    event.listen(engine, "connect", log.prepare)
    engine.update_execution_options(log=log)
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


def _sync_file(path: str) -> None:
    file = os.open(path, _OPEN_TO_SYNC)
    try:
        _sync_data(file)
    finally:
        os.close(file)


def _checkpoint(connection: Connection, mode: str) -> bool:
    """Whether nothing was in its way."""
    return not connection.exec_driver_sql(f"PRAGMA wal_checkpoint({mode})").all()[0][0]
