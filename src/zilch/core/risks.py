"""What a game adds to the protocol if its rolls can go wrong, so that those who wait can forecast them."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from itertools import product
from typing import NamedTuple

from .dice import FACES, Dice
from .moves import Move


class Risk(NamedTuple):
    """The next roll of whoever has the dice, as those who wait are asked about it."""

    roller: str
    turn: str
    """Changes whenever the dice pass."""
    question: str
    failure: str
    """The opposite of "Safe", such as "Zilch"."""
    is_open: bool
    """The roll is worth a forecast."""


class Outcome(NamedTuple):
    failed: bool
    chance: float
    """Of failing, as it was just before the throw."""


def outcome_among_all(thrown: Dice, fails: Callable[[Dice], bool]) -> Outcome:
    """It tries every throw, so it is for a few dice."""
    throws = list(product(FACES, repeat=len(thrown)))
    return Outcome(fails(thrown), sum(map(fails, throws)) / len(throws))


class GameWithRisks(ABC):
    @property
    @abstractmethod
    def risk(self) -> Risk:
        """Only for a game that is not over."""

    @abstractmethod
    def outcome_of(self, throw: Move) -> Outcome | None:
        """For a legal throw with its dice. None if it is not the roll that `risk` is about."""
