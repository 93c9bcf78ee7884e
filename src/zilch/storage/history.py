"""Lists of games, sums by player, and deleting. Without a device, these cover everybody's games."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Engine, Row, Select, delete, func, select, update

from .database import transaction
from .schema import attendance, events, games, results, tables

_MOST_PLAYERS_LISTED = 500

Query = Select[*tuple[Any, ...]]
Rows = Sequence[Row[*tuple[Any, ...]]]


class History:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def games(self, device: str | None, over: bool | None, limit: int, offset: int = 0) -> Rows:
        """The most recently played first."""
        page = select(games.c.id).order_by(games.c.played_at.desc()).limit(limit).offset(offset)
        if device is not None:
            page = page.join(attendance).where(attendance.c.device_id == device)
        if over is not None:
            page = page.where(games.c.is_over == over)
        query = select(games.c.id, games.c.played_at, games.c.summary, tables.c.state.label("table_state"))
        return self._rows(query.join(tables).where(games.c.id.in_(page)).order_by(games.c.played_at.desc()))

    def players(self, device: str | None, game: str | None, name: str | None) -> Rows:
        query = select(
            func.min(results.c.name).label("name"),
            func.count().label("games"),
            func.sum(results.c.won).label("wins"),
            *(func.sum(results.c[column]).label(column) for column in ("turns", "banked", "zilches")),
            func.max(results.c.best_turn).label("best_turn"),
        ).group_by(results.c.player)
        return self._rows(_among(query, device, game, name))

    def rivals(self, device: str | None, game: str | None, name: str) -> Rows:
        rival = results.alias()
        opposes = (rival.c.game_id == results.c.game_id) & (rival.c.side != results.c.side)
        query = select(
            func.min(rival.c.name).label("name"),
            func.count().label("games"),
            func.sum(results.c.won).label("wins"),
            func.sum(rival.c.won).label("losses"),
        )
        return self._rows(
            _among(query.join_from(results, rival, opposes).group_by(rival.c.player), device, game, name)
        )

    def attended(self, game_id: str, device: str) -> bool:
        query = select(attendance).where(attendance.c.game_id == game_id, attendance.c.device_id == device)
        return bool(self._rows(query))

    def forget(self, game_id: str, device: str | None) -> None:
        """Takes the game from a device's list, and deletes it once it is in none."""
        with transaction(self._engine, writes=True) as db:
            table_id = select(games.c.table_id).where(games.c.id == game_id).scalar_subquery()
            db.execute(select(tables.c.id).where(tables.c.id == table_id).with_for_update())
            of_game = attendance.c.game_id == game_id
            db.execute(
                delete(attendance).where(of_game, *([attendance.c.device_id == device] if device else []))
            )
            if db.execute(select(attendance).where(of_game).limit(1)).first() is None:
                delete_game(db, game_id)

    def _rows(self, query: Query) -> Rows:
        with transaction(self._engine) as db:
            return db.execute(query).all()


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


def _among(query: Query, device: str | None, game: str | None, name: str | None) -> Query:
    if device is not None:
        query = query.where(
            results.c.game_id.in_(select(attendance.c.game_id).where(attendance.c.device_id == device))
        )
    if game is not None:
        query = query.where(results.c.game == game)
    if name is not None:
        query = query.where(results.c.player == name.casefold())
    return query.order_by(func.count().desc(), "name").limit(_MOST_PLAYERS_LISTED)
