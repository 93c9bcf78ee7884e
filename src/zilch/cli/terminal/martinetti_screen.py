"""Martinetti in the terminal."""

from typing import ClassVar

from zilch.core.moves import Move
from zilch.games.martinetti.view import MartinettiView

from .screen import RoundScreen, standing

_RAISE = "  raise    raise by a chip (or: raise NAME); the others pay or fold"


class MartinettiScreen(RoundScreen):
    commands = """\
  r        roll (Enter does too)
  t        with claims: take your next step; d says that you are done"""
    words: ClassVar = {
        **RoundScreen.words,
        "t": "step",
        "d": "done",
        "f": "fold",
        "pay": "pay",
        "raise": "raise",
        "claim": "claim",
    }

    def help(self, view: MartinettiView) -> str:
        return self.commands if view.rules.no_raises else f"{self.commands}\n{_RAISE}"

    def heading(self, view: MartinettiView) -> str:
        if view.rules.races == 1:
            return f"One race, and the first one home wins. {standing(view, 'Chips')}"
        return f"Race {view.round} of {view.rules.races}. {standing(view, 'Chips')}"

    def draw(self, view: MartinettiView, since: int) -> None:
        if view.thrown_at > since and view.dice:
            self.draw_dice(view.dice)
            if made := [
                f"{step.number} ({'+'.join(str(view.dice[at]) for at in step.at)})" for step in view.steps
            ]:
                self.terminal.say("Steps: " + ", ".join(made), "green")

    def prompt(self, view: MartinettiView) -> str:
        for name, steps in view.markers.items():
            track = "#" * steps + "." * (len(view.track) - steps)
            self.terminal.say(f"  {track} needs {view.track[steps]:>2}  {name}", "dim")
        if view.owing:
            return f"{view.turn}: the pot is {view.pot}. [pay] a chip or [f]old? "
        if view.reading:
            # Spotting the step is the game, so the question does not say whether it is there.
            number = view.track[view.markers[view.roller]]
            return f"{view.turn}: if the dice make {number}, [t]ake it; or [d]one? "
        may_raise = Move(by=view.roller, do="raise") in view.legal
        return f"{view.turn}: the pot is {view.pot}. [r]oll{' or [raise]' * may_raise}? "
