"""Piggyback: start a turn with the stake and the dice that the turn before left."""

from pydantic import Field

from zilch.core.dice import count_dice
from zilch.core.model import Model
from zilch.core.moves import Move

from ..play.action import ZilchAction
from ..play.house_rule import HouseRule, Offer, Step
from ..play.state import State, Turn
from ..play.turn import risk


class Keys(Model):
    piggyback: bool = Field(
        default=False,
        title="Piggyback",
        description="Start with the last bank's stake and its leftover dice.",
    )


class Piggyback(HouseRule[State, Keys], ZilchAction):
    key = do = "piggyback"
    title = "Piggyback"
    step = "start"
    part_of_turn = True

    def note(self, rules: Keys) -> str:
        return (
            "once you have banked, you may start with the stake of the turn before and the dice that it left."
        )

    def refusal(self, state: State, move: Move) -> str | None:
        if state.turn.rolls or self.key in state.turn.marks:
            return "A piggyback is how a turn starts, and this one has begun."
        if not state.side.opened:
            return "You must have banked once before you can piggyback."
        if (ride := self._ride(state)) is None:
            return "The turn before did not bank with dice left over."
        if state.room is not None and ride.stake >= state.room:
            return f"A piggyback may not reach {state.rules.target:,}."
        return None

    def change(self, state: State, move: Move) -> None:
        ride = self._ride(state) or state.turn
        state.turn.stake, state.turn.hand = ride.stake, ride.hand
        state.mark_turn(self.key)
        state.tell(self.key, move.by, f"{move.by} piggybacked on {ride.stake:,}.")

    def forbids(self, state: State, step: Step, move: Move) -> str | None:
        has_just_taken = self.key in state.turn.marks and not state.turn.rolls
        if has_just_taken and step in ("start", "end") and move.do != self.do:
            return "After a piggyback you must roll."
        return None

    def offer(self, state: State, move: Move) -> Offer:
        riding = self.play(state, move)
        ride, hand = riding.turn, len(riding.turn.hand)
        odds = f"{risk(riding):.0%} to {state.words.zilch}"
        detail = f"Start with a stake of {ride.stake:,} and roll {count_dice(hand)}: {odds}."
        return Offer(move=move, label=f"Take {ride.stake:,}", detail=detail, points=ride.stake, hand=hand)

    @staticmethod
    def _ride(state: State) -> Turn | None:
        before = state.turn_before
        return before.turn if before and before.turn.hand != state.full_hand else None
