"""Liar's Dice in the terminal, which is cleared between people so that their dice stay secret."""

import re
from collections.abc import Collection
from typing import ClassVar

from zilch.core.dice import spell
from zilch.core.errors import ZilchError
from zilch.core.moves import Move
from zilch.core.rules import find_name
from zilch.games.liars_dice.rules import COUNTS, spoken
from zilch.games.liars_dice.view import LiarsView
from zilch.games.rounds.view import RoundView

from .screen import RoundScreen, standing

_BID = re.compile(
    rf"(?P<odds>odds )?(?:bid )?(?P<count>[0-9]{{1,3}}|{'|'.join(COUNTS[1:])})[ x×]+(?P<face>[0-9])'?s?"
)


class LiarsScreen(RoundScreen):
    commands = """\
  3 5      bid three 5s
  odds 3 5 the chance of that bid, going by your dice
  l        liar! Challenge the bid
  spot     call the bid exact, if that rule is on
  calza    the same out of turn, for a die back, if that rule is on (or: calza NAME)"""
    words: ClassVar = {**RoundScreen.words, "l": "challenge", "liar": "challenge", "spot": "spot_on"}

    _looking: tuple[int, str | None] | None = None
    _has_secrets = False

    def show(self, view: RoundView, people: Collection[str]) -> None:
        # Whatever ended the turn, an undo or a leaver too, the next person must not see these dice.
        if self._has_secrets and self._looking != (view.moves_played, view.turn):
            self._hide()
        super().show(view, people)

    def heading(self, view: LiarsView) -> str:
        heading = f"Round {view.round}. {standing(view, 'Dice')}"
        if view.palifico:
            return f"{heading}\nA palifico round: ones are not wild, and the opening face cannot change."
        return heading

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
            self._draw_hand(view, view.turn or "")
        in_play = f"{view.turn}, of {sum(view.scores.values())} dice:"
        if not view.bids:
            return f"{in_play} your bid? (as in 2 5) "
        bid, kinds = spoken(view.bids[-1].count, view.bids[-1].face), {move.do for move in view.legal}
        calls = "call [l]iar" + " or [spot] on" * ("spot_on" in kinds)
        if "bid" not in kinds:
            return f"{in_play} no bid is higher than {bid}, so {calls}? "
        if view.palifico or view.rules.bid_ones:
            bid += f" (as in {' or '.join(_least_raises(view))})"
        return f"{in_play} beat {bid}, or {calls}? "

    def chance_prompt(self, view: LiarsView, to_do: str, players: list[str]) -> str:
        bid = spoken(view.bids[-1].count, view.bids[-1].face)
        if _is_shared(view):
            return f"{', '.join(players)}: calza, exactly {bid}? (your name, Enter for no, or never) "
        own = spell(sorted(view.hands[players[0]] or ()))
        claim = f"exactly {bid} among {sum(view.scores.values())} dice"
        return f"{players[0]}, you have {own}: calza, {claim}? (y, Enter for no, or never) "

    def read(self, line: str, view: LiarsView) -> list[Move]:
        word, _, name = line.partition(" ")
        if word.lower() == "calza":
            return self._calza(name.strip(), view)
        if not line and not view.to_roll:
            raise ZilchError("Type a bid as how many and which face; ? lists the other moves.")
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

    def _calza(self, name: str, view: LiarsView) -> list[Move]:
        """On a shared keyboard the caller first sees their dice, and may think better of it."""
        callers = [move.by for move in view.legal if move.do == "calza"]
        by = find_name(name, view.scores)
        if by is None and name.lower() in ("", "y", "yes"):
            if len(callers) > 1:
                raise ZilchError(f"Say who calls it, as in: calza {callers[0]}")
            by = next(iter([*callers, *view.cannot_calza]), view.turn)
        call = Move.read({"by": by or name, "do": "calza"})
        if call.by not in callers or not _is_shared(view):
            return [call]
        self._hide()
        self.terminal.ask(f"Pass the keyboard to {call.by}, then Enter. ")
        self._has_secrets = True
        self._draw_hand(view, call.by)
        bid = view.bids[-1]
        answer = self.terminal.ask(f"Call calza on {spoken(bid.count, bid.face)}? (y, or Enter for no) ")
        self._hide()
        return [call] if answer.lower() in ("y", "yes") else []

    def _draw_hand(self, view: LiarsView, player: str) -> None:
        self.draw_dice(tuple(sorted(view.hands[player] or ())))

    def _hide(self) -> None:
        if self._has_secrets:
            self.terminal.clear()
        self._has_secrets, self._looking = False, None


def _least_raises(view: LiarsView) -> list[str]:
    """On a plain face and on wild ones, as they are typed."""
    least = {move.face == view.wild: move for move in reversed(view.legal) if move.do == "bid"}
    return [f"{move.count} {move.face}" for _, move in sorted(least.items())]


def _is_shared(view: LiarsView) -> bool:
    return sum(map(bool, view.hands.values())) > 1
