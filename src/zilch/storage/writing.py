"""The statements that store changes. Those that every move needs take many changes at once.

They are plain SQL, since SQLAlchemy would compile a list of values afresh each time.
"""

from collections.abc import Collection, Sequence
from typing import Any

from pydantic_core import to_json
from sqlalchemy import Connection, CursorResult, delete, insert, update

from .rows import Change, Conflict
from .schema import attendance, games, results

Values = Sequence[Sequence[object]]

_ROWS_A_STATEMENT = 200
_SWAP_TABLES = """UPDATE tables SET rev = fresh.column2, state = fresh.column3, due_at = fresh.column4
    FROM ({}) AS fresh WHERE id = fresh.column1 AND rev = fresh.column2 - 1"""
_APPEND = "INSERT INTO events (game_id, seq, kind, body, at) {}"
_SUM_UP = """UPDATE games SET played_at = fresh.column2, is_over = fresh.column3, summary = fresh.column4
    FROM ({}) AS fresh WHERE id = fresh.column1"""


def with_values(
    db: Connection, statement: str, types: str, rows: Values
) -> list[CursorResult[*tuple[Any, ...]]]:
    """Runs it with these rows in place of its {}. PostgreSQL must be told their columns' `types`."""
    marks = ["?" if db.dialect.name == "sqlite" else f"%s::{kind}" for kind in types.split()]
    parts = (rows[start : start + _ROWS_A_STATEMENT] for start in range(0, len(rows), _ROWS_A_STATEMENT))
    return [
        db.exec_driver_sql(
            statement.format("VALUES " + ", ".join([f"({', '.join(marks)})"] * len(part))),
            tuple(value for row in part for value in row),
        )
        for part in parts
    ]


def write(db: Connection, changes: Sequence[Change]) -> None:
    """Raises Conflict if any of them comes too late."""
    swap_tables(db, changes)
    append(db, changes)
    sums = [
        (one.game.id, one.at, one.game.is_over, _json(one.game.summary))
        for one in changes
        if one.events or one.line_up
    ]
    with_values(db, _SUM_UP, "text float8 bool json", sums)
    for change in changes:
        if change.line_up:
            before, after = change.line_up
            db.execute(update(games).where(games.c.id == change.game.id).values(setup=change.game.setup))
            attend(db, change.game.id, after - before, gone=before - after)


def swap_tables(db: Connection, changes: Sequence[Change]) -> None:
    # In one order, so that two processes seldom deadlock.
    tables = sorted((change.table for change in changes), key=lambda table: table.id)
    rows = [(table.id, table.rev, table.state, table.due_at) for table in tables]
    if sum(done.rowcount for done in with_values(db, _SWAP_TABLES, "text int json float8", rows)) < len(rows):
        raise Conflict


def append(db: Connection, changes: Sequence[Change]) -> None:
    rows = [
        (change.game.id, event.seq, event.kind, _json(event.body), change.at)
        for change in changes
        for event in change.events
    ]
    with_values(db, _APPEND, "text int text json float8", rows)
    for change in changes:
        game = change.game
        if any(event.kind != "move" for event in change.events):
            db.execute(delete(results).where(results.c.game_id == game.id))
        if game.results and change.events:
            figures = [{"game_id": game.id, "player": row["name"].casefold(), **row} for row in game.results]
            db.execute(insert(results), figures)


def attend(db: Connection, game_id: str, come: Collection[str], gone: Collection[str] = ()) -> None:
    """One who comes may have been there before."""
    db.execute(
        delete(attendance).where(attendance.c.game_id == game_id, attendance.c.device_id.in_([*gone, *come]))
    )
    if come:
        db.execute(insert(attendance), [{"device_id": device, "game_id": game_id} for device in come])


def _json(value: object) -> str:
    return to_json(value).decode()
