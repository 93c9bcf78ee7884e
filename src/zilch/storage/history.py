"""The history on SQL: lists of games, sums by player, and deleting."""

from collections.abc import Callable, Collection, Sequence

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Connection,
    bindparam,
    cast,
    delete,
    exists,
    func,
    select,
    update,
)

from zilch.tables.rows import MOST_PLAYERS_LISTED, ListedRow, Origin, Stamp
from zilch.tables.state.log import Json

from .database import Database, Query
from .schema import attendance, events, games, results, tables
from .statements import of_device
from .tolerant import YEAR_3000, json_in, time_in

_IDS_A_QUERY = 500
_LISTED = select(games.c.id, time_in(games.c.played_at), json_in(games.c.summary), json_in(tables.c.state))


class SqlHistory:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def games(self, device: str | None, over: bool | None, limit: int, offset: int) -> list[ListedRow]:
        page = select(games.c.id).order_by(games.c.played_at.desc()).limit(limit).offset(offset)
        if device is not None:
            page = page.join(attendance).where(attendance.c.device_id == device)
        if over is not None:
            page = page.where(games.c.is_over == over)
        return await self._listed(games.c.id.in_(page))

    async def players(self, device: str | None, game: str | None, name: str | None) -> list[Json]:
        query = select(
            func.min(results.c.name).label("name"),
            func.count().label("games"),
            _sum(results.c.won).label("wins"),
            *(_sum(results.c[column]).label(column) for column in ("turns", "banked", "lost_turns")),
            func.max(cast(results.c.best_turn, BigInteger)).label("best_turn"),
        )
        return await self._sums(_among(query.group_by(results.c.player), device, game, name))

    async def rivals(self, device: str | None, game: str | None, name: str) -> list[Json]:
        rival = results.alias()
        opposes = (rival.c.game_id == results.c.game_id) & (rival.c.side != results.c.side)
        query = select(
            func.min(rival.c.name).label("name"),
            func.count().label("games"),
            _sum(results.c.won).label("wins"),
            _sum(rival.c.won).label("losses"),
        )
        query = query.join_from(results, rival, opposes).group_by(rival.c.player)
        return await self._sums(_among(query, device, game, name))

    async def of_evening(self, game_id: str) -> list[ListedRow]:
        this = games.alias()
        evening = select(this.c.evening).where(this.c.id == game_id).scalar_subquery()
        return await self._listed(games.c.evening == evening)

    async def first_times(self, device: str | None, end_of: Callable[[float], float]) -> list[float]:
        """It leaps along the index from period to period, so their games are never listed."""
        is_later = games.c.played_at.between(bindparam("since"), YEAR_3000)
        first = select(games.c.played_at).where(is_later, _is_own(device))
        first = first.order_by(games.c.played_at).limit(1)

        def leap(db: Connection) -> list[float]:
            times, since = [], 0.0
            while (time := db.scalar(first, {"since": since})) is not None:
                times.append(time)
                since = end_of(time)
            return times

        return await self._database.read(leap)

    async def stamps(self, device: str | None, since: float, until: float) -> list[Stamp]:
        query = (
            select(games.c.id, games.c.played_at, games.c.evening, tables.c.rev)
            .join_from(games, tables)
            .where(games.c.played_at >= since, games.c.played_at < until, _is_own(device))
            .order_by(games.c.played_at, games.c.id)
        )
        return await self._database.read(lambda db: list(map(Stamp._make, db.execute(query).all())))

    async def summaries(self, game_ids: Sequence[str]) -> dict[str, Json]:
        query = select(games.c.id, json_in(games.c.summary))
        found: dict[str, Json] = {}
        for first in range(0, len(game_ids), _IDS_A_QUERY):
            part = query.where(games.c.id.in_(game_ids[first : first + _IDS_A_QUERY]))
            found |= {row[0]: row[1] for row in await self._database.rows(part)}
        return found

    async def origin(self, game_id: str) -> Origin | None:
        query = select(games.c.identity, time_in(games.c.played_at), games.c.written_date)
        rows = await self._database.rows(query.where(games.c.id == game_id))
        return Origin(*rows[0]) if rows else None

    async def identified(self, device: str | None, identities: Collection[str]) -> str | None:
        query = select(games.c.id).where(games.c.identity.in_(identities), _is_own(device))
        rows = await self._database.rows(query.order_by(games.c.created_at).limit(1))
        return rows[0].id if rows else None

    async def with_lineup(self, device: str | None, lineup: str) -> list[ListedRow]:
        return await self._listed((games.c.lineup == lineup) & _is_own(device))

    async def adopt(self, game_id: str) -> None:
        statement = update(games).filter_by(id=game_id, imported_by="guest").values(imported_by="owner")
        await self._database.write(lambda db: db.execute(statement).close())

    async def attended(self, game_id: str, device: str) -> bool:
        query = select(attendance).filter_by(game_id=game_id, device_id=device)
        return bool(await self._database.rows(query))

    async def forget(self, game_id: str, device: str | None) -> None:
        def statements(db: Connection) -> None:
            table_id = select(games.c.table_id).where(games.c.id == game_id).scalar_subquery()
            db.execute(select(tables.c.id).where(tables.c.id == table_id).with_for_update())
            db.execute(delete(attendance).filter_by(game_id=game_id, **of_device(device)))
            if db.execute(select(attendance).filter_by(game_id=game_id).limit(1)).first() is None:
                delete_game(db, game_id)

        await self._database.write(statements)

    async def _listed(self, which: ColumnElement[bool]) -> list[ListedRow]:
        query = _LISTED.add_columns(games.c.imported_by, games.c.evening, games.c.table_id)
        query = query.outerjoin_from(games, tables).where(which)
        return [
            ListedRow(*row) for row in await self._database.rows(query.order_by(games.c.played_at.desc()))
        ]

    async def _sums(self, query: Query) -> list[Json]:
        return await self._database.read(lambda db: [dict(row) for row in db.execute(query).mappings()])


def delete_game(db: Connection, game_id: str) -> None:
    """The table's games before and after it close up, and the table goes with its last game."""
    game = db.execute(select(games.c.table_id, games.c.next_id).where(games.c.id == game_id)).first()
    if game is None:
        return
    at_table, this_table = games.c.table_id == game.table_id, tables.c.id == game.table_id
    db.execute(update(tables).where(this_table).values(rev=tables.c.rev + 1))
    for table in (attendance, events, results):
        db.execute(delete(table).where(table.c.game_id == game_id))
    db.execute(delete(games).where(games.c.id == game_id))
    db.execute(update(games).where(at_table, games.c.next_id == game_id).values(next_id=game.next_id))
    newest = db.scalar(select(games.c.id).where(at_table, games.c.next_id.is_(None)))
    if newest is None:
        db.execute(delete(tables).where(this_table))
    elif game.next_id is None:
        db.execute(update(tables).where(this_table).values(game_id=newest, due_at=None))


def _is_own(device: str | None) -> ColumnElement[bool]:
    if device is None:
        return games.c.imported_by.is_distinct_from("guest")
    return exists().where(attendance.c.game_id == games.c.id, attendance.c.device_id == device)


def _sum(column: ColumnElement[int]) -> ColumnElement[int]:
    """In SQLite a damaged figure can be text, which then counts as 0."""
    return func.sum(cast(column, BigInteger))


def _among(query: Query, device: str | None, game: str | None, name: str | None) -> Query:
    guests = select(games.c.id).filter_by(imported_by="guest")
    attended = select(attendance.c.game_id).filter_by(device_id=device)
    query = query.where(
        results.c.game_id.not_in(guests) if device is None else results.c.game_id.in_(attended)
    )
    if game is not None:
        query = query.where(results.c.game == game)
    if name is not None:
        query = query.where(results.c.player == name.casefold())
    return query.order_by(func.count().desc(), "name").limit(MOST_PLAYERS_LISTED)
