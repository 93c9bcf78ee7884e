"""What only PostgreSQL needs: its connections, and telling the other processes of a change."""

import logging
import secrets
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib.util import find_spec
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event

from zilch.core.errors import StorageError

DRIVER = "postgresql+psycopg"
BEGIN_READING = "BEGIN ISOLATION LEVEL REPEATABLE READ"
BEGIN_WRITING = "BEGIN ISOLATION LEVEL READ COMMITTED"
DEADLOCK = "40P01"
DISK_FULL = "53100"

_log = logging.getLogger(__name__)
_CHANNEL = "zilch_changes"
_LISTENER = "zilch listener"
_MIGRATION_LOCK = int.from_bytes(b"zilch")
_SECONDS_BETWEEN_TRIES = 0.25
# A server that vanishes without closing its connections is noticed within seconds.
_CONNECTING = {"connect_timeout": 5, "keepalives_idle": 5, "keepalives_interval": 2, "tcp_user_timeout": 8000}


def engine_for(url: URL) -> Engine:
    if find_spec("psycopg") is None:
        raise StorageError('PostgreSQL needs its driver; in a clone of Zilch, run pip install ".[postgres]".')
    own = {key: value for key, value in _CONNECTING.items() if key not in url.query}
    engine = create_engine(url, connect_args=own)
    event.listen(engine, "connect", _prepare)
    return engine


def wait_for_other_migrations(db: Connection) -> None:
    db.exec_driver_sql("SET LOCAL lock_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0")
    db.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")


def anybody_listens(db: Connection) -> bool:
    query = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND application_name = %s"
    return db.exec_driver_sql(query, (_LISTENER,)).first() is not None


class Listener:
    """The ids of changed games, between processes. One may get lost, so each also looks for itself."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._name = secrets.token_hex(4)

    def tell(self, db: Connection, game_ids: Sequence[str]) -> None:
        """It goes out if and when the transaction commits."""
        db.exec_driver_sql("SELECT pg_notify(%s, %s)", (_CHANNEL, " ".join([self._name, *game_ids])))

    @contextmanager
    def listening(self, hear: Callable[[list[str]], object]) -> Iterator[None]:
        stopping = threading.Event()
        thread = threading.Thread(target=self._listen, args=(hear, stopping), name="listener", daemon=True)
        thread.start()
        try:
            yield
        finally:
            stopping.set()
            thread.join()

    def _listen(self, hear: Callable[[list[str]], object], stopping: threading.Event) -> None:
        is_reported = False
        while not stopping.is_set():
            try:
                with self._engine.connect() as db:
                    connection: Any = db.connection.driver_connection
                    db.detach()
                    db.exec_driver_sql(f"LISTEN {_CHANNEL}; SET application_name = '{_LISTENER}'")
                    is_reported = False
                    while not stopping.is_set():
                        for note in connection.notifies(timeout=_SECONDS_BETWEEN_TRIES):
                            sender, *game_ids = note.payload.split(" ")
                            if sender != self._name:
                                hear(game_ids)
            except Exception as error:
                if not is_reported:
                    _log.warning("Other processes' moves will be late, for want of a listener: %s", error)
                is_reported = True
                stopping.wait(_SECONDS_BETWEEN_TRIES)


def _prepare(connection: Any, _record: object) -> None:
    # `Database` begins the transactions, as it does for SQLite.
    connection.autocommit = True
    # A process that freezes in mid-write must not hold its tables for long.
    connection.execute("SET idle_in_transaction_session_timeout = '7s'; SET lock_timeout = '10s'")
