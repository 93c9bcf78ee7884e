"""A table's clocks as stored values. `timing/clock_rules.py` says how they follow a game."""

from dataclasses import dataclass, field, replace
from typing import Self


@dataclass(frozen=True, slots=True)
class Stopwatch:
    """Playing time: it stands still in every pause."""

    counted: float = 0
    running_since: float | None = None

    def reading(self, now: float) -> float:
        return self.counted + (0 if self.running_since is None else now - self.running_since)

    def running(self, should_run: bool, now: float) -> Self:
        if should_run == (self.running_since is not None):
            return self
        return type(self)(self.reading(now), now if should_run else None)

    def when_it_reads(self, reading: float) -> float | None:
        return None if self.running_since is None else self.running_since + reading - self.counted


@dataclass(frozen=True, slots=True)
class TurnClock:
    """The clock of one turn, in playing time."""

    began: float
    last_active: float
    napping: bool = False


@dataclass(frozen=True, slots=True)
class Chance:
    """The pause in which others may act."""

    key: str
    until: float
    seconds: float
    passed: tuple[str, ...] = ()
    held_by: tuple[str, ...] = ()
    over: bool = False

    def begun_at(self, now: float) -> Self:
        return replace(self, until=now + self.seconds)


@dataclass(frozen=True, slots=True)
class Clocks:
    stopwatch: Stopwatch = field(default_factory=Stopwatch)
    turns: dict[int, TurnClock] = field(default_factory=dict)
    """The started clocks of the newest turns. An undo goes back to one that has kept running."""
    paused: bool = False
    chance: Chance | None = None
    timeouts: int = 0
    """In a row, with no other move by a person between them."""
    moved_at: float = 0
    """When the bots last had something new to take in."""
    undisturbed: dict[str, float] = field(default_factory=dict)
    """In place of `moved_at`, for bots on whose next move the newest ones had no bearing."""
    looked_at: float = 0
    """When somebody last looked, which is noted only while bots play alone."""
