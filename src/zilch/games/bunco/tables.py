"""One table of four, and who goes to which after the bell."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import Self

from zilch.core.dice import Dice

SEATS = 4
PAIRS = ((0, 2), (1, 3))
"""The seats of each side."""
_MOST_TURNS_AHEAD = 3

Seats = tuple[str | None, ...]
"""None is a ghost. Partners sit opposite: the first with the third."""


@dataclass(frozen=True)
class Table:
    seats: Seats
    up: int = 0
    points: tuple[int, ...] = (0, 0)
    turns: int = 0
    mid_turn: bool = False
    tiebreak: int = 0
    """How many of its four turns are left."""
    done: bool = False
    dice: Dice = ()
    thrown_at: int = 0
    said: str = ""
    reported: int | None = None
    """With real dice, the side that won. Its points are not known."""
    rang: bool = False
    """With real dice, somebody here rang the bell ahead of the result."""

    @property
    def roller(self) -> str:
        """The player who is up; for a ghost its partner, and for two ghosts a neighbour."""
        return next(filter(None, (self.seats[(self.up + step) % SEATS] for step in (0, 2, 1, 3))))

    @property
    def leading(self) -> int:
        return int(self.points[1] > self.points[0]) if self.reported is None else self.reported

    @property
    def winners(self) -> Seats:
        return self.seats[self.leading :: 2]

    @property
    def losers(self) -> Seats:
        return self.seats[1 - self.leading :: 2]

    def wiped_out(self) -> Self:
        return replace(self, points=(self.points[0], 0) if self.up % 2 else (0, self.points[1]))

    def scoring(self, points: int) -> Self:
        totals = tuple(old + points * (side == self.up % 2) for side, old in enumerate(self.points))
        return replace(self, points=totals, mid_turn=True)

    def passing(self, bell_has_rung: bool) -> Self:
        table = replace(self, up=(self.up + 1) % SEATS, turns=self.turns + 1, mid_turn=False)
        if not bell_has_rung or self.tiebreak > 1:
            return replace(table, tiebreak=max(0, self.tiebreak - 1))
        is_tied = self.points[0] == self.points[1]
        return replace(table, tiebreak=SEATS * is_tied, done=not is_tied)


def table_name(place: int) -> str:
    return f"Table {place + 1}" if place else "Head table"


def pair_name(pair: Seats) -> str:
    people = [name for name in pair if name]
    return " and ".join([*people, "a ghost"][:2]) if people else "the ghosts"


def is_far_ahead(table: Table, head: Table) -> bool:
    return table.turns > head.turns + _MOST_TURNS_AHEAD and not table.mid_turn


def first_seating(players: Sequence[str]) -> list[Seats]:
    """The ghosts are spread over the tables, from the last."""
    count = ceil(len(players) / SEATS)
    waiting = iter(players)
    sizes = [len(players[table::count]) for table in range(count)]
    return [tuple(next(waiting) if seat < size else None for seat in range(SEATS)) for size in sizes]


def next_seating(tables: Sequence[Table]) -> list[Seats]:
    if len(tables) == 1:
        first, *others = tables[0].seats
        return [_ghosts_apart([(first, *others[turn:], *others[:turn]) for turn in (1, 2, 0)])]
    staying = [tables[0].winners, *(table.losers for table in tables[1:])]
    coming = [*(table.winners for table in tables[1:]), tables[0].losers]
    return [
        _ghosts_apart([(*stayers, *comers), (*stayers, *reversed(comers))])
        for stayers, comers in zip(staying, coming, strict=True)
    ]


def _ghosts_apart(ways: list[Seats]) -> Seats:
    return min(ways, key=lambda seats: sum(not any(seats[side::2]) for side in (0, 1)))
