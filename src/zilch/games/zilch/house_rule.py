"""The places where a house rule can change the game. Each does nothing until a rule overrides it."""

from abc import ABC, abstractmethod
from typing import ClassVar, Generic, TypeVar

from zilch.core.dice import Dice
from zilch.core.model import Model, Shown
from zilch.core.moves import Move
from zilch.core.timers import Timers

from .scoring import Keep, Scoring
from .state import State

Keys = TypeVar("Keys", bound=Model)


class Offer(Shown):
    move: Move
    label: str
    detail: str = ""
    dice: Dice = ()
    points: int = 0
    """What it could win or cost."""
    chance: float | None = None
    hand: int = 0
    """For a move that comes before a roll, how many dice that roll is of."""


class HouseRule(ABC, Generic[Keys]):
    """A rule with a move of its own is an Action too."""

    key: ClassVar[str]
    title: ClassVar[str]
    is_clock: ClassVar[bool] = False
    """It changes nothing for those who play in time, so the solver can leave it out."""

    def is_on(self, rules: Keys) -> bool:
        return getattr(rules, self.key) not in (0, "off")

    @abstractmethod
    def note(self, rules: Keys) -> str:
        """The rule as it stands on the scoring card."""

    def status(self, state: State) -> str:
        """A few words on the table while the rule matters."""
        return ""

    def offer(self, state: State, move: Move) -> Offer:
        """One of the rule's own legal moves, as its control shows it."""
        return Offer(move=move, label=self.title)

    def timers(self, state: State, timers: Timers) -> Timers:
        return timers

    def forbids(self, state: State, move: Move) -> str | None:
        """Why another kind of move is not legal now."""
        return None

    def keeps(self, state: State, keeps: tuple[Keep, ...]) -> tuple[Keep, ...]:
        """What may be kept of the roll in `state`, and for how much."""
        return keeps

    def biggest_extra(self, scoring: Scoring, keep: Keep) -> int:
        """The most that `keeps` could add to this keep."""
        return 0

    def after_roll(self, state: State) -> State:
        """Comes when the roll has been judged, before a zilch ends the turn."""
        return state

    def after_keep(self, state: State, keep: Keep) -> State:
        return state

    def banked(self, state: State, points: int) -> int:
        """What a bank of these points adds to the score."""
        return points

    def zilch_cost(self, state: State) -> int:
        """What a zilch now would take from the score, ahead of any third-zilch penalty."""
        return 0

    def after_turn(self, state: State) -> State:
        """Comes with `last_turn` set, before the target is checked and the dice pass on."""
        return state
