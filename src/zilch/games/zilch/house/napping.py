"""Caught napping: an idle player pays the first opponent to say so."""

from dataclasses import replace

from pydantic import Field

from zilch.core.model import Model
from zilch.core.moves import Move
from zilch.core.timers import ClockSeconds, Nap, Timers

from ..play.action import ZilchAction
from ..play.house_rule import HouseRule, Offer
from ..play.state import State
from ..play.turn import legal_keeps, open_roll

FINE = 100


class Keys(Model):
    catch_seconds: ClockSeconds = Field(
        default=0, title="Caught napping", description=f"Idle seconds before a {FINE}-point fine. 0 is off."
    )


class Napping(HouseRule[State, Keys], ZilchAction):
    key = "catch_seconds"
    title = "Caught napping"
    is_clock = True
    do = "catch"
    who = "opponent"
    undoable = False
    aside = True

    def note(self, rules: Keys) -> str:
        return f"idle for {rules.catch_seconds} seconds on your turn, and whoever catches you takes {FINE}."

    def pays(self, rules: Keys) -> int:
        return FINE

    def refusal(self, state: State, move: Move) -> str | None:
        catcher = state.turn.marks.get(self.key)
        return f"{catcher} has caught {state.player} already in this turn." if catcher else None

    def change(self, state: State, move: Move) -> None:
        state.transfer(FINE, source=state.turn.side, to=state.side_of(move.by))
        if roll := open_roll(state):
            # A lower score leaves more room under an exact finish.
            state.roll = roll._replace(keeps=legal_keeps(state, roll.dice))
        state.mark_turn(self.key, move.by)
        state.tell("catch", move.by, f"{move.by} caught {state.player} napping and took {FINE}.")

    def timers(self, state: State, timers: Timers) -> Timers:
        if self.key in state.turn.marks or not state.opponents:
            return timers
        return replace(timers, nap=Nap(self.keys(state.rules).catch_seconds, self.do))

    def offer(self, state: State, move: Move) -> Offer:
        return Offer(move=move, label=f"{move.by} takes {FINE}", points=FINE)
