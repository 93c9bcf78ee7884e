"""The bots' moves, which the table makes at a pace that people can follow."""

from zilch.core.moves import Move
from zilch.strategy.bots import BOTS

from .sitting import Sitting


def next_bot_move(sitting: Sitting) -> Move | None:
    game = sitting.game
    bots = {seat.name: seat.bot for seat in sitting.table.seats if seat.bot}
    if not bots:
        return None
    for name in dict.fromkeys(move.by for move in game.legal_moves() if move.by in bots):
        if move := BOTS[game.name][bots[name]].play(game.view([name])):
            return move
    return None
