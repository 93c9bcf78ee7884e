"""A rule set's solution, as a value. Importing this loads neither NumPy nor Numba."""

from typing import TYPE_CHECKING, Any

from pydantic import Field

from zilch.core.dice import count_dice
from zilch.core.drawing import heat_map, panel, table

from ..coach.shown import Strategy, caveat, percent

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Chances = NDArray[np.float64]
else:
    Chances = Any

_SQUARES_A_SIDE = 25
_MOST_ROUNDS_SHOWN = 10_000


class Solution(Strategy):
    seconds: float
    """Of solving alone."""
    step: int
    wins: Chances = Field(exclude=True)
    """The mover's chance at the start of a turn in a duel, by their score and the other's, in steps."""

    def __eq__(self, other: object) -> bool:
        """Pydantic's own would ask an array whether it is true."""
        if not isinstance(other, Solution):
            return NotImplemented
        return self.model_dump() == other.model_dump() and bool((self.wins == other.wins).all())

    def __hash__(self) -> int:
        return hash((self.first_player_wins, self.seconds))

    def __repr__(self) -> str:
        first = percent(self.first_player_wins, self.exact)
        return f"<Solution of {self.title}: points a turn {self._points()}, first of two wins {first}>"

    def __str__(self) -> str:
        widths = [
            2 + max(len(column.title), len(column.detail), *(len(line.in_words[at]) for line in self.lines))
            for at, column in enumerate(self.columns)
        ]

        def row(first: str, second: str, *cells: str) -> str:
            return f"{first:<7}{second:>6}" + "".join(map(str.rjust, cells, widths))

        lines = [
            *(f"{name + ':':<20}{figure}" for name, figure in self._figures()),
            "",
            "Bank from this stake:",
            row("To roll", "Risk", *(column.title for column in self.columns)),
            row("", "", *(column.detail for column in self.columns)),
            *(row(*cells) for cells in self._card()),
            "",
            *self.notes,
            *caveat(self.doubt),
            f"Solved in {self.seconds:.2f} s.",
        ]
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        stride = -(-len(self.wins) // _SQUARES_A_SIDE)
        titles = (f"{column.title}, {column.detail}" for column in self.columns)
        return panel(
            self.title,
            table((), self._figures()),
            "The chance that the mover wins:",
            heat_map(self.wins[::stride, ::stride].tolist(), stride * self.step, "Mover", "Opponent"),
            "Bank from this stake:",
            table(("To roll", "Risk", *titles), self._card()),
            notes=[*self.notes, *caveat(self.doubt)],
        )

    def _points(self) -> str:
        points = "no limit" if self.points_per_turn is None else f"{self.points_per_turn:,.2f}"
        return f"{'' if self.points_exact else '~'}{points}"

    def _figures(self) -> list[tuple[str, str]]:
        is_endless = self.rounds > _MOST_ROUNDS_SHOWN
        return [
            ("Points a turn", self._points()),
            ("First of two wins", percent(self.first_player_wins, self.exact)),
            ("Rounds for two", f"over {_MOST_ROUNDS_SHOWN:,}" if is_endless else f"about {self.rounds:,.0f}"),
        ]

    def _card(self) -> list[tuple[str, ...]]:
        return [(count_dice(line.dice), f"{line.zilch_chance:.0%}", *line.in_words) for line in self.lines]
