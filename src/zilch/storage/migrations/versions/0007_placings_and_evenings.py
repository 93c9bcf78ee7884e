"""Every game has its evening, and one that was won has its placings, for which it is replayed."""

from collections import defaultdict

import sqlalchemy as sa
from alembic import op

from zilch.evening.earlier_games import evenings_at, lacks_placings, with_placings
from zilch.storage.tolerant import json_in, time_in
from zilch.tables.rows import Opening, StoredGame, TableRow
from zilch.tables.state.log import Event

revision = "0007"
down_revision = "0006"

_games = sa.table(
    "games", *map(sa.column, ("id", "table_id", "setup", "seed", "played_at")), sa.column("summary", sa.JSON)
)
_tables = sa.table("tables", *map(sa.column, ("id", "state")))
_events = sa.table("events", *map(sa.column, ("game_id", "seq", "kind", "body")))


def upgrade() -> None:
    op.add_column("games", sa.Column("evening", sa.String))
    _find_evenings(op.get_bind())
    op.create_index("ix_games_evening", "games", ["evening"])
    _place_players(op.get_bind())


def _find_evenings(db: sa.Connection) -> None:
    at_table = defaultdict(list)
    query = sa.select(_games.c.table_id, _games.c.id, time_in(_games.c.played_at))
    for table_id, game_id, played_at in db.execute(query):
        at_table[table_id].append((game_id, played_at))
    rows = [
        {"id": game_id, "evening": evening}
        for table_id, games in at_table.items()
        for game_id, evening in evenings_at(table_id, games).items()
    ]
    if rows:
        db.execute(sa.text("UPDATE games SET evening = :evening WHERE id = :id"), rows)


def _place_players(db: sa.Connection) -> None:
    query = sa.select(
        _games.c.id, _games.c.table_id, *map(json_in, (_games.c.summary, _games.c.setup, _tables.c.state))
    ).join_from(_games, _tables, _games.c.table_id == _tables.c.id)
    # SQLite's driver would fail on text that is not UTF-8.
    body = sa.cast(_events.c.body, sa.LargeBinary if db.dialect.name == "sqlite" else sa.Text)
    log = sa.select(_events.c.seq, _events.c.kind, body).order_by(_events.c.seq)
    for game_id, table_id, summary, setup, state in db.execute(query).all():
        if lacks_placings(summary):
            events = [Event._make(row) for row in db.execute(log.where(_events.c.game_id == game_id))]
            stored = StoredGame(TableRow(table_id, 0, game_id, state), Opening(setup, None), None, 0)
            placed = with_placings(game_id, summary, stored, events)
            db.execute(_games.update().filter_by(id=game_id).values(summary=placed))
