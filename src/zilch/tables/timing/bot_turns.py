"""What the bots want to do, and when."""

from zilch.core.moves import Move
from zilch.strategy.bots import BOTS

from ..state.table import Table
from . import clock_rules

# A bot that means to act in a pause must do so before it ends.
_LONGEST_THOUGHT_IN_A_PAUSE = clock_rules.CHANCE_SECONDS - 1


def next_bot_move(table: Table) -> Move | None:
    """Whoever has waited longest, and then those who are not up, since a move could end their chance."""
    bots, game = table.seating.bots, table.game
    if not bots or table.clocks.paused:
        return None
    allowed, up = clock_rules.allowed(table, game.legal_moves()), game.up
    able = dict.fromkeys(move.by for move in allowed if move.by in bots)
    in_order = sorted(
        able, key=lambda name: (clock_rules.thinking_since(table, name), up.index(name) if name in up else -1)
    )
    return next(filter(None, (wish(table, name) for name in in_order)), None)


def wish(table: Table, bot: str) -> Move | None:
    view = table.game.view([bot])
    view = view.but(legal=clock_rules.allowed(table, view.legal))
    return BOTS[table.game.name][table.seating.bots[bot]].play(view)


def bots_waited_for(table: Table) -> list[str]:
    return [name for name in clock_rules.waiting_for(table) if name in table.seating.bots]


def bot_time(table: Table, bot: str) -> float:
    """When this bot moves, so that people can follow."""
    thought = table.game.seconds_to_take_in()
    chance, waited_for = table.clocks.chance, clock_rules.waiting_for(table)
    if chance and set(chance.held_by) & set(waited_for):
        # A person who is picking goes first.
        return chance.until
    if waited_for:
        thought = min(thought, _LONGEST_THOUGHT_IN_A_PAUSE)
    return clock_rules.thinking_since(table, bot) + thought
