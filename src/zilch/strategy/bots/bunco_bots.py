"""Bunco has no choices, so its bots only keep time."""

from zilch.core.moves import Move
from zilch.games.bunco.view import BuncoView


def roller(view: BuncoView) -> Move | None:
    """A table of bots would roll for ever while the head table's people were away, so it waits for them."""
    if view.is_reported:
        # It only stands in for somebody, and cannot know who won.
        return None
    move = view.legal[0]
    table = next(table for table in view.tables if table.roller == move.by)
    return None if table.far_ahead else move
