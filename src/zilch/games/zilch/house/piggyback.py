"""Piggyback: start a turn with the stake and the dice that the turn before left."""

from pydantic import Field

from zilch.core.dice import count_dice
from zilch.core.model import Model
from zilch.core.moves import Move

from ..action import Action
from ..house_rule import HouseRule, Offer
from ..odds import zilch_chance
from ..state import FULL_HAND, State, Turn


class Keys(Model):
    piggyback: bool = Field(
        default=False,
        title="Piggyback",
        description="Start with the last bank's stake and its leftover dice.",
    )


class Piggyback(HouseRule[Keys], Action):
    key = do = "piggyback"
    title = "Piggyback"

    def note(self, rules: Keys) -> str:
        return (
            "once you have banked, you may start with the stake of the turn before and the dice that it left."
        )

    def refusal(self, state: State, move: Move) -> str | None:
        if state.turn.rolls or self.key in state.turn.marks:
            return "A piggyback is how a turn starts, and this one has begun."
        if not state.side.opened:
            return "You must have banked once before you can piggyback."
        return None if self._ride(state) else "The turn before did not bank with dice left over."

    def play(self, state: State, move: Move) -> State:
        ride = self._ride(state) or state.turn
        state = state.with_turn(stake=ride.stake, hand=ride.hand).marking_turn(self.key)
        return state.telling(self.key, move.by, f"{move.by} piggybacked on {ride.stake:,}.")

    def forbids(self, state: State, move: Move) -> str | None:
        if (
            self.key in state.turn.marks
            and not state.turn.rolls
            and move.do in ("double_down", "enter", "bank")
        ):
            return "After a piggyback you must roll."
        return None

    def offer(self, state: State, move: Move) -> Offer:
        ride = self._ride(state) or state.turn
        hand = len(ride.hand)
        risk = f"{zilch_chance(state.scoring, hand):.0%} to {state.words.zilch}"
        detail = f"Start with a stake of {ride.stake:,} and roll {count_dice(hand)}: {risk}."
        return Offer(move=move, label=f"Take {ride.stake:,}", detail=detail, points=ride.stake, hand=hand)

    @staticmethod
    def _ride(state: State) -> Turn | None:
        before = state.turn_before
        return before.turn if before and before.turn.hand != FULL_HAND else None
