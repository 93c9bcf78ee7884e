"""The statements that store changes. Those that every move needs take many changes at once.

They are plain SQL, since SQLAlchemy would compile a list of values afresh each time.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from pydantic_core import to_json
from sqlalchemy import Connection, CursorResult, delete, insert, update

from zilch.tables.ports import Conflict
from zilch.tables.rows import Change, Origin

from .schema import attendance, games, results, tables

_ROWS_A_STATEMENT = 200
_SWAP_TABLES = """UPDATE tables SET rev = fresh.column2, state = fresh.column3, due_at = fresh.column4
    FROM ({}) AS fresh WHERE id = fresh.column1 AND rev = fresh.column2 - 1"""
_APPEND = "INSERT INTO events (game_id, seq, kind, body, at) {}"
_SUM_UP = """UPDATE games SET is_over = fresh.column3, summary = fresh.column4,
    played_at = COALESCE(fresh.column2, played_at),
    written_date = CASE WHEN fresh.column2 IS NULL THEN written_date END
    FROM ({}) AS fresh WHERE id = fresh.column1"""
_ADD_DEVICES = "INSERT INTO devices (id, created_at) {} ON CONFLICT DO NOTHING"
_ATTEND = "INSERT INTO attendance (device_id, game_id) {} ON CONFLICT DO NOTHING"


def with_values(
    db: Connection, statement: str, types: str, rows: Sequence[Sequence[object]]
) -> list[CursorResult[*tuple[Any, ...]]]:
    """Runs it with these rows in place of its {}. PostgreSQL must be told their columns' `types`."""
    marks = ", ".join("?" if db.dialect.name == "sqlite" else f"%s::{kind}" for kind in types.split())
    parts = (rows[start : start + _ROWS_A_STATEMENT] for start in range(0, len(rows), _ROWS_A_STATEMENT))
    return [
        db.exec_driver_sql(
            statement.format("VALUES " + ", ".join([f"({marks})"] * len(part))),
            tuple(value for row in part for value in row),
        )
        for part in parts
    ]


def store_changes(db: Connection, changes: Sequence[Change]) -> None:
    """Raises Conflict if any of them comes too late."""
    _swap_tables(db, [change for change in changes if change.table.rev > 1])
    for change in changes:
        _set_up(db, change)
        _place_in_evening(db, change)
        _count_results(db, change)
        _attend(db, change)
    events = [
        (change.table.game_id, event.seq, event.kind, event.body, change.at)
        for change in changes
        for event in change.events
    ]
    with_values(db, _APPEND, "text int text json float8", events)
    sums = [
        (one.table.game_id, None if one.keeps_date else one.at, one.summary["over"], _json(one.summary))
        for one in changes
        if one.summary
    ]
    with_values(db, _SUM_UP, "text float8 bool json", sums)


def add_devices(db: Connection, devices: Iterable[str], now: float) -> None:
    with_values(db, _ADD_DEVICES, "text float8", [(device, now) for device in devices])


def of_device(device: str | None) -> dict[str, str]:
    """For `filter_by`. None is any device."""
    return {} if device is None else {"device_id": device}


def _swap_tables(db: Connection, changes: Sequence[Change]) -> None:
    # In one order, so that two processes seldom deadlock.
    fresh = sorted((change.table for change in changes), key=lambda table: table.id)
    rows = [(table.id, table.rev, _json(table.state), table.due_at) for table in fresh]
    if sum(done.rowcount for done in with_values(db, _SWAP_TABLES, "text int json float8", rows)) < len(rows):
        raise Conflict


def _set_up(db: Connection, change: Change) -> None:
    if change.opening is None:
        return
    table, opening = change.table, {**change.opening._asdict(), "lineup": change.lineup}
    if table.rev == 1:
        db.execute(insert(tables), table._asdict())
    elif change.follows:
        db.execute(update(tables).where(tables.c.id == table.id).values(game_id=table.game_id))
        db.execute(update(games).where(games.c.id == change.follows).values(next_id=table.game_id))
    else:
        db.execute(update(games).where(games.c.id == table.game_id).values(opening))
        return
    origin = (change.imported or Origin(table.game_id, change.at))._asdict()
    origin["imported_by"] = "guest" if change.imported else None
    unplayed = {"created_at": change.at, "is_over": False, "summary": {}}
    db.execute(insert(games), {"id": table.game_id, "table_id": table.id, **opening, **origin, **unplayed})


def _place_in_evening(db: Connection, change: Change) -> None:
    if change.evening:
        db.execute(update(games).where(games.c.id == change.table.game_id).values(evening=change.evening))


def _count_results(db: Connection, change: Change) -> None:
    game_id = change.table.game_id
    if any(event.kind in ("undo", "redo", "correction") for event in change.events):
        db.execute(delete(results).where(results.c.game_id == game_id))
    if rows := [{"game_id": game_id, "player": row["name"].casefold(), **row} for row in change.results]:
        db.execute(insert(results), rows)


def _attend(db: Connection, change: Change) -> None:
    game_id = change.table.game_id
    if change.went:
        have_gone = attendance.c.device_id.in_(change.went)
        db.execute(delete(attendance).filter_by(game_id=game_id).where(have_gone))
    if change.came:
        add_devices(db, change.came, change.at)
        with_values(db, _ATTEND, "text text", [(device, game_id) for device in change.came])


def _json(value: object) -> str:
    return to_json(value).decode()
