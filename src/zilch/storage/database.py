"""A database: its URL, its transactions, and the threads on which they run."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Row, Select, make_url
from sqlalchemy.exc import ArgumentError, DataError, DBAPIError, IntegrityError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from zilch.core.errors import DiskFull, StorageError, Unconfirmed
from zilch.core.home import home

from . import postgres, sqlite

T = TypeVar("T")
Query = Select[*tuple[Any, ...]]
Rows = Sequence[Row[*tuple[Any, ...]]]

_READERS = 4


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


class Database:
    def __init__(self, url: URL, version: str = "head") -> None:
        """Opens it, and migrates it to this version."""
        self.url, self.is_shared = url, url.drivername == postgres.DRIVER
        self._kind = postgres if self.is_shared else sqlite
        self.engine = self._kind.engine_for(url)
        self._readers = ThreadPoolExecutor(_READERS, "reader")
        # SQLite has one writer anyway, and would make a second sleep and try again.
        self._writer = ThreadPoolExecutor(1, "writer")
        try:
            with self.transaction(writes=True) as db:
                if self.is_shared:
                    postgres.wait_for_other_migrations(db)
                _migrate(db, version)
            if not self.is_shared:
                sqlite.start_log(self.engine)
                sqlite.watch_file(self.engine)
        except StorageError:
            self.close()
            raise

    def close(self) -> None:
        self._writer.shutdown()
        self._readers.shutdown()
        self.engine.dispose()

    async def read(self, query: Callable[[Connection], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._readers, self._run, query, False)

    async def rows(self, query: Query) -> Rows:
        return await self.read(lambda db: db.execute(query).all())

    async def write(self, statements: Callable[[Connection], T]) -> T:
        """Returns when they are on the disk."""
        return await asyncio.get_running_loop().run_in_executor(self._writer, self._run, statements, True)

    @contextmanager
    def transaction(self, *, writes: bool = False) -> Iterator[Connection]:
        is_committing = False
        try:
            with self.engine.connect() as db:
                _begin(db, self._kind.BEGIN_WRITING if writes else self._kind.BEGIN_READING)
                yield db
                is_committing = writes
                db.commit()
        except PoolTimeout as error:
            raise StorageError(f"The database {self.url.database} is too busy.") from error
        except DBAPIError as error:
            code = getattr(error.orig, "sqlite_errorname", None) or getattr(error.orig, "sqlstate", None)
            if code == self._kind.DISK_FULL:
                raise DiskFull(f"The disk that holds the database {self.url.database} is full.") from error
            cause = str(error.orig).strip().partition("\n")[0].rstrip(".")
            is_rejected = isinstance(error, IntegrityError | DataError) or code == postgres.DEADLOCK
            kind = Rejected if is_rejected else Unconfirmed if is_committing else StorageError
            raise kind(f"The database {self.url.database} cannot be used: {cause}.") from error

    def _run(self, work: Callable[[Connection], T], writes: bool) -> T:
        with self.transaction(writes=writes) as db:
            return work(db)


def _migrate(db: Connection, version: str) -> None:
    config = Config(attributes={"connection": db})
    config.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    current = MigrationContext.configure(db).get_current_revision()
    if current is not None and current not in known:
        raise StorageError("This database was written by a newer Zilch; upgrade Zilch to open it.")
    command.upgrade(config, version)


def _begin(db: Connection, statement: str) -> None:
    """Begins a transaction, on a new connection if this one has died while it was idle."""
    try:
        db.exec_driver_sql(statement)
    except DBAPIError as error:
        if not error.connection_invalidated:
            raise
        db.rollback()
        db.exec_driver_sql(statement)
