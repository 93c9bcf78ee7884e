"""The database as it is today. A change here needs a migration, and a test compares the two."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    MetaData,
    String,
    Table,
    true,
)

metadata = MetaData()

devices = Table(
    "devices",
    metadata,
    Column("id", String, primary_key=True),  # The hash of its token.
    Column("created_at", Double, nullable=False),
)

tables = Table(
    "tables",
    metadata,
    Column("id", String, primary_key=True),
    Column("rev", Integer, nullable=False),
    Column("game_id", String, nullable=False),  # Its newest game.
    Column("state", JSON, nullable=False),
    Column("due_at", Double, index=True),  # When the table must next act by itself.
    Column("code", String, index=True, unique=True),
)

games = Table(
    "games",
    metadata,
    Column("id", String, primary_key=True),
    Column("table_id", ForeignKey("tables.id"), nullable=False, index=True),
    Column("setup", JSON, nullable=False),  # The record before the first move.
    Column("seed", String),  # Secret until the game is over.
    Column("next_id", String),
    Column("created_at", Double, nullable=False),
    # These three follow from the events, and spare a list of games from replaying them all.
    Column("played_at", Double, nullable=False, index=True),
    Column("is_over", Boolean, nullable=False),
    Column("summary", JSON, nullable=False),
    Column("identity", String, index=True),  # The id in its record, which imports of one file share.
    Column("lineup", String, index=True),  # Narrows the search for a record that has no id.
    Column("imported_by", String, index=True),  # "owner" or "guest".
    Column("written_date", String),  # As its file spelt `played_at`.
    Column("evening", String, index=True),  # On one device, an evening can span several tables.
)

events = Table(
    "events",
    metadata,
    Column("game_id", ForeignKey("games.id"), primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("kind", String, nullable=False),
    Column("body", JSON, nullable=False),
    Column("at", Double, nullable=False),
)

attendance = Table(
    "attendance",
    metadata,
    Column("device_id", ForeignKey("devices.id"), primary_key=True),
    Column("game_id", ForeignKey("games.id"), primary_key=True, index=True),
)

# These follow from the events of a finished game, and spare a player's figures from replaying them all.
results = Table(
    "results",
    metadata,
    Column("game_id", ForeignKey("games.id"), primary_key=True),
    Column("player", String, primary_key=True),  # The name, with its letter case folded.
    *(Column(name, String, nullable=False) for name in ("game", "name", "side")),
    *(Column(name, Integer, nullable=False) for name in ("won", "turns", "lost_turns")),
    *(Column(name, BigInteger, nullable=False) for name in ("banked", "best_turn")),
    sqlite_with_rowid=False,
)

rule_sets = Table(
    "rule_sets",
    metadata,
    Column("device_id", ForeignKey("devices.id"), primary_key=True),
    Column("game", String, primary_key=True),
    Column("name", String, primary_key=True),
    Column("rules", JSON, nullable=False),  # Every key spelt out.
    Column("saved_at", Double, nullable=False),
    Column("by_owner", Boolean, nullable=False, server_default=true()),
)

renamings = Table(
    "renamings",
    metadata,
    Column("device_id", String, primary_key=True),  # Empty for the owner.
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("new_name", String, nullable=False),
    Column("merged", Boolean, nullable=False),
    Column("at", Double, nullable=False),
)

# Who is connected to which process. These two can be emptied while no server runs.
servers = Table(
    "servers",
    metadata,
    Column("id", String, primary_key=True),
    Column("seen_at", Double, nullable=False),
)

followers = Table(
    "followers",
    metadata,
    Column("server", ForeignKey("servers.id", ondelete="CASCADE"), primary_key=True),
    Column("table_id", String, primary_key=True, index=True),
    Column("device", String, primary_key=True),
)
