"""Each player's figures in each finished game."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "results",
        sa.Column("game_id", sa.String, sa.ForeignKey("games.id"), primary_key=True),
        sa.Column("player", sa.String, primary_key=True),
        *(sa.Column(name, sa.String, nullable=False) for name in ("game", "name", "side")),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("won", "turns", "zilches")),
        *(sa.Column(name, sa.BigInteger, nullable=False) for name in ("banked", "best_turn")),
        sqlite_with_rowid=False,
    )
