"""One kind of move: when it is offered, why it may be refused, and what it does."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import ClassVar, Literal

from zilch.core.moves import Move, offered

from .state import State


class Action(ABC):
    do: ClassVar[str]
    needs: ClassVar[tuple[str, ...]] = ()
    may_have: ClassVar[tuple[str, ...]] = ()
    who: ClassVar[Literal["on turn", "opponent", "anyone", "newcomer"]] = "on turn"
    listed: ClassVar[bool] = True
    undoable: ClassVar[bool] = True
    aside: ClassVar[bool] = False
    """Nobody needs to have seen it before their own move."""

    def offers(self, state: State, player: str) -> Iterable[Move]:
        """The player's moves of this kind. Those with a refusal are dropped from the legal moves."""
        return [offered(player, self.do)]

    def refusal(self, state: State, move: Move) -> str | None:
        """Why the move is not legal now. A throw may still lack its dice."""
        return None

    def dice_needed(self, state: State) -> int:
        return 0

    @abstractmethod
    def play(self, state: State, move: Move) -> State: ...
