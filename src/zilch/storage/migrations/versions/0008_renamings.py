"""Players can be renamed and merged."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "renamings",
        sa.Column("device_id", sa.String, primary_key=True),
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("new_name", sa.String, nullable=False),
        sa.Column("merged", sa.Boolean, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
