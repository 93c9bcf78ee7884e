"""The rules by which a table runs the timers that a game asks for."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from zilch.core.errors import IllegalMove
from zilch.core.moves import Move
from zilch.core.names import listed

from ..state.clocks import Chance, TurnClock
from ..state.table import Table

CHANCE_SECONDS = 2.7
"""Two seconds, after the dice have settled."""
HOLD_SECONDS = 10
# With less, an undone bank would only turn into a timeout.
_LEAST_SECONDS_TO_UNDO = 3


def waiting_for(table: Table) -> tuple[str, ...]:
    """Who may still act in the pause under way; nobody if there is none."""
    chance = table.clocks.chance
    if chance is None or chance.over or (pause := table.timers.pause) is None:
        return ()
    hurried = {seat.name for seat in table.seating.seats if seat.dont_wait} - {*chance.held_by}
    return tuple(name for name in pause.players if name not in (*chance.passed, *hurried))


def turn_clock(table: Table) -> TurnClock | None:
    return table.clocks.turns.get(table.timers.turn)


def is_timed(table: Table) -> bool:
    """Whether this turn has a clock. A bot's has none, since the table sets its pace."""
    timers = table.timers
    return bool(timers.deadline or timers.nap) and table.game.result.turn not in table.seating.bots


def refusal(table: Table, move: Move) -> str | None:
    """Why a move that the game allows must not be played now."""
    timers, pause = table.timers, table.timers.pause
    if timers.deadline and move.do == timers.deadline.move.do and not table.game.setup.real_dice:
        return f"Only the table's clock calls a {move.do}."
    if timers.nap and move.do == timers.nap.do and not ((clock := turn_clock(table)) and clock.napping):
        return f"{table.game.result.turn} has not been idle for {timers.nap.seconds} seconds."
    if pause and pause.holds_back(move, is_bot=move.by in table.seating.bots) and waiting_for(table):
        return f"Wait a moment: {listed(waiting_for(table))} may still {pause.do}."
    return None


def allowed(table: Table, moves: Sequence[Move]) -> tuple[Move, ...]:
    """Those of a game's legal moves that may be played now."""
    if not (moves and table.is_live):
        return ()
    deadline = table.timers.deadline
    return tuple(move for move in moves if not ((deadline and move == deadline.move) or refusal(table, move)))


def follow(table: Table, now: float) -> Table:
    """The table with its clocks in line with the game and the time."""
    timers = table.timers
    if not (timers.deadline or timers.nap or timers.pause or table.clocks.chance):
        return table
    table = _follow_pause(table, now)
    clocks = table.clocks
    should_run = not (clocks.paused or waiting_for(table))
    if (stopwatch := clocks.stopwatch.running(should_run, now)) is not clocks.stopwatch:
        table = table.with_clocks(stopwatch=stopwatch)
    if _starts_by_itself(table):
        table = start_clock(table, now)
    nap_at, clock = nap_time(table), turn_clock(table)
    if clock and nap_at is not None and nap_at <= now:
        table = _with_turn_clock(table, replace(clock, napping=True)).with_clocks(moved_at=now)
    return table


def after_move(before: Table, after: Table, move: Move, now: float) -> Table:
    """A person's move ends a called pause, and on their own turn starts their clock and wakes them."""
    deadline = before.timers.deadline
    if deadline and move == deadline.move:
        after = after.with_clocks(timeouts=after.clocks.timeouts + 1)
    elif move.by not in before.seating.bots:
        if is_timed(before) and move.by == before.game.result.turn:
            ticking = start_clock(before, now)
            if clock := turn_clock(ticking):
                woken = replace(clock, last_active=ticking.clocks.stopwatch.reading(now), napping=False)
                after = after.with_clocks(turns=_with_turn_clock(ticking, woken).clocks.turns)
        after = resumed(after.with_clocks(timeouts=0) if after.clocks.timeouts else after, now)
    if after.game.is_simultaneous:
        after = after.with_clocks(undisturbed=_undisturbed(before, after, move))
    return after.with_clocks(moved_at=now)


def thinking_since(table: Table, bot: str) -> float:
    return table.clocks.undisturbed.get(bot, table.clocks.moved_at)


def _undisturbed(before: Table, after: Table, move: Move) -> dict[str, float]:
    still_up = (after.seating.bots.keys() & before.game.up) - {move.by}
    return {
        waiting.by: thinking_since(before, waiting.by)
        for waiting in (after.game.legal_moves() if still_up else ())
        if waiting.by in still_up and not after.game.bears_on(move, waiting)
    }


def after_undo(table: Table, now: float) -> Table:
    table = follow(table.with_clocks(moved_at=now), now)
    if (left := seconds_left(table, now)) is not None and left < _LEAST_SECONDS_TO_UNDO:
        raise IllegalMove("The time for that turn has all but run out, so it cannot be taken back.")
    return table


def resumed(table: Table, now: float) -> Table:
    """Others' chance to act did not run out meanwhile, and starts again."""
    chance = table.clocks.chance
    if not table.clocks.paused:
        return table
    return table.with_clocks(paused=False, moved_at=now, chance=chance and chance.begun_at(now))


def start_clock(table: Table, now: float) -> Table:
    if turn_clock(table) or not is_timed(table):
        return table
    reading = table.clocks.stopwatch.reading(now)
    return _with_turn_clock(table, TurnClock(began=reading, last_active=reading))


def afresh(table: Table, now: float) -> Table:
    """After an outage, everybody gets their whole time again."""
    clocks = table.clocks
    reading, chance = clocks.stopwatch.reading(now), clocks.chance
    return table.with_clocks(
        turns={turn: TurnClock(began=reading, last_active=reading) for turn in clocks.turns},
        chance=chance and chance.begun_at(now),
        moved_at=now,
        undisturbed={},
    )


def seconds_left(table: Table, now: float) -> float | None:
    deadline = table.timers.deadline
    if deadline is None or (clock := turn_clock(table)) is None:
        return None
    return clock.began + deadline.seconds - table.clocks.stopwatch.reading(now)


def deadline_time(table: Table) -> float | None:
    deadline = table.timers.deadline
    if deadline is None or (clock := turn_clock(table)) is None or not is_timed(table):
        return None
    return table.clocks.stopwatch.when_it_reads(clock.began + deadline.seconds)


def nap_time(table: Table) -> float | None:
    nap = table.timers.nap
    if nap is None or (clock := turn_clock(table)) is None or clock.napping or not is_timed(table):
        return None
    return table.clocks.stopwatch.when_it_reads(clock.last_active + nap.seconds)


def chance_end(table: Table) -> float | None:
    chance = table.clocks.chance
    return chance.until if chance and not (chance.over or table.clocks.paused) else None


def passing(table: Table, players: Iterable[str]) -> Table:
    chance, waited_for = table.clocks.chance, waiting_for(table)
    passers = tuple(name for name in players if name in waited_for)
    if not (chance and passers):
        return table
    return table.with_clocks(chance=replace(chance, passed=chance.passed + passers))


def holding(table: Table, players: Iterable[str], now: float) -> Table:
    """Each player can hold a pause once. That reopens one that has just run out, if they can still act."""
    chance, pause = table.clocks.chance, table.timers.pause
    if chance is None or pause is None:
        return table
    holders = tuple(name for name in players if name in pause.players and name not in chance.held_by)
    if not holders:
        return table
    until = (now if chance.over else max(now, chance.until)) + HOLD_SECONDS
    passed = tuple(name for name in (pause.players if chance.over else chance.passed) if name not in holders)
    held = replace(
        chance, until=until, seconds=until - now, over=False, passed=passed, held_by=chance.held_by + holders
    )
    return table.with_clocks(chance=held)


def _follow_pause(table: Table, now: float) -> Table:
    chance, pause = table.clocks.chance, table.timers.pause
    if pause is None:
        # One that ran its course is remembered, so that an undo does not bring it back.
        return table if chance is None or chance.over else table.with_clocks(chance=None)
    if chance is None or chance.key != pause.key:
        chance = Chance(key=pause.key, until=now + CHANCE_SECONDS, seconds=CHANCE_SECONDS)
        table = table.with_clocks(chance=chance)
    if (chance.until <= now and not table.clocks.paused) or not waiting_for(table):
        return table.with_clocks(chance=replace(chance, over=True))
    return table


def _starts_by_itself(table: Table) -> bool:
    """Not on a device that has to be handed over, nor after a whole round of timeouts."""
    if not is_timed(table):
        return False
    result = table.game.result
    people = {
        seat.name: seat.device
        for seat in table.seating.seats
        if not seat.bot and seat.name in table.game.playing
    }
    is_shared = list(people.values()).count(people.get(result.turn or "")) > 1
    return not is_shared and table.clocks.timeouts < min(len(people), len(result.scores))


def _with_turn_clock(table: Table, clock: TurnClock) -> Table:
    turn = table.timers.turn
    recent = {other: kept for other, kept in table.clocks.turns.items() if abs(other - turn) == 1}
    return table.with_clocks(turns={**recent, turn: clock})
