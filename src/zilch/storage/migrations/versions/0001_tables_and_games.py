"""Devices, tables, games and their events."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "devices",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    op.create_table(
        "tables",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("rev", sa.Integer, nullable=False),
        sa.Column("game_id", sa.String, nullable=False),
        sa.Column("state", sa.JSON, nullable=False),
        sa.Column("due_at", sa.Double, index=True),
    )
    op.create_table(
        "games",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), nullable=False, index=True),
        sa.Column("setup", sa.JSON, nullable=False),
        sa.Column("next_id", sa.String),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("played_at", sa.Double, nullable=False, index=True),
        sa.Column("is_over", sa.Boolean, nullable=False),
        sa.Column("summary", sa.JSON, nullable=False),
    )
    op.create_table(
        "events",
        sa.Column("game_id", sa.String, sa.ForeignKey("games.id"), primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("body", sa.JSON, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_table(
        "attendance",
        sa.Column("device_id", sa.String, sa.ForeignKey("devices.id"), primary_key=True),
        sa.Column("game_id", sa.String, sa.ForeignKey("games.id"), primary_key=True),
    )
