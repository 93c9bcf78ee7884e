"""Which devices each server process hears from, so that the others do not take them for away."""

import secrets

from sqlalchemy import Connection, delete, insert, select, update

from .database import Database
from .schema import followers, servers
from .statements import with_values

Following = set[tuple[str, str]]
"""Each is a table's id and a device."""

_SECONDS_UNTIL_FORGOTTEN = 600


class Followers:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._server = secrets.token_hex(8)
        self._stored: Following | None = set()
        """None if the last write failed, since it may have gone through all the same."""

    async def report(self, here: Following, now: float) -> None:
        """Also shows that this process is alive, and so must be called every second or two."""
        if here or self._stored != here:
            is_stored, self._stored = self._stored == here, None
            await self._database.write(lambda db: self._write(db, here, is_stored, now))
            self._stored = here

    async def elsewhere(self, now: float, alive_within: float) -> Following:
        """Those at the other processes, for the tables that this one has reported."""
        own = select(followers.c.table_id).where(followers.c.server == self._server)
        query = select(followers.c.table_id, followers.c.device).where(followers.c.table_id.in_(own))
        # A report from the future was made before a clock was set back.
        is_alive = servers.c.seen_at.between(now - alive_within, now + alive_within)
        others = await self._database.rows(select(servers.c.id).where(servers.c.id != self._server, is_alive))
        query = query.where(followers.c.server.in_([server for (server,) in others]))
        return {(table, device) for table, device in await self._database.rows(query)} if others else set()

    def _write(self, db: Connection, here: Following, is_stored: bool, now: float) -> None:
        is_own = servers.c.id == self._server
        if not (is_stored and db.execute(update(servers).where(is_own).values(seen_at=now)).rowcount):
            # Their followers go with them.
            db.execute(delete(servers).where(is_own | (servers.c.seen_at < now - _SECONDS_UNTIL_FORGOTTEN)))
            db.execute(insert(servers).values(id=self._server, seen_at=now))
            rows = [(self._server, *one) for one in here]
            with_values(db, "INSERT INTO followers (server, table_id, device) {}", "text text text", rows)
