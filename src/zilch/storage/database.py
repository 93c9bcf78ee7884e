"""Opening the database, transactions, and bringing it up to date."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, make_url
from sqlalchemy.exc import ArgumentError, DataError, DBAPIError, IntegrityError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from zilch.core.home import DiskFull, StorageError, home

from . import postgres, sqlite

_BEGIN = {
    "sqlite": ("BEGIN", "BEGIN IMMEDIATE"),
    "postgresql": ("BEGIN ISOLATION LEVEL REPEATABLE READ", "BEGIN ISOLATION LEVEL READ COMMITTED"),
}
"""To read from one snapshot, and to write."""


class Rejected(StorageError):
    """The database works, and has stored nothing of this transaction."""


def database_url(given: str | None) -> URL:
    """A URL or a file's path; by default, a file in the data folder."""
    given = given or str(home() / "zilch.db")
    try:
        url = make_url(given) if "://" in given else URL.create("sqlite", database=given)
    except (ArgumentError, ValueError):
        url = None
    if url and url.drivername in ("postgres", "postgresql", postgres.DRIVER):
        return url.set(drivername=postgres.DRIVER)
    if url is None or url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise StorageError("The database should be sqlite:///FILE, or postgresql://USER@HOST/NAME.")
    return url.set(database=str(Path(str(url.database)).expanduser().absolute()))


def open_database(url: URL) -> Engine:
    is_shared = url.drivername == postgres.DRIVER
    engine = postgres.engine_for(url) if is_shared else sqlite.engine_for(url)
    try:
        with transaction(engine, writes=True) as connection:
            if is_shared:
                postgres.take_turns_to_migrate(connection)
            migrate(connection)
    except StorageError:
        engine.dispose()
        raise
    if not is_shared:
        sqlite.start_log(engine)
    return engine


@contextmanager
def transaction(engine: Engine, *, writes: bool = False, syncs: bool = True) -> Iterator[Connection]:
    """Unless it `syncs`, that is left to the caller."""
    log = sqlite.log_of(engine) if writes else None
    try:
        with log.writers_queue if log else nullcontext(), engine.connect() as connection:
            _begin(connection, _BEGIN[engine.name][writes])
            yield connection
            connection.commit()
    except PoolTimeout as error:
        raise StorageError(f"The database {engine.url.database} is too busy.") from error
    except DBAPIError as error:
        code = getattr(error.orig, "sqlite_errorname", None) or getattr(error.orig, "sqlstate", None)
        if code in (sqlite.DISK_FULL, postgres.DISK_FULL):
            raise DiskFull(f"The disk that holds the database {engine.url.database} is full.") from error
        cause = str(error.orig).strip().partition("\n")[0].rstrip(".")
        is_rejected = isinstance(error, IntegrityError | DataError) or code == postgres.DEADLOCK
        kind = Rejected if is_rejected else StorageError
        raise kind(f"The database {engine.url.database} cannot be used: {cause}.") from error
    if log and syncs:
        log.sync()


def migrate(connection: Connection, to: str = "head") -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    current = MigrationContext.configure(connection).get_current_revision()
    if current is not None and current not in known:
        raise StorageError("This database was written by a newer Zilch; upgrade Zilch to open it.")
    command.upgrade(config, to)


def _begin(connection: Connection, statement: str) -> None:
    """A connection that has died while it was idle is replaced."""
    try:
        connection.exec_driver_sql(statement)
    except DBAPIError as error:
        if not error.connection_invalidated:
            raise
        connection.rollback()
        connection.exec_driver_sql(statement)
