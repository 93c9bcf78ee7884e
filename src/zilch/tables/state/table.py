"""A table at one `rev`, with one of its games."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from typing import Any, Self

from zilch.core.dice import Dice, throw
from zilch.core.game import Game
from zilch.core.moves import Move
from zilch.core.timers import Timers
from zilch.core.views import Result
from zilch.forecasts.calls import Calls

from ..errors import Stale
from .clocks import Clocks
from .evening import EveningMark
from .match import Match
from .seats import Caller, Seating

_NO_TIMERS = Timers()


@dataclass(frozen=True, slots=True)
class Reaction:
    number: int
    by: str
    kind: str


@dataclass(frozen=True, slots=True)
class Hints:
    """Those of this game. `seq` is the position of the newest, and `asked` says who had one there."""

    seq: int | None = None
    counts: dict[str, int] = field(default_factory=dict)
    asked: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Extras:
    """What a table stores beside its seats and clocks."""

    dice_names: tuple[str, ...] = ()
    coach: bool = False
    hints: Hints = field(default_factory=Hints)
    reactions: tuple[Reaction, ...] = ()
    calls: Calls = field(default_factory=Calls)
    """Those of its newest game."""
    entropy: tuple[str, ...] = ()
    """Sent since the last throw, for the next."""
    look_only: bool = False
    """An unfinished game that came from a file, without the seed that its dice need."""
    abandoned: tuple[str, ...] = ()
    """The ids of the games that the host ended."""
    requests: tuple[str, ...] = ()
    """A short hash of the key of each of the newest requests that had one."""
    evening: EveningMark = field(default_factory=EveningMark)


@dataclass(frozen=True, slots=True, eq=False)
class Table:
    id: str
    match: Match
    newest_id: str
    """The id of its newest game, which `match` need not be."""
    seating: Seating
    extras: Extras = field(default_factory=Extras)
    clocks: Clocks = field(default_factory=Clocks)
    due_at: float | None = None
    """When it must next act by itself."""
    rev: int = 0

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def in_lobby(self) -> bool:
        return self.seating.lobby == self.match.id

    @property
    def is_abandoned(self) -> bool:
        return self.match.id in self.extras.abandoned

    @property
    def evening_id(self) -> str:
        """That of its newest game."""
        return self.extras.evening.id or self.id

    @property
    def is_between_games(self) -> bool:
        return self.in_lobby or self.result.over

    @property
    def is_live(self) -> bool:
        return not (self.in_lobby or self.extras.look_only or self.is_abandoned)

    @property
    def revealed_seed(self) -> str | None:
        return self.match.seed if self.result.over and not self.game.setup.real_dice else None

    @property
    def timers(self) -> Timers:
        return self.match.game.timers if self.is_live else _NO_TIMERS

    @property
    def result(self) -> Result:
        if self.is_abandoned:
            return self.game.result.but(over=True, turn=None)
        if not self.in_lobby:
            return self.match.game.result
        return Result(over=False, turn=None, scores={seat.name: 0 for seat in self.seating.seats}, winners=())

    def played_by(self, caller: Caller) -> tuple[str, ...]:
        """The players in whose names the caller may move."""
        is_for_all = self.game.host_plays_for_all and self.seating.is_host(caller)
        return self.game.setup.players if is_for_all else self.seating.seats_of(caller)

    def check_started(self) -> None:
        if self.in_lobby:
            raise Stale("The game has not started yet.")

    def is_same_as(self, other: Self) -> bool:
        parts = ("seating", "extras", "clocks", "due_at")
        return self.match is other.match and all(getattr(self, one) == getattr(other, one) for one in parts)

    def with_seating(self, **changes: Any) -> Self:
        return replace(self, seating=replace(self.seating, **changes))

    def with_seats(self, names: Collection[str], **changes: Any) -> Self:
        seats = (replace(seat, **changes) if seat.name in names else seat for seat in self.seating.seats)
        return self.with_seating(seats=tuple(seats))

    def with_extras(self, **changes: Any) -> Self:
        return replace(self, extras=replace(self.extras, **changes))

    def with_clocks(self, **changes: Any) -> Self:
        return replace(self, clocks=replace(self.clocks, **changes))

    def playing(self, move: Move, throw: "Thrower") -> Self:
        """The table after a move. It throws the dice if the move needs any, and has no real ones."""
        extras = self.extras
        if (count := self.game.dice_needed(move)) and move.dice is None:
            move = move.but(dice=throw(self, count), entropy=extras.entropy or None)
            extras = replace(extras, entropy=())
        match = self.match.playing(move).logging("move", move.model_dump_json())
        if count and (calls := extras.calls.after_throw(self.game, move)) is not extras.calls:
            extras = replace(extras, calls=calls)
        return replace(self, match=match, extras=extras)


Thrower = Callable[[Table, int], Dice]


def throw_from_seed(table: Table, count: int) -> Dice:
    """The table's own throw. A game that was stored without a seed throws from the operating system."""
    if table.match.seed is None:
        return throw(count)
    return table.match.cup.stirred(table.extras.entropy).dice(table.match.seed, count)
