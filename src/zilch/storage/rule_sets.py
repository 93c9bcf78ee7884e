"""Saved rule sets on SQL."""

from sqlalchemy import Connection, delete, insert, select

from zilch.tables.state.log import Json

from .database import Database
from .schema import devices, rule_sets
from .statements import add_devices, of_device
from .tolerant import json_in


class SqlRuleSets:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, device: str | None, game: str) -> dict[str, Json]:
        query = select(rule_sets.c.name, json_in(rule_sets.c.rules)).filter_by(game=game, **of_device(device))
        # Of those with one name, the last stays.
        order = [rule_sets.c.saved_at] if device else [rule_sets.c.by_owner, rule_sets.c.saved_at]
        return {name: rules for name, rules in await self._database.rows(query.order_by(*order)) if rules}

    async def save(
        self, device: str, game: str, name: str, rules: Json, now: float, by_owner: bool = False
    ) -> None:
        def statements(db: Connection) -> None:
            key = {"device_id": device, "game": game, "name": name}
            add_devices(db, [device], now)
            db.execute(select(devices.c.id).where(devices.c.id == device).with_for_update(key_share=True))
            db.execute(delete(rule_sets).filter_by(**key))
            db.execute(insert(rule_sets).values(**key, rules=rules, saved_at=now, by_owner=by_owner))

        await self._database.write(statements)

    async def forget(self, device: str | None, game: str, name: str) -> None:
        def statements(db: Connection) -> None:
            named = delete(rule_sets).filter_by(game=game, name=name, **of_device(device))
            if device or not db.execute(named.where(rule_sets.c.by_owner)).rowcount:
                db.execute(named)

        await self._database.write(statements)
