"""Games have identities, corrections hold points in place of sentences, and guests' things are marked.

Nothing tells who brought the imports and rule sets that are stored already, so they stay the owner's.
"""

import hashlib
import json
import re
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

# Each outcome is "+1,250", or the table's word for a turn that scored nothing.
_OUTCOMES = re.compile(r".* was changed from (\S+) to (\S+)\.")
# A damaged game must not keep the others from opening.
_DAMAGE = (ValueError, TypeError, KeyError)


def upgrade() -> None:
    op.execute("ALTER TABLE results RENAME COLUMN zilches TO lost_turns")
    op.add_column("rule_sets", sa.Column("by_owner", sa.Boolean, nullable=False, server_default=sa.true()))
    _read_points_from_corrections(op.get_bind())
    _identify_games(op.get_bind())


def _read_points_from_corrections(db: sa.Connection) -> None:
    events = sa.table("events", *map(sa.column, ("game_id", "seq", "kind")), sa.column("body", sa.JSON))
    corrections = sa.select(events.c.game_id, events.c.seq, sa.cast(events.c.body, sa.Text))
    for game_id, seq, unread in db.execute(corrections.where(events.c.kind == "correction")).all():
        with suppress(*_DAMAGE):
            body = dict(json.loads(unread))
            outcomes = _OUTCOMES.match(body.pop("text"))
            before, after = (
                int(re.sub(r"\D", "", text) or 0) for text in (outcomes.groups() if outcomes else "00")
            )
            body |= {"side": body.pop("name"), "points_before": before, "points_after": after}
            db.execute(events.update().filter_by(game_id=game_id, seq=seq).values(body=body))


def _identify_games(db: sa.Connection) -> None:
    for column in ("identity", "lineup", "imported_by", "written_date"):
        op.add_column("games", sa.Column(column, sa.String))
    op.execute("UPDATE games SET identity = id")
    # Only an import has moves from the moment at which it is stored.
    op.execute(
        """UPDATE games SET imported_by = 'owner'
        WHERE EXISTS (SELECT 1 FROM events WHERE game_id = games.id AND at = games.created_at)"""
    )

    games = sa.table("games", *map(sa.column, ("id", "setup", "lineup")))
    unread: sa.Cast[Any] = sa.cast(games.c.setup, sa.LargeBinary if db.dialect.name == "sqlite" else sa.Text)
    lineups = []
    for game_id, text in db.execute(sa.select(games.c.id, unread)):
        with suppress(*_DAMAGE):
            setup = json.loads(text)
            key = json.dumps([setup["game"], setup["players"], setup.get("commitment")])
            lineups.append({"id": game_id, "lineup": hashlib.sha256(key.encode()).hexdigest()[:32]})
    if lineups:
        db.execute(sa.text("UPDATE games SET lineup = :lineup WHERE id = :id"), lineups)

    for column in ("identity", "lineup", "imported_by"):
        op.create_index(f"ix_games_{column}", "games", [column])
