"""Moves in time: playing one by the clocks, what a table plays by itself, and when it must next do so."""

from dataclasses import replace

from zilch.core.errors import IllegalMove
from zilch.core.moves import Move

from ..state.table import Table, Thrower
from . import clock_rules
from .bot_turns import bot_time, bots_waited_for, next_bot_move, wish
from .sleep import is_asleep

_MOST_MOVES_SKIPPED = 300
_SECONDS_LATE_FOR_AN_OUTAGE = 5
# The clocks of two servers may differ by less.
_SECONDS_EARLY_FOR_A_CLOCK_SET_BACK = 2


def play(table: Table, move: Move, now: float, throw: Thrower) -> Table:
    if reason := clock_rules.refusal(table, move):
        raise IllegalMove(reason)
    return _apply(table, move, now, throw)


def catch_up(table: Table, now: float) -> Table:
    """The table at this time. Nobody loses a turn to an outage, or waits for a clock that was set back."""
    if table.clocks.moved_at - now > _SECONDS_EARLY_FOR_A_CLOCK_SET_BACK:
        table = clock_rules.afresh(table, now)
    elif table.due_at is not None and now - table.due_at > _SECONDS_LATE_FOR_AN_OUTAGE:
        table = clock_rules.afresh(table, now).with_clocks(moved_at=table.clocks.moved_at)
    return _follow(table, now)


def act(table: Table, now: float, throw: Thrower, *, early: bool) -> Table:
    """The table after a timeout or one bot's move, if its time has come. Bots in one pause act together."""
    deadline, deadline_at = table.timers.deadline, clock_rules.deadline_time(table)
    if deadline and deadline_at is not None and deadline_at <= now:
        return _apply(table, deadline.move, now, throw)
    move = next_bot_move(table)
    if move and not early and (bot_time(table, move.by) > now or is_asleep(table, now)):
        return table
    while move:
        table = _apply(table, move, now, throw)
        pause = table.timers.pause
        if table.game.dice_needed(move) or not (pause and pause.do == move.do and bots_waited_for(table)):
            break
        move = next_bot_move(table)
    return table


def skip(table: Table, hurried: tuple[str, ...], now: float, throw: Thrower) -> Table:
    """The table after the bots' turns. Those who are in a hurry pass up their chances in them."""
    table = clock_rules.resumed(table, now)
    for _ in range(_MOST_MOVES_SKIPPED):
        if not table.seating.bots.keys() & table.game.up:
            break
        table = _follow(clock_rules.passing(table, hurried), now)
        if (move := next_bot_move(table)) is None:
            break
        table = _apply(table, move, now, throw)
    return table


def schedule(table: Table, now: float) -> Table:
    """The table with the time at which it must next act by itself."""
    table = _follow(table, now)
    times = [clock_rules.deadline_time(table), clock_rules.nap_time(table), clock_rules.chance_end(table)]
    if move := next_bot_move(table):
        times.append(bot_time(table, move.by))
    soonest = min((time for time in times if time is not None), default=None)
    due_at = None if soonest is None or is_asleep(table, now) else max(soonest, now)
    return table if due_at == table.due_at else replace(table, due_at=due_at)


def _apply(table: Table, move: Move, now: float, throw: Thrower) -> Table:
    return _follow(clock_rules.after_move(table, table.playing(move, throw), move, now), now)


def _follow(table: Table, now: float) -> Table:
    """Nobody waits for a bot that does not mean to act."""
    table = clock_rules.follow(table, now)
    if idle := [name for name in bots_waited_for(table) if wish(table, name) is None]:
        table = clock_rules.follow(clock_rules.passing(table, idle), now)
    return table
