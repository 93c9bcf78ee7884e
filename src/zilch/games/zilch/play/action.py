"""The base of Zilch's kinds of move."""

from abc import abstractmethod
from typing import ClassVar

from zilch.core.actions import Action
from zilch.core.dice import Dice
from zilch.core.moves import Move

from .house_rule import Step
from .state import State


class ZilchAction(Action[State]):
    """A kind of move in Zilch. What `offers` gives one player is all legal or all refused."""

    step: ClassVar[Step] = "other"

    def play(self, state: State, move: Move) -> State:
        after = state.copy(moves=1)
        self.change(after, move)
        return after

    @abstractmethod
    def change(self, state: State, move: Move) -> None:
        """Makes the move in a copy of the position."""


class Throw(ZilchAction):
    """A kind of move whose outcome is up to the dice, which are the last of its `needs`."""

    undoable = False
    is_throw = True
    part_of_turn = True

    def change(self, state: State, move: Move) -> None:
        self.land(state, move, move.dice or ())

    @abstractmethod
    def land(self, state: State, move: Move, dice: Dice) -> None:
        """As `change`, with the outcome beside the move."""
