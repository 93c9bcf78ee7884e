"""What players tell the table, as opposed to the game."""

from typing import Literal

from . import timekeeping
from .sitting import Sitting

Signal = Literal["start", "pause", "resume", "pass", "hold", "dont_wait", "wait"]


def heed(sitting: Sitting, signal: Signal, players: tuple[str, ...], now: float) -> Sitting:
    match signal:
        case "start" | "resume":
            return timekeeping.start_clock(timekeeping.resumed(sitting, now), now)
        case "pause":
            return sitting.with_clocks(paused=True)
        case "pass":
            return timekeeping.passing(sitting, players)
        case "hold":
            return timekeeping.holding(sitting, players, now)
        case "dont_wait" | "wait":
            if signal == "dont_wait":
                sitting = timekeeping.passing(sitting, players)
            return sitting.at(sitting.table.changing_seats(players, dont_wait=signal == "dont_wait"))
