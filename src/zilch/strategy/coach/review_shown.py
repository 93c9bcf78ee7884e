"""A game's review, as values. Importing this loads neither NumPy nor Numba."""

from pydantic import Field

from zilch.core.dice import Dice, spell
from zilch.core.model import Shown


class Step(Shown):
    move: int
    """How many moves have been played."""
    round: int
    text: str
    dice: Dice
    scores: dict[str, int]
    chances: dict[str, float]


class Mistake(Shown):
    move: int
    round: int
    by: str
    roller: str
    """Whose turn it was. It is another's where the choice was about a sabotage."""
    dice: Dice
    stake: int
    """Before this roll's keep."""
    played: str
    better: str
    cost: float

    @property
    def situation(self) -> str:
        rolled = f"rolled {spell(self.dice)}" + (f" with {self.stake:,} at stake" if self.stake else "")
        return f"Round {self.round}: {self.roller} {rolled if self.dice else 'was up'}."

    @property
    def verdict(self) -> str:
        return f"{'Played' if self.by == self.roller else self.by}: {self.played}. Better: {self.better}."


class Decision(Shown):
    """A choice that a player had, well made or not. A keep and what follows it are one."""

    move: int
    """How many moves had been played when it came up. Its `Mistake`, if it has one, has the same."""
    by: str
    played: str
    """The `do` of the choice's last move, such as "bank" or "timeout"; "pass" for a chance that went by."""
    best: str
    """The same for the best choice."""
    kept: Dice
    best_kept: Dice
    hot_dice: bool
    """The keep that was played left hot dice."""
    cost: float
    spread: float
    """What the worst choice would have cost."""


class Account(Shown):
    """`start` + `luck` + `skill` = `result`, and `skill` = `gifts` - `mistakes`."""

    name: str
    start: float
    luck: float
    skill: float
    result: float
    mistakes: float
    gifts: float
    """What the opponents' mistakes gave."""


class Review(Shown):
    exact: bool
    doubt: str
    players: tuple[Account, ...]
    mistakes: tuple[Mistake, ...]
    """The costliest first."""
    steps: tuple[Step, ...]
    judged: int
    """How many choices the coach saw. With none, skill cannot be told from luck."""
    note: str
    """To stand with the mistakes: that there were none, and which turns could not be judged."""
    decisions: tuple[Decision, ...] = Field(default=(), exclude=True)
    """In the order of play, for the teacher."""
