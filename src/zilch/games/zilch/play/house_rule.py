"""The places where a house rule can change the game. Each does nothing until a rule overrides it."""

from abc import ABC, abstractmethod
from typing import ClassVar, Generic, Literal, TypeVar, cast

from zilch.core.dice import Dice
from zilch.core.model import Model, Shown
from zilch.core.moves import Move
from zilch.core.timers import Timers

from ..rules.scoring import Keep, Scoring

State = TypeVar("State")
Keys = TypeVar("Keys", bound=Model)

Step = Literal["start", "prepare", "roll", "keep", "end", "other"]
"""What a move does in its turn. It can `start` one before the first roll, or `prepare` for any roll."""


class Offer(Shown):
    """A legal move under a house rule, as its control shows it."""

    move: Move
    label: str
    detail: str = ""
    dice: Dice = ()
    points: int = 0
    """What it could win or cost."""
    chance: float | None = None
    hand: int = 0
    """For a move that comes before a roll, how many dice that roll is of."""


class HouseRule(ABC, Generic[State, Keys]):
    """One house rule. With a move of its own, it is a ZilchAction too.

    A position holds its house rules, so its type is a parameter here and not an import.
    """

    key: ClassVar[str]
    title: ClassVar[str]
    is_clock: ClassVar[bool] = False
    """It changes nothing for those who play in time, so the solver can leave it out."""
    changes_keeps: ClassVar[bool] = False
    """A turn can then make totals that the scoring alone cannot."""

    def __eq__(self, other: object) -> bool:
        """A rule holds nothing, so a pickled position's copy of it is the same rule."""
        return type(other) is type(self)

    def __hash__(self) -> int:
        return hash(self.key)

    def keys(self, rules: Model) -> Keys:
        """A game's rules, as the keys of this rule that are among them."""
        return cast(Keys, rules)

    def is_on(self, rules: Keys) -> bool:
        return getattr(rules, self.key) not in (0, "off")

    @abstractmethod
    def note(self, rules: Keys) -> str:
        """The rule as it stands on the scoring card."""

    def status(self, state: State) -> str:
        """A few words on the table while the rule matters."""
        return ""

    def declared(self, state: State) -> str:
        """What has been named under the rule for the roll that is coming or open."""
        return ""

    def used_by(self, state: State) -> tuple[int, ...]:
        """The sides that have used it up, for the game or for this round."""
        return ()

    def offer(self, state: State, move: Move) -> Offer:
        """One of the rule's own legal moves, as its control shows it."""
        return Offer(move=move, label=self.title)

    def timers(self, state: State, timers: Timers) -> Timers:
        return timers

    def forbids(self, state: State, step: Step, move: Move) -> str | None:
        """Why a move that takes this step is not legal now."""
        return None

    def keeps(self, state: State, keeps: tuple[Keep, ...]) -> tuple[Keep, ...]:
        """What may be kept of the roll that has just been thrown, and for how much."""
        return keeps

    def biggest_extra(self, scoring: Scoring, keep: Keep) -> int:
        """The most that `keeps` could add to this keep."""
        return 0

    def pays(self, rules: Keys) -> int | None:
        """The points that it moves from one score to another, or None if that can be any number."""
        return 0

    def after_roll(self, state: State) -> None:
        """Comes when the roll has been judged, before a zilch ends the turn."""

    def after_keep(self, state: State, keep: Keep) -> None:
        """Comes when the keep is in the stake, also if it is only being weighed."""

    def banked(self, state: State, points: int) -> int:
        """What a bank of these points adds to the score."""
        return points

    def zilch_cost(self, state: State, stake: int) -> int:
        """What a zilch on this stake would take from the score, ahead of any third-zilch penalty."""
        return 0

    def after_turn(self, state: State) -> None:
        """Comes with `last_turn` set, before the target is checked and the dice pass on."""
