"""The one way in which every game declares a kind of move."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import ClassVar, Generic, Literal, TypeVar

from .moves import Move, offered

Position = TypeVar("Position")


class Action(ABC, Generic[Position]):
    """One kind of move: its traits, when it is offered, why it may be refused, and what it does."""

    do: ClassVar[str]
    needs: ClassVar[tuple[str, ...]] = ()
    may_have: ClassVar[tuple[str, ...]] = ()
    who: ClassVar[Literal["on turn", "opponent", "anyone", "newcomer"]] = "on turn"
    listed: ClassVar[bool] = True
    """It stands among the legal moves."""
    undoable: ClassVar[bool] = True
    undone_with_previous: ClassVar[bool] = False
    """One tap makes it and the player's move before it, so a whole undo takes back both."""
    aside: ClassVar[bool] = False
    """Nobody needs to have seen it before their own move."""
    is_weighed: ClassVar[bool] = False
    """The others may watch it being chosen."""
    is_throw: ClassVar[bool] = False
    is_total: ClassVar[bool] = False
    """It stands for a whole turn that was played with real dice."""
    part_of_turn: ClassVar[bool] = False
    """It gives way when its turn is changed to a total."""
    only_host_can: ClassVar[str] = ""
    """For a move that a table takes from its host alone, the end of "Only the host can …"."""
    noun: ClassVar[str] = ""
    """For a move that is worth naming when a correction drops it, the end of "Ada's …"."""

    def offers(self, position: Position, player: str, /) -> Iterable[Move]:
        """The player's moves of this kind. Those with a refusal are dropped from the legal moves."""
        return [offered(player, self.do)]

    def refusal(self, position: Position, move: Move, /) -> str | None:
        """Why the move is not legal now. A throw may still lack its dice."""
        return None

    def dice_needed(self, position: Position, move: Move, /) -> int:
        return 0

    @abstractmethod
    def play(self, position: Position, move: Move, /) -> Position: ...
