"""A table's clocks as stored values. `timekeeping` says how they follow a game."""

from typing import Self

from pydantic import Field

from zilch.core.model import Model


class Stopwatch(Model):
    """Playing time: it stands still in every pause."""

    counted: float = 0
    running_since: float | None = None

    def reading(self, now: float) -> float:
        return self.counted + (0 if self.running_since is None else now - self.running_since)

    def running(self, should_run: bool, now: float) -> Self:
        if should_run == (self.running_since is not None):
            return self
        return self.but(counted=self.reading(now), running_since=now if should_run else None)

    def when_it_reads(self, reading: float) -> float | None:
        return None if self.running_since is None else self.running_since + reading - self.counted


class TurnClock(Model):
    """In playing time."""

    began: float
    last_active: float
    napping: bool = False


class Chance(Model):
    """The pause in which others may act."""

    key: str
    until: float
    seconds: float
    passed: tuple[str, ...] = ()
    held_by: tuple[str, ...] = ()
    over: bool = False


class Clocks(Model):
    stopwatch: Stopwatch = Stopwatch()
    turns: dict[int, TurnClock] = Field(default_factory=dict)
    """The started clocks of the newest turns. An undo goes back to one that has kept running."""
    paused: bool = False
    chance: Chance | None = None
    timeouts: int = 0
    """In a row, with no other move by a person between them."""
    moved_at: float = 0
    """When the bots last had something new to take in."""
    undisturbed: dict[str, float] = Field(default_factory=dict)
    """In place of `moved_at`, for bots on whose next move the newest ones had no bearing."""
