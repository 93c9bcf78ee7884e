"""What only PostgreSQL needs: its connections, and telling the other processes of a change."""

import logging
import secrets
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib.util import find_spec
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event

from zilch.core.home import StorageError

DRIVER = "postgresql+psycopg"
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
    engine = create_engine(url, connect_args=own, pool_size=10, max_overflow=0, pool_timeout=10)
    event.listen(engine, "connect", _prepare)
    return engine


def take_turns_to_migrate(db: Connection) -> None:
    db.exec_driver_sql("SET LOCAL lock_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0")
    db.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")


def anybody_listens(db: Connection) -> bool:
    query = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND application_name = %s"
    return db.exec_driver_sql(query, (_LISTENER,)).first() is not None


class Grapevine:
    """Carries the ids of changed games. One may get lost, so listeners also look for themselves."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._name = secrets.token_hex(4)

    def tell(self, db: Connection, game_ids: Sequence[str]) -> None:
        """It goes out if and when the transaction commits."""
        db.exec_driver_sql("SELECT pg_notify(%s, %s)", (_CHANNEL, " ".join([self._name, *game_ids])))

    @contextmanager
    def listening(self, hear: Callable[[list[str]], None]) -> Iterator[None]:
        stopping = threading.Event()
        thread = threading.Thread(target=self._listen, args=(hear, stopping), name="grapevine", daemon=True)
        thread.start()
        try:
            yield
        finally:
            stopping.set()
            thread.join()

    def _listen(self, hear: Callable[[list[str]], None], stopping: threading.Event) -> None:
        import psycopg

        given = self._engine.url.set(drivername="postgresql")
        options: dict[str, Any] = {**_CONNECTING, **given.query, "application_name": _LISTENER}
        address = given.set(query={}).render_as_string(hide_password=False)
        while not stopping.is_set():
            try:
                with psycopg.connect(address, autocommit=True, **options) as connection:
                    connection.execute(f"LISTEN {_CHANNEL}")
                    while not stopping.is_set():
                        for note in connection.notifies(timeout=_SECONDS_BETWEEN_TRIES):
                            sender, *game_ids = note.payload.split(" ")
                            if sender != self._name:
                                hear(game_ids)
            except psycopg.Error as error:
                _log.debug("Not listening for changes: %s", error)
                stopping.wait(_SECONDS_BETWEEN_TRIES)


def _prepare(connection: Any, _record: object) -> None:
    # `transaction` begins them, as it does for SQLite.
    connection.autocommit = True
    # A process that freezes in mid-write must not hold its tables for long.
    connection.execute("SET idle_in_transaction_session_timeout = '7s'; SET lock_timeout = '10s'")
