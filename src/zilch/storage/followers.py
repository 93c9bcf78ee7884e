"""Which devices each server process hears from, so that the others do not take them for away."""

import secrets

from sqlalchemy import Engine, delete, insert, select, tuple_, update

from .database import transaction
from .schema import followers, servers

Following = set[tuple[str, str]]
"""Each is a table's id and a device."""

_SECONDS_UNTIL_FORGOTTEN = 600
_MOST_AT_ONCE = 400


class Followers:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._server = secrets.token_hex(8)
        self._stored: Following | None = set()
        """None if the last write failed, since it may have gone through all the same."""

    def report(self, here: Following, now: float) -> None:
        """Also shows that this process is alive, and so must be called every second or two."""
        if not here and self._stored == here:
            return
        stored, self._stored = self._stored, None
        own = followers.c.server == self._server
        with transaction(self._engine, writes=True) as db:
            if not db.execute(
                update(servers).where(servers.c.id == self._server).values(seen_at=now)
            ).rowcount:
                db.execute(delete(servers).where(servers.c.seen_at < now - _SECONDS_UNTIL_FORGOTTEN))
                db.execute(insert(servers).values(id=self._server, seen_at=now))
                stored = set()
            if stored is None or len(stored - here) > _MOST_AT_ONCE:
                db.execute(delete(followers).where(own))
                stored = set()
            if gone := stored - here:
                db.execute(delete(followers).where(own, tuple_(*followers.c["table_id", "device"]).in_(gone)))
            if come := [{"table_id": table, "device": device} for table, device in here - stored]:
                db.execute(insert(followers).values(server=self._server), come)
        self._stored = here

    def elsewhere(self, alive_since: float) -> Following:
        """At the other processes, for the tables that this one has reported."""
        own = select(followers.c.table_id).where(followers.c.server == self._server)
        query = select(followers.c.table_id, followers.c.device).where(followers.c.table_id.in_(own))
        alive = select(servers.c.id).where(servers.c.id != self._server, servers.c.seen_at > alive_since)
        with transaction(self._engine) as db:
            others = db.scalars(alive).all()
            rows = db.execute(query.where(followers.c.server.in_(others))).all() if others else []
            return {(table, device) for table, device in rows}
