"""Liar's Dice in the terminal, which is cleared between people so that their dice stay secret."""

import re
from typing import ClassVar

from zilch.core.dice import spell
from zilch.core.moves import Move
from zilch.games.liars_dice.game import LiarsView
from zilch.games.liars_dice.rules import COUNTS, spoken
from zilch.games.round_game import RoundView

from .screen import RoundScreen, standing

_BID = re.compile(
    rf"(?P<odds>odds )?(?:bid )?(?P<count>[0-9]{{1,3}}|{'|'.join(COUNTS[1:])})[ x×]+(?P<face>[0-9])'?s?"
)


class LiarsScreen(RoundScreen):
    commands = """\
  3 5      bid three 5s
  odds 3 5 the chance of that bid, going by your dice
  l        liar! Challenge the bid
  spot     call the bid exact, if that rule is on"""
    words: ClassVar = {**RoundScreen.words, "l": "challenge", "liar": "challenge", "spot": "spot_on"}

    _looking: tuple[int, str | None] | None = None
    _has_secrets = False

    def show(self, view: RoundView) -> None:
        # Whatever ended the turn, an undo or a leaver too, the next person must not see these dice.
        if self._has_secrets and self._looking != (view.moves_played, view.turn):
            self.terminal.clear()
            self._has_secrets, self._looking = False, None
        super().show(view)

    def heading(self, view: LiarsView) -> str:
        return f"Round {view.round}. {standing(view, 'Dice')}"

    def draw(self, view: LiarsView, since: int) -> None:
        if view.showdown and view.showdown.move > since:
            for name, dice in view.showdown.hands.items():
                self.terminal.say(f"  {spell(sorted(dice)):<10} {name}")

    def prompt(self, view: LiarsView) -> str:
        if view.to_roll:
            return f"{view.turn}: [r]oll? "
        if self._looking != (view.moves_played, view.turn):
            self._looking = (view.moves_played, view.turn)
            if _is_shared(view):
                self.terminal.ask(f"Pass the keyboard to {view.turn}, then Enter. ")
                self._has_secrets = True
            self.draw_dice(tuple(sorted(view.hands[view.turn or ""] or ())))
        in_play = f"{view.turn}, of {sum(view.scores.values())} dice:"
        if not view.bids:
            return f"{in_play} your bid? (as in 2 5) "
        return f"{in_play} beat {spoken(view.bids[-1].count, view.bids[-1].face)}, or call [l]iar? "

    def read(self, line: str, view: LiarsView) -> list[Move]:
        typed = _BID.fullmatch(line.lower())
        if typed is None:
            return super().read(line, view)
        count = COUNTS.index(typed["count"]) if typed["count"] in COUNTS else int(typed["count"])
        face = int(typed["face"])
        bid = Move.read({"by": view.turn, "do": "bid", "count": count, "face": face})
        if not typed["odds"]:
            return [bid]
        at_least = view.odds.get(view.turn or "", {}).get(face, ())
        self.terminal.say(f"{sum(at_least[count : count + 1]):.0%} that there are {spoken(count, face)}.")
        return []


def _is_shared(view: LiarsView) -> bool:
    return sum(map(bool, view.hands.values())) > 1
