"""A room's code, and a secret seed for each game. Earlier games have none."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("tables", sa.Column("code", sa.String))
    op.create_index("ix_tables_code", "tables", ["code"], unique=True)
    op.create_index("ix_attendance_game_id", "attendance", ["game_id"])
    op.add_column("games", sa.Column("seed", sa.String))

    # A table's own seed, which only `zilch play --seed` set, gives way to the game's.
    tables, db = sa.table("tables", sa.column("id"), sa.column("state", sa.JSON)), op.get_bind()
    for table_id, state in db.execute(sa.select(tables.c.id, tables.c.state)).all():
        state.pop("seed", None)
        db.execute(tables.update().where(tables.c.id == table_id).values(state=state))
