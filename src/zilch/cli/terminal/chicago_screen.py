"""Chicago in the terminal."""

from typing import ClassVar

from zilch.core.moves import Move
from zilch.formats.dice import read_dice
from zilch.games.chicago.view import ChicagoView

from .screen import RoundScreen, standing


class ChicagoScreen(RoundScreen):
    commands = """\
  r        roll (Enter does too)
  16       hold a 1 and a 6, and roll the rest
  f        flip two 6s into a 1
  st       stand on these dice"""
    words: ClassVar = {**RoundScreen.words, "f": "flip", "st": "stand"}

    def heading(self, view: ChicagoView) -> str:
        if view.target:
            return f"The target is {view.target}. {standing(view, 'Points')}"
        if view.pile is None:
            return f"Round {view.round}. {standing(view, 'Lives')}"
        stake = (
            "The highest puts one back" if view.putting_back else f"The lowest takes one of {view.pile} left"
        )
        playing = view.but(scores={name: held for name, held in view.scores.items() if name not in view.safe})
        return f"Round {view.round}. {standing(playing, 'Coasters')}. {stake}."

    def draw(self, view: ChicagoView, since: int) -> None:
        if view.dice and (
            view.thrown_at > since or (view.held and view.moves_played > since and 0 in view.dice)
        ):
            self.draw_dice(view.dice, [at for at in range(3) if at not in view.fresh])

    def prompt(self, view: ChicagoView) -> str:
        if view.target:
            return f"{view.turn}: [r]oll for {view.target}? "
        labels = {
            "roll": "[r]oll",
            "hold": "faces to hold",
            "flip": "[f]lip the 6s",
            "stand": f"[st]and on {view.total}",
        }
        offers = ", ".join(label for do, label in labels.items() if any(move.do == do for move in view.legal))
        goal = (
            f"beat {view.to_beat.total}" if view.to_beat else "you lead" if view.leads else "nothing to beat"
        )
        return f"{view.turn}, {goal}, roll {view.rolls + 1} of {view.rolls_allowed} is next: {offers}? "

    def read(self, line: str, view: ChicagoView) -> list[Move]:
        if not line or line[0].isalpha():
            return super().read(line, view)
        by, held = view.turn or "", read_dice(line.lower().removesuffix("r"))
        return [Move(by=by, do="hold", dice=held), Move(by=by, do="roll")]
