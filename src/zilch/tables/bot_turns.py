"""Asking the bots what they want to do."""

from zilch.core.moves import Move
from zilch.strategy.bots import BOTS

from . import timekeeping
from .sitting import Sitting


def next_bot_move(sitting: Sitting) -> Move | None:
    """Those who are not on turn come first, since the move of the one who is could end their chance."""
    bots, game = sitting.table.bots, sitting.game
    if not bots or not sitting.is_live:
        return None
    able = dict.fromkeys(
        move.by for move in timekeeping.allowed(sitting, game.legal_moves()) if move.by in bots
    )
    on_turn = game.result.turn
    return next(
        filter(None, (wish(sitting, name) for name in sorted(able, key=lambda name: name == on_turn))), None
    )


def wish(sitting: Sitting, bot: str) -> Move | None:
    view = sitting.game.view([bot])
    view = view.but(legal=timekeeping.allowed(sitting, view.legal))
    return BOTS[sitting.game.name][sitting.table.bots[bot]].play(view)
