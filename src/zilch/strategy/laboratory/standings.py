"""A tournament's result, as a value. Importing this loads neither NumPy nor Numba."""

from collections.abc import Sequence

from zilch.core.drawing import bar, panel, table
from zilch.core.errors import printable
from zilch.core.model import Shown

from ..simulator.shown import Interval

USUALLY_JUDGED = 40

_KINDS_SHOWN = 3

Rows = list[tuple[str, ...]]


class MistakeKind(Shown):
    kind: str
    """To follow a name, such as "banked too soon"."""
    times: float
    cost: float
    """These two are for a game, on average. The costs of a bot's kinds add up to its regret."""


class Standing(Shown):
    name: str
    share: float
    """Of all of its games, those that it won."""
    share_interval: Interval
    regret: float
    """The chance of winning that its choices give away in a game, on average."""
    regret_interval: Interval
    mistakes: tuple[MistakeKind, ...]
    """The costliest first."""


class Tournament(Shown):
    bots: tuple[str, ...]
    games: int
    judged: int
    """These two are for each pair."""
    wins: tuple[tuple[int, ...], ...]
    """By bot and rival, in the order of `bots`."""
    intervals: tuple[tuple[Interval | None, ...], ...]
    """The same for the share of their games that the bot wins, at 95%."""
    standings: tuple[Standing, ...]
    """The most wins first."""
    exact: bool
    doubt: str
    """Why the regrets are estimates; empty if they are exact."""
    seconds: float
    seed: str

    def __repr__(self) -> str:
        ranks = (f"{one.name} {one.share:.1%} (regret {self._regret(one.regret)})" for one in self.standings)
        return f"<Tournament of {self.games:,} games a pair: {', '.join(ranks)}>"

    def __str__(self) -> str:
        tables = [(self._ranking(), 1), (self._cross_table(), 1), (self._mistakes(), 2)]
        parts = [_in_columns(rows, words) for rows, words in tables if len(rows) > 1]
        return "\n\n".join([*parts, "\n".join(self._notes())])

    def _repr_html_(self) -> str:
        (head, *ranks), (rivals, *pairs), (kinds, *mistakes) = (
            self._ranking(),
            self._cross_table(),
            self._mistakes(),
        )
        with_bars = [
            (row[0], bar(one.share), *row[1:]) for row, one in zip(ranks, self.standings, strict=True)
        ]
        return panel(
            "Tournament",
            table((head[0], "", *head[1:]), with_bars),
            table(rivals, pairs),
            table(kinds, mistakes, words=2),
            notes=self._notes(),
        )

    def _ranking(self) -> Rows:
        rows = [
            (
                one.name,
                f"{one.share:.1%}",
                _span(one.share_interval, 1),
                self._regret(one.regret),
                _span(one.regret_interval, 2),
            )
            for one in self.standings
        ]
        return [("Bot", "Wins", "Interval", "Regret", "Interval"), *rows]

    def _cross_table(self) -> Rows:
        def cell(bot: int, rival: int) -> str:
            if (interval := self.intervals[bot][rival]) is None:
                return "-"
            share = self.wins[bot][rival] / self.games
            return f"{share:.1%} ±{100 * max(share - interval[0], interval[1] - share):.1f}"

        order = [self.bots.index(one.name) for one in self.standings]
        rows = [(self.bots[bot], *(cell(bot, rival) for rival in order)) for bot in order]
        return [("Wins against", *(self.bots[rival] for rival in order)), *rows]

    def _mistakes(self) -> Rows:
        rows = [
            ("" if place else one.name, kind.kind, f"{kind.times:.2f}", self._regret(kind.cost))
            for one in self.standings
            for place, kind in enumerate(one.mistakes[:_KINDS_SHOWN])
        ]
        return [("Bot", "Costliest mistakes", "Times a game", "Regret"), *rows]

    def _regret(self, regret: float) -> str:
        return f"{'' if self.exact else '~'}{regret:.2%}"

    def _notes(self) -> list[str]:
        return [
            f"Each pair played {self.games:,} games, every set of dice from both seats, "
            f"with seed {printable(self.seed)}. Intervals are 95%.",
            f"Regret is the chance of winning given away in a game, "
            f"judged in {self.judged:,} games of each pair.",
            *([f"It is an estimate, which its interval leaves out: {self.doubt}."] if self.doubt else []),
        ]


def _span(interval: Interval, places: int) -> str:
    return f"{interval[0]:.{places}%} to {interval[1]:.{places}%}"


def _in_columns(rows: Sequence[Sequence[str]], words: int) -> str:
    """The first few columns are of words, and the others of figures."""
    cells = [list(map(printable, row)) for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join(
        "  ".join((cell.ljust if at < words else cell.rjust)(widths[at]) for at, cell in enumerate(row))
        for row in cells
    )
