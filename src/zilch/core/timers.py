"""The timers that a game asks for. The table that hosts it runs them."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import BeforeValidator, Field

from .moves import Move
from .points import whole_number


def _read_seconds(value: object) -> int:
    seconds = whole_number(value)
    if seconds and not 5 <= seconds <= 3600:
        raise ValueError("should be 0 for off, or from 5 to 3,600 seconds")
    return seconds


ClockSeconds = Annotated[int, Field(ge=0, le=3600), BeforeValidator(_read_seconds)]


@dataclass(frozen=True)
class Deadline:
    """When a turn has lasted this long, the table plays this move. No player may."""

    seconds: int
    move: Move


@dataclass(frozen=True)
class Nap:
    """Moves of this kind are legal only once the player on turn has been idle this long."""

    seconds: int
    do: str


@dataclass(frozen=True)
class Pause:
    """A moment in which the clocks stop and some moves must wait, so that others can `do` something."""

    key: str
    """The table pauses once for each key."""
    do: str
    players: tuple[str, ...]
    blocks: tuple[str, ...]
    only_bots_wait: bool = False
    """A person takes long enough anyway."""
    hides_bots: bool = False
    """A bot is waited for only if it means to act, which would tell people of its hidden dice."""

    def named(self, waited_for: Sequence[str], bots: Container[str]) -> list[str]:
        """Those whom a view may name. Bots that are left alone are about to act anyway."""
        return [name for name in waited_for if not (self.hides_bots and name in bots)] or list(waited_for)

    def holds_back(self, move: Move, *, is_bot: bool) -> bool:
        return move.do in self.blocks and (is_bot or not self.only_bots_wait)


@dataclass(frozen=True)
class Timers:
    turn: int = 0
    """Changes whenever the clocks should start again."""
    deadline: Deadline | None = None
    nap: Nap | None = None
    pause: Pause | None = None
