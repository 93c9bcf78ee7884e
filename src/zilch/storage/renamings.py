"""Changes of name on SQL."""

from sqlalchemy import delete, insert, select

from zilch.tables.rows import Renaming

from .database import Database
from .schema import renamings


class SqlRenamings:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, device: str | None) -> list[Renaming]:
        query = select(*(renamings.c[field] for field in Renaming._fields)).filter_by(device_id=device or "")
        return [Renaming(*row) for row in await self._database.rows(query.order_by("at", "id"))]

    async def add(self, device: str | None, renaming: Renaming) -> None:
        statement = insert(renamings).values(device_id=device or "", **renaming._asdict())
        await self._database.write(lambda db: db.execute(statement).close())

    async def remove(self, device: str | None, renaming_id: str) -> None:
        statement = delete(renamings).filter_by(device_id=device or "", id=renaming_id)
        await self._database.write(lambda db: db.execute(statement).close())
