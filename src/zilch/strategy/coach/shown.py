"""What the coach says, as values. Importing this loads neither NumPy nor Numba."""

from typing import Literal

from zilch.core.dice import Dice
from zilch.core.drawing import bar, dice, panel, table
from zilch.core.model import Shown
from zilch.core.moves import Move

Then = Literal["roll", "bank"]

_OPTIONS_IN_BRIEF = 2


class Option(Shown):
    keep: Dice
    """Empty when no roll is waiting for a keep."""
    then: Then | None
    """None for a player who is not on turn."""
    moves: tuple[Move, ...] = ()
    """What to send. A declaration ends them, since another may follow it. No moves let a chance pass."""
    win: float
    label: str
    stake: int
    zilch_chance: float
    """Of the roll that follows; 0 for a bank."""

    def risk(self) -> str:
        """The chance of a zilch as text, or nothing if no roll follows that is known."""
        # After a Double Down it is still open how many dice are rolled, and for what.
        if self.then != "roll" or any(move.do == "double_down" for move in self.moves):
            return ""
        return _rounded(self.zilch_chance, 0)


class Advice(Shown):
    exact: bool
    options: tuple[Option, ...]
    """Every legal choice, best first."""
    why: str
    doubt: str
    """Why the chances are estimates; empty if they are exact."""

    def __repr__(self) -> str:
        best = [f"{one.label} {percent(one.win, self.exact)}" for one in self.options[:_OPTIONS_IN_BRIEF]]
        more = len(self.options) - len(best)
        return f"<Advice: {'; '.join([*best, f'{more} more'] if more else best) or self.why}>"

    def _repr_html_(self) -> str:
        rows = [
            (dice(one.keep), one.label, bar(one.win), percent(one.win, self.exact), one.risk())
            for one in self.options
        ]
        options = table(("", "Choice", "", "To win", "Risk"), rows, words=2)
        return panel(self.why, options, notes=caveat(self.doubt))


class StrategyLine(Shown):
    dice: int
    zilch_chance: float
    bank_from: tuple[int | None, ...]
    """For each column, the stake from which to bank; None for never."""
    in_words: tuple[str, ...]
    """The same as the card shows it, where a stake that would outrun the game gives way to the target."""


class StrategyColumn(Shown):
    title: str
    detail: str


class Strategy(Shown):
    """What a rule set does, and when to bank under it."""

    title: str
    exact: bool
    doubt: str
    points_per_turn: float | None
    """None if a turn can go on for ever without a risk."""
    points_exact: bool
    first_player_wins: float
    zilch_share: float
    rounds: float
    """Of a duel, about."""
    columns: tuple[StrategyColumn, ...]
    lines: tuple[StrategyLine, ...]
    notes: tuple[str, ...]


def percent(chance: float, exact: bool = True) -> str:
    return _rounded(chance, 2) if exact else _rounded(chance, 1, "~")


def _rounded(chance: float, places: int, mark: str = "") -> str:
    """What is not certain is never rounded to 0% or 100%."""
    least = 10 ** -(places + 2)
    if 0 < chance < least:
        return f"<{least:.{places}%}"
    if 1 - least < chance < 1:
        return f">{1 - least:.{places}%}"
    return f"{mark}{chance:.{places}%}"


def caveat(doubt: str) -> list[str]:
    return [f"The chances are estimates: {doubt}."] if doubt else []
