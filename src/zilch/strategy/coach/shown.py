"""What the coach says, as values. Importing this loads neither NumPy nor Numba."""

from typing import Literal

from zilch.core.dice import Dice
from zilch.core.model import Shown
from zilch.core.moves import Move

Then = Literal["roll", "bank"]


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


class Advice(Shown):
    exact: bool
    options: tuple[Option, ...]
    """Every legal choice, best first."""
    why: str
    doubt: str
    """Why the chances are estimates; empty if they are exact."""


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
