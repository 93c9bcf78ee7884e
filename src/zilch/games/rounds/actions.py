"""The moves that every short game knows, and the bases of its own."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, ClassVar, TypeVar

from zilch.core.actions import Action
from zilch.core.errors import IllegalMove
from zilch.core.game import Game
from zilch.core.moves import Move

from .state import RoundState

State = TypeVar("State", bound=RoundState[Any])


class RoundAction(Action[State]):
    """A move of a short game. Unless it says otherwise, it is final, and for the player on turn."""

    undoable = False

    def refusal(self, state: State, move: Move) -> str | None:
        return None if move.by in state.up else f"It is {state.up[0]}'s turn, not {move.by}'s."


class Throw(RoundAction[State]):
    do = "roll"
    needs: ClassVar[tuple[str, ...]] = ("dice",)
    is_throw = True

    @abstractmethod
    def dice_needed(self, state: State, move: Move) -> int: ...


class Leave(Action[RoundState[Any]]):
    do = "leave"
    who = "anyone"
    listed = False
    undoable = False
    noun = "leaving"

    def play(self, state: RoundState[Any], move: Move) -> RoundState[Any]:
        state = replace(state, left=(*state.left, move.by))
        state = state.telling("leave", move.by, f"{move.by} left the game.")
        return state.without(move.by) if len(state.playing) > 1 else state.won_by(state.playing)


class Barred(Action[Game]):
    """A move that a table knows from other games, and that no short game allows."""

    listed = False
    undoable = False

    def refusal(self, game: Game, move: Move) -> str:
        return f"{game.title} is played to its end by those who began it."

    def play(self, game: Game, move: Move) -> Game:
        raise IllegalMove(self.refusal(game, move))


class Join(Barred):
    do = "join"
    who = "newcomer"
    only_host_can = "let a late arrival join"


class LastRound(Barred):
    do = "last_round"
    who = "anyone"
    only_host_can = "call the last round"


BARRED = {action.do: action for action in (Join(), LastRound())}


def with_leaving(*own: Action[Any]) -> Mapping[str, Action[Any]]:
    """A game's `actions`, from its own."""
    return {action.do: action for action in (*own, Leave())}
