"""Double Down: a bank counts twice, and a zilch costs dearly."""

from typing import Annotated, Literal

from pydantic import Field

from zilch.core.model import Model
from zilch.core.moves import Move
from zilch.core.rules import one_of

from ..action import Action
from ..house_rule import HouseRule, Offer
from ..state import State


class Keys(Model):
    double_down: Annotated[Literal["off", "total", "turn"], one_of("off", "total", "turn", off="off")] = (
        Field(
            default="off",
            title="Double Down",
            description="Declare it before you roll, and a bank counts twice.",
            json_schema_extra={
                "labels": {"off": "Off", "total": "Risks your score", "turn": "Risks the stake"}
            },
        )
    )


class DoubleDown(HouseRule[Keys], Action):
    key = do = "double_down"
    title = "Double Down"

    def note(self, rules: Keys) -> str:
        risked = "your score" if rules.double_down == "total" else "the stake"
        return f"declare it before your first roll. A bank counts twice, and failing costs twice {risked}."

    def refusal(self, state: State, move: Move) -> str | None:
        if self.key in state.turn.marks:
            return "This turn is doubled already."
        return "Double Down comes before the turn's first roll." if state.turn.rolls else None

    def play(self, state: State, move: Move) -> State:
        return state.marking_turn(self.key).telling(self.key, move.by, f"{move.by} doubled down!")

    def banked(self, state: State, points: int) -> int:
        return points * 2 if self.key in state.turn.marks else points

    def zilch_cost(self, state: State) -> int:
        return self._cost(state) if self.key in state.turn.marks else 0

    def status(self, state: State) -> str:
        return "Doubled down" if self.key in state.turn.marks else ""

    def offer(self, state: State, move: Move) -> Offer:
        cost, score = self._cost(state), state.side.score
        if state.rules.double_down == "turn":
            price = "costs twice the stake, out of your score"
        else:
            price = (
                f"costs {cost:,}: your {score:,} becomes {score - cost:,}" if cost else "costs nothing extra"
            )
        detail = f"A bank counts twice. A {state.words.zilch} {price}."
        return Offer(move=move, label="Double down", detail=detail, points=cost)

    @staticmethod
    def _cost(state: State) -> int:
        return 2 * (max(0, state.side.score) if state.rules.double_down == "total" else state.turn.stake)
