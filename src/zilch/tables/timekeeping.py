"""Runs the timers that a game asks for. Every function takes the time, and none reads it."""

from collections.abc import Iterable, Sequence

from zilch.core.errors import IllegalMove
from zilch.core.moves import Move
from zilch.core.names import listed

from .clocks import Chance, TurnClock
from .sitting import Sitting

CHANCE_SECONDS = 2.7
"""Two seconds, after the dice have settled."""
HOLD_SECONDS = 10
# With less, an undone bank would only turn into a timeout.
_LEAST_SECONDS_TO_UNDO = 3


def waiting_for(sitting: Sitting) -> tuple[str, ...]:
    """Who may still act in the pause under way; nobody if there is none."""
    chance, pause = sitting.clocks.chance, sitting.timers.pause
    if chance is None or pause is None or chance.over:
        return ()
    hurried = [
        seat.name for seat in sitting.table.seats if seat.dont_wait and seat.name not in chance.held_by
    ]
    return tuple(name for name in pause.players if name not in (*chance.passed, *hurried))


def turn_clock(sitting: Sitting) -> TurnClock | None:
    return sitting.clocks.turns.get(sitting.timers.turn)


def is_timed(sitting: Sitting) -> bool:
    """Whether this turn has a clock. A bot's has none, since the table sets its pace."""
    timers = sitting.timers
    return bool(timers.deadline or timers.nap) and sitting.game.result.turn not in sitting.table.bots


def refusal(sitting: Sitting, move: Move) -> str | None:
    """Why a move that the game allows must not be played now."""
    if is_untimed(sitting):
        return None
    timers, clock = sitting.timers, turn_clock(sitting)
    if timers.deadline and move.do == timers.deadline.move.do and not sitting.game.setup.real_dice:
        return f"Only the table's clock calls a {move.do}."
    if timers.nap and move.do == timers.nap.do and not (clock and clock.napping):
        return f"{sitting.game.result.turn} has not been idle for {timers.nap.seconds} seconds."
    if timers.pause and move.do in timers.pause.blocks and (others := waiting_for(sitting)):
        return f"Wait a moment: {listed(others)} may still {timers.pause.do}."
    return None


def allowed(sitting: Sitting, moves: Sequence[Move]) -> tuple[Move, ...]:
    if not moves or is_untimed(sitting):
        return tuple(moves) if sitting.is_live else ()
    deadline = sitting.timers.deadline
    offered = (move for move in moves if not (deadline and move == deadline.move))
    return tuple(move for move in offered if refusal(sitting, move) is None) if sitting.is_live else ()


def is_untimed(sitting: Sitting) -> bool:
    """The usual case: no timer runs, and the clocks already say so."""
    timers, clocks = sitting.timers, sitting.table.clocks
    is_ticking = clocks.stopwatch.running_since is not None
    return is_ticking and not (
        timers.deadline or timers.nap or timers.pause or clocks.chance or clocks.paused
    )


def follow(sitting: Sitting, now: float) -> Sitting:
    """Brings the clocks in line with the game and the time."""
    if is_untimed(sitting):
        return sitting
    sitting = _follow_pause(sitting, now)
    clocks = sitting.clocks
    should_run = not (clocks.paused or waiting_for(sitting))
    if (stopwatch := clocks.stopwatch.running(should_run, now)) is not clocks.stopwatch:
        sitting = sitting.with_clocks(stopwatch=stopwatch)
    if _starts_by_itself(sitting):
        sitting = start_clock(sitting, now)
    nap_at, clock = nap_time(sitting), turn_clock(sitting)
    if clock and nap_at is not None and nap_at <= now:
        sitting = _with_turn_clock(sitting, clock.but(napping=True)).with_clocks(moved_at=now)
    return sitting


def after_move(before: Sitting, after: Sitting, move: Move, now: float) -> Sitting:
    """A person's move ends a called pause, and on their own turn starts their clock and wakes them."""
    if is_untimed(before) and is_untimed(after) and not (after.game.is_simultaneous or after.clocks.timeouts):
        return after.with_clocks(moved_at=now)
    deadline = before.timers.deadline
    if deadline and move == deadline.move:
        after = after.with_clocks(timeouts=after.clocks.timeouts + 1)
    elif move.by not in before.table.bots:
        if is_timed(before) and move.by == before.game.result.turn:
            ticking = start_clock(before, now)
            if clock := turn_clock(ticking):
                woken = clock.but(last_active=ticking.clocks.stopwatch.reading(now), napping=False)
                after = after.with_clocks(turns=_with_turn_clock(ticking, woken).clocks.turns)
        after = resumed(after, now).with_clocks(timeouts=0)
    if after.game.is_simultaneous:
        after = after.with_clocks(undisturbed=_undisturbed(before, after, move))
    return follow(after.with_clocks(moved_at=now), now)


def thinking_since(sitting: Sitting, bot: str) -> float:
    return sitting.clocks.undisturbed.get(bot, sitting.clocks.moved_at)


def _undisturbed(before: Sitting, after: Sitting, move: Move) -> dict[str, float]:
    still_up = (after.table.bots.keys() & before.game.up) - {move.by}
    return {
        waiting.by: thinking_since(before, waiting.by)
        for waiting in (after.game.legal_moves() if still_up else ())
        if waiting.by in still_up and not after.game.bears_on(move, waiting)
    }


def after_undo(sitting: Sitting, now: float) -> Sitting:
    sitting = follow(sitting.with_clocks(moved_at=now), now)
    if (left := seconds_left(sitting, now)) is not None and left < _LEAST_SECONDS_TO_UNDO:
        raise IllegalMove("The time for that turn has all but run out, so it cannot be taken back.")
    return sitting


def resumed(sitting: Sitting, now: float) -> Sitting:
    """Others' chance to act did not run out meanwhile, and starts again."""
    chance = sitting.clocks.chance
    if not sitting.clocks.paused:
        return sitting
    return sitting.with_clocks(
        paused=False, moved_at=now, chance=chance and chance.but(until=now + chance.seconds)
    )


def start_clock(sitting: Sitting, now: float) -> Sitting:
    if turn_clock(sitting) or not is_timed(sitting):
        return sitting
    reading = sitting.clocks.stopwatch.reading(now)
    return _with_turn_clock(sitting, TurnClock(began=reading, last_active=reading))


def afresh(sitting: Sitting, now: float) -> Sitting:
    """After an outage, everybody gets their whole time again."""
    clocks = sitting.clocks
    reading, chance = clocks.stopwatch.reading(now), clocks.chance
    return sitting.with_clocks(
        turns={turn: TurnClock(began=reading, last_active=reading) for turn in clocks.turns},
        chance=chance and chance.but(until=now + chance.seconds),
        moved_at=now,
    )


def seconds_left(sitting: Sitting, now: float) -> float | None:
    deadline, clock = sitting.timers.deadline, turn_clock(sitting)
    if deadline is None or clock is None:
        return None
    return clock.began + deadline.seconds - sitting.clocks.stopwatch.reading(now)


def deadline_time(sitting: Sitting) -> float | None:
    deadline, clock = sitting.timers.deadline, turn_clock(sitting)
    if deadline is None or clock is None or not is_timed(sitting):
        return None
    return sitting.clocks.stopwatch.when_it_reads(clock.began + deadline.seconds)


def nap_time(sitting: Sitting) -> float | None:
    nap, clock = sitting.timers.nap, turn_clock(sitting)
    if nap is None or clock is None or clock.napping or not is_timed(sitting):
        return None
    return sitting.clocks.stopwatch.when_it_reads(clock.last_active + nap.seconds)


def chance_end(sitting: Sitting) -> float | None:
    chance = sitting.clocks.chance
    return chance.until if chance and not (chance.over or sitting.clocks.paused) else None


def passing(sitting: Sitting, players: Iterable[str]) -> Sitting:
    chance, waited_for = sitting.clocks.chance, waiting_for(sitting)
    passers = tuple(name for name in players if name in waited_for)
    return (
        sitting.with_clocks(chance=chance.but(passed=chance.passed + passers))
        if chance and passers
        else sitting
    )


def holding(sitting: Sitting, players: Iterable[str], now: float) -> Sitting:
    """Each player can hold a pause once. That reopens one that has just run out, if they can still act."""
    chance, pause = sitting.clocks.chance, sitting.timers.pause
    if chance is None or pause is None:
        return sitting
    holders = tuple(name for name in players if name in pause.players and name not in chance.held_by)
    if not holders:
        return sitting
    until = (now if chance.over else max(now, chance.until)) + HOLD_SECONDS
    passed = tuple(name for name in (pause.players if chance.over else chance.passed) if name not in holders)
    held = chance.but(
        until=until, seconds=until - now, over=False, passed=passed, held_by=chance.held_by + holders
    )
    return sitting.with_clocks(chance=held)


def _follow_pause(sitting: Sitting, now: float) -> Sitting:
    chance, pause = sitting.clocks.chance, sitting.timers.pause
    if pause is None:
        # One that ran its course is remembered, so that an undo does not bring it back.
        return sitting if chance is None or chance.over else sitting.with_clocks(chance=None)
    if chance is None or chance.key != pause.key:
        chance = Chance(key=pause.key, until=now + CHANCE_SECONDS, seconds=CHANCE_SECONDS)
        sitting = sitting.with_clocks(chance=chance)
    if (chance.until <= now and not sitting.clocks.paused) or not waiting_for(sitting):
        return sitting.with_clocks(chance=chance.but(over=True))
    return sitting


def _starts_by_itself(sitting: Sitting) -> bool:
    """Not on a device that has to be handed over, nor after a whole round of timeouts."""
    if not is_timed(sitting):
        return False
    result = sitting.game.result
    people = {
        seat.name: seat.device
        for seat in sitting.table.seats
        if not seat.bot and seat.name in sitting.game.playing
    }
    is_shared = list(people.values()).count(people.get(result.turn or "")) > 1
    return not is_shared and sitting.clocks.timeouts < min(len(people), len(result.scores))


def _with_turn_clock(sitting: Sitting, clock: TurnClock) -> Sitting:
    turn = sitting.timers.turn
    recent = {other: kept for other, kept in sitting.clocks.turns.items() if abs(other - turn) == 1}
    return sitting.with_clocks(turns={**recent, turn: clock})
