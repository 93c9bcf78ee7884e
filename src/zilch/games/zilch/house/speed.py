"""Speed: a turn that runs out of time is a zilch."""

from pydantic import Field

from zilch.core.model import Model
from zilch.core.moves import Move
from zilch.core.timers import ClockSeconds, Deadline, Timers
from zilch.core.values import replace

from .. import turn
from ..action import Action
from ..house_rule import HouseRule
from ..state import State


class Keys(Model):
    turn_seconds: ClockSeconds = Field(default=0, title="Speed", description="Seconds for a turn. 0 is off.")


class Speed(HouseRule[Keys], Action):
    key = "turn_seconds"
    title = "Speed"
    is_clock = True
    do = "timeout"
    undoable = False

    def note(self, rules: Keys) -> str:
        return f"a turn is lost if it takes more than {rules.turn_seconds} seconds."

    def play(self, state: State, move: Move) -> State:
        return turn.zilch(state.telling("timeout", move.by, "Time is up!"))

    def timers(self, state: State, timers: Timers) -> Timers:
        return replace(timers, deadline=Deadline(state.rules.turn_seconds, Move(by=state.player, do=self.do)))
