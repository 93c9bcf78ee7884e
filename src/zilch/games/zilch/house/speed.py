"""Speed: a turn that runs out of time is a zilch."""

from dataclasses import replace

from pydantic import Field

from zilch.core.model import Model
from zilch.core.moves import Move, offered
from zilch.core.timers import ClockSeconds, Deadline, Timers

from ..play import turn
from ..play.action import ZilchAction
from ..play.house_rule import HouseRule
from ..play.state import State


class Keys(Model):
    turn_seconds: ClockSeconds = Field(default=0, title="Speed", description="Seconds for a turn. 0 is off.")


class Speed(HouseRule[State, Keys], ZilchAction):
    key = "turn_seconds"
    title = "Speed"
    is_clock = True
    do = "timeout"
    undoable = False
    part_of_turn = True

    def note(self, rules: Keys) -> str:
        return f"a turn is lost if it takes more than {rules.turn_seconds} seconds."

    def change(self, state: State, move: Move) -> None:
        state.tell("timeout", move.by, "Time is up!")
        turn.zilch(state)

    def timers(self, state: State, timers: Timers) -> Timers:
        seconds = self.keys(state.rules).turn_seconds
        return replace(timers, deadline=Deadline(seconds, offered(state.player, self.do)))
