"""What a game adds to the protocol if it can be played with real dice, and so corrected."""

from abc import abstractmethod
from dataclasses import dataclass

from .game import Game
from .moves import Move


@dataclass(frozen=True, slots=True)
class ScoredTurn:
    """A turn that has ended, as its cell of the score sheet has it."""

    round: int
    side: str
    by: str
    points: int


class RealDiceGame(Game):
    @abstractmethod
    def doubt(self, move: Move) -> str | None:
        """Why a move that a player reports looks like a slip, though it may be legal."""

    @property
    @abstractmethod
    def turn_number(self) -> int:
        """Changes whenever a turn ends and another begins."""

    @property
    @abstractmethod
    def scored_turn(self) -> ScoredTurn | None:
        """The turn that the newest move ended, if it ended one that can be changed."""

    @abstractmethod
    def outcome_text(self, points: int) -> str:
        """What the score sheet says of a turn that scored this many."""

    @abstractmethod
    def check_replacement(self, move: Move) -> None:
        """Raises IllegalMove unless this kind of move can take the place of a turn."""
