"""Sabotage: once a game, have one die of an opponent's first roll thrown again."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from pydantic import Field

from zilch.core.dice import Dice, places
from zilch.core.model import Model
from zilch.core.moves import Move
from zilch.core.timers import Pause, Timers

from ..play import turn
from ..play.action import Throw
from ..play.house_rule import HouseRule, Offer
from ..play.state import State
from ..play.turn_moves import TURN_ACTIONS

_KEEPS = tuple(action.do for action in TURN_ACTIONS if action.step == "keep")


class Keys(Model):
    sabotage: bool = Field(
        default=False, title="Sabotage", description="Once a game, rethrow a die of an opponent's first roll."
    )


class Sabotage(HouseRule[State, Keys], Throw):
    key = do = "sabotage"
    title = "Sabotage"
    needs = ("face", "dice")
    may_have = ("at",)
    who = "opponent"

    def note(self, rules: Keys) -> str:
        return "once a game, pick a die of an opponent's first roll to be thrown again, before they keep."

    def offers(self, state: State, player: str) -> Iterable[Move]:
        return [_rethrow(player, face) for face in sorted(set(self._dice(state)))]

    def refusal(self, state: State, move: Move) -> str | None:
        if self._has_used(state, move.by):
            return f"{state.sides[state.side_of(move.by)].name} has sabotaged once, and that is all."
        if self.key in state.turn.marks:
            return f"{state.turn.marks[self.key]} has sabotaged this turn already."
        if not self._dice(state):
            return "A sabotage comes after an opponent's first roll, before they keep."
        if places(self._dice(state), (move.face or 0,), move.at) is None:
            return f"There is no {move.face} {'there' if move.at is not None else 'in this roll'}."
        return None

    def dice_needed(self, state: State, move: Move) -> int:
        return 1

    def land(self, state: State, move: Move, dice: Dice) -> None:
        roll = list(self._dice(state))
        (place,) = places(tuple(roll), (move.face or 0,), move.at) or ()
        (roll[place],) = dice
        state.mark_game(self.key, (*self.used_by(state), state.side_of(move.by)))
        state.mark_turn(self.key, move.by)
        state.tell(self.key, move.by, f"{move.by} sabotaged a {move.face}, and it came up {roll[place]}.")
        turn.judge(state, tuple(roll), rethrown=place)

    def timers(self, state: State, timers: Timers) -> Timers:
        if not self._dice(state) or self.key in state.turn.marks:
            return timers
        able = tuple(player for player in state.opponents if not self._has_used(state, player))
        pause = Pause(f"sabotage {state.turn.number}", self.do, able, blocks=_KEEPS)
        return replace(timers, pause=pause) if able else timers

    def used_by(self, state: State) -> tuple[int, ...]:
        return tuple(state.marks.get(self.key, ()))

    def offer(self, state: State, move: Move) -> Offer:
        return Offer(move=move, label=f"Rethrow a {move.face}", dice=(move.face or 0,))

    def _has_used(self, state: State, player: str) -> bool:
        return state.side_of(player) in self.used_by(state)

    @staticmethod
    def _dice(state: State) -> tuple[int, ...]:
        """Those that are open to sabotage."""
        roll = turn.open_roll(state)
        return roll.dice if roll and state.turn.rolls == 1 else ()


@lru_cache(maxsize=1024)
def _rethrow(player: str, face: int) -> Move:
    return Move(by=player, do=Sabotage.do, face=face)
