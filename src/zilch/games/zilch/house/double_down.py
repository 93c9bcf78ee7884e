"""Double Down: a bank counts twice, and a zilch costs dearly."""

from typing import Annotated, Literal

from pydantic import Field

from zilch.core.model import Model
from zilch.core.moves import Move
from zilch.core.rules import one_of

from ..play.action import ZilchAction
from ..play.house_rule import HouseRule, Offer
from ..play.state import State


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


class DoubleDown(HouseRule[State, Keys], ZilchAction):
    key = do = "double_down"
    title = "Double Down"
    step = "start"

    def note(self, rules: Keys) -> str:
        risked = "your score" if rules.double_down == "total" else "the stake"
        return f"declare it before your first roll. A bank counts twice, and failing costs twice {risked}."

    def refusal(self, state: State, move: Move) -> str | None:
        if self.key in state.turn.marks:
            return "This turn is doubled already."
        return "Double Down comes before the turn's first roll." if state.turn.rolls else None

    def change(self, state: State, move: Move) -> None:
        state.mark_turn(self.key)
        state.tell(self.key, move.by, f"{move.by} doubled down!")

    def banked(self, state: State, points: int) -> int:
        return points * 2 if self.key in state.turn.marks else points

    def zilch_cost(self, state: State, stake: int) -> int:
        return self._cost(state, stake) if self.key in state.turn.marks else 0

    def status(self, state: State) -> str:
        return "Doubled down" if self.key in state.turn.marks else ""

    def offer(self, state: State, move: Move) -> Offer:
        cost, score = self._cost(state, state.turn.stake), state.side.score
        if self.keys(state.rules).double_down == "turn":
            price = "costs twice the stake, out of your score"
        else:
            price = (
                f"costs {cost:,}: your {score:,} becomes {score - cost:,}" if cost else "costs nothing extra"
            )
        detail = f"A bank counts twice. A {state.words.zilch} {price}."
        return Offer(move=move, label="Double down", detail=detail, points=cost)

    def _cost(self, state: State, stake: int) -> int:
        return 2 * (max(0, state.side.score) if self.keys(state.rules).double_down == "total" else stake)
