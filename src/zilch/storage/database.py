"""Opening the database, and bringing it up to date."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from zilch.core.home import StorageError, home

_SECONDS_TO_WAIT_FOR_A_LOCK = 10


def database_url(given: str | None) -> URL:
    """A SQLite URL or a file's path; by default, a file in the data folder."""
    given = given or str(home() / "zilch.db")
    try:
        url = make_url(given) if "://" in given else URL.create("sqlite", database=given)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise StorageError("The database should be a SQLite file, such as sqlite:///games.db.")
    return url.set(database=str(Path(str(url.database)).expanduser().absolute()))


def open_database(url: URL) -> Engine:
    engine = create_engine(url, connect_args={"timeout": _SECONDS_TO_WAIT_FOR_A_LOCK})
    event.listen(engine, "connect", _prepare_sqlite)
    with transaction(engine, writes=True) as connection:
        migrate(connection)
    _use_write_ahead_log(engine)
    return engine


@contextmanager
def transaction(engine: Engine, *, writes: bool = False) -> Iterator[Connection]:
    try:
        with engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")
            yield connection
    except DBAPIError as error:
        raise StorageError(f"The database {engine.url.database} cannot be used: {error.orig}.") from error


def migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    current = MigrationContext.configure(connection).get_current_revision()
    if current is not None and current not in known:
        raise StorageError("This database was written by a newer Zilch; upgrade Zilch to open it.")
    command.upgrade(config, "head")


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    # The driver's own transactions leave out reads and schema changes, so `transaction` begins them.
    connection.isolation_level = None
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")


def _use_write_ahead_log(engine: Engine) -> None:
    """Only makes it faster. SQLite will not wait for this lock, so try again while others are starting."""
    for _ in range(20):
        try:
            with engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            return
        except DBAPIError:
            time.sleep(0.05)
