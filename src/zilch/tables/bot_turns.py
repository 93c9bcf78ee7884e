"""Asking the bots what they want to do."""

from zilch.core.moves import Move
from zilch.strategy.bots import BOTS

from . import timekeeping
from .sitting import Sitting


def next_bot_move(sitting: Sitting) -> Move | None:
    """Whoever has waited longest, and then those who are not up, since a move could end their chance."""
    bots, game = sitting.table.bots, sitting.game
    if not bots or not sitting.is_live:
        return None
    able = dict.fromkeys(
        move.by for move in timekeeping.allowed(sitting, game.legal_moves()) if move.by in bots
    )
    up = game.up
    in_order = sorted(
        able,
        key=lambda name: (timekeeping.thinking_since(sitting, name), up.index(name) if name in up else -1),
    )
    return next(filter(None, (wish(sitting, name) for name in in_order)), None)


def wish(sitting: Sitting, bot: str) -> Move | None:
    view = sitting.game.view([bot])
    view = view.but(legal=timekeeping.allowed(sitting, view.legal))
    return BOTS[sitting.game.name][sitting.table.bots[bot]].play(view)
