"""A simulation's result, as a value. Importing this loads neither NumPy nor Numba."""

from zilch.core.drawing import bar, panel, table
from zilch.core.errors import printable
from zilch.core.model import Shown

Interval = tuple[float, float]


class Simulation(Shown):
    bots: tuple[str, ...]
    games: int
    wins: tuple[int, ...]
    """In the order in which the bots were given."""
    intervals: tuple[Interval, ...]
    """Wilson's, at 95%, for each bot's share of the wins."""
    seconds: float
    """Of playing alone."""
    seed: str
    swap: bool
    engine: bool
    """The games ran on the engine, and not in compiled code."""
    why_engine: str

    def __repr__(self) -> str:
        shares = ", ".join(f"{bot} {share:.2%}" for bot, share, _ in self._shares())
        return f"<Simulation of {self.games:,} games: {shares}>"

    def __str__(self) -> str:
        lines = [f"{share:7.2%}  ({span})  {printable(bot)}" for bot, share, span in self._shares()]
        return "\n".join([*lines, *self._notes()])

    def _repr_html_(self) -> str:
        rows = [(bot, bar(share), f"{share:.2%}", span) for bot, share, span in self._shares()]
        return panel("Simulation", table(("Bot", "", "Wins", "Interval"), rows), notes=self._notes())

    def _shares(self) -> list[tuple[str, float, str]]:
        each = zip(self.bots, self.wins, self.intervals, strict=True)
        return [(bot, wins / self.games, f"{low:.2%} to {high:.2%}") for bot, wins, (low, high) in each]

    def _notes(self) -> list[str]:
        seats = "the seats rotating" if self.swap else "the first always starting"
        run = f"{self.games:,} games in {self.seconds:.2f} s, with {seats} and seed {printable(self.seed)}."
        slower = [f"They ran on the engine, which is far slower: {self.why_engine}."] if self.engine else []
        return [f"{run} Intervals are 95%.", *slower]
