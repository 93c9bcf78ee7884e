"""A game of bots alone sleeps when nobody has looked at it for five minutes."""

from ..state.table import Table

SECONDS_UNTIL_ASLEEP = 300
# Noting a look is a change to be stored, so most are not noted.
_SECONDS_BETWEEN_NOTES = 10


def is_asleep(table: Table, now: float) -> bool:
    return _unwatched_for(table, now) > SECONDS_UNTIL_ASLEEP + _SECONDS_BETWEEN_NOTES


def needs_a_look(table: Table, now: float) -> bool:
    return _unwatched_for(table, now) > _SECONDS_BETWEEN_NOTES


def looked_at(table: Table, now: float) -> Table:
    return table.with_clocks(looked_at=now) if needs_a_look(table, now) else table


def _unwatched_for(table: Table, now: float) -> float:
    """The seconds since the last noted look, and 0 unless bots are playing alone."""
    bots = table.seating.bots
    is_under_way = bots and table.is_live and not (table.game.result.over or table.clocks.paused)
    return abs(now - table.clocks.looked_at) if is_under_way and bots.keys() >= {*table.game.playing} else 0
