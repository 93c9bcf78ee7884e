"""The places where a house rule can change the game. Each does nothing until a rule overrides it."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, ClassVar

from zilch.core.moves import Move

from .scoring import Keep, Scoring
from .state import State

if TYPE_CHECKING:
    from .rules import Rules


class HouseRule(ABC):
    """A rule with a move of its own is an Action too."""

    key: ClassVar[str]
    title: ClassVar[str]

    def is_on(self, rules: "Rules") -> bool:
        return getattr(rules, self.key) not in (0, "off")

    @abstractmethod
    def note(self, rules: "Rules") -> str:
        """The rule as it stands on the scoring card."""

    def forbids(self, state: State, move: Move) -> str | None:
        """Why another kind of move is not legal now."""
        return None

    def keeps(self, state: State, keeps: tuple[Keep, ...]) -> tuple[Keep, ...]:
        """What may be kept of the roll in `state`, and for how much."""
        return keeps

    def biggest_extra(self, scoring: Scoring, keep: Keep) -> int:
        """The most that `keeps` could add to this keep."""
        return 0

    def after_keep(self, state: State, keep: Keep) -> State:
        return state

    def banked(self, state: State, points: int) -> int:
        """What a bank of these points adds to the score."""
        return points

    def after_zilch(self, state: State) -> State:
        """Comes ahead of any third-zilch penalty."""
        return state

    def after_turn(self, state: State) -> State:
        """Comes with `last_turn` set, before the target is checked and the dice pass on."""
        return state
