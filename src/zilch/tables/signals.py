"""What players tell the table, as opposed to the game."""

from typing import Literal

from . import timekeeping
from .sitting import Sitting

Signal = Literal["start", "pause", "resume", "pass", "hold", "dont_wait", "wait"]


def heed(sitting: Sitting, signal: Signal, players: tuple[str, ...], now: float) -> Sitting:
    match signal:
        case "start" | "resume":
            return timekeeping.start_clock(sitting.with_clocks(paused=False, moved_at=now), now)
        case "pause":
            return sitting.with_clocks(paused=True)
        case "pass":
            return timekeeping.passing(sitting, players)
        case "hold":
            return timekeeping.holding(sitting, players, now)
        case "dont_wait" | "wait":
            seats = tuple(
                seat.model_copy(update={"dont_wait": signal == "dont_wait"}) if seat.name in players else seat
                for seat in sitting.table.seats
            )
            return timekeeping.passing(sitting, players if signal == "dont_wait" else ()).with_table(
                seats=seats
            )
