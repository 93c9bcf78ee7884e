"""The tutor, which speaks up before a blunder and never says what is better."""

from collections.abc import Sequence

from zilch.core.moves import Move
from zilch.core.views import View

from ..coach import desk
from ..coach.shown import Option

BLUNDER = 0.02
"""The least chance of winning that one gives away."""


def is_blunder(view: View, moves: Sequence[Move]) -> bool:
    """In the mover's own view. No moves let a chance pass, and the start of several choices is the best."""
    options = desk.hint(view).options
    chances = [option.win for option in options if _agree(_steps_of(option), list(map(_step, moves)))]
    return bool(chances) and options[0].win - max(chances) >= BLUNDER


def _steps_of(option: Option) -> list[object]:
    keep = [Move(by="You", do="keep", dice=option.keep)] if option.keep else []
    return list(map(_step, [*keep, Move(by="You", do=option.then)]))


def _step(move: Move) -> object:
    """What was chosen, wherever the dice lie and however a throw came out."""
    return move.do, sorted(move.dice or ()) if move.do == "keep" else None, move.combo, move.face


def _agree(option: Sequence[object], played: Sequence[object]) -> bool:
    return bool(option) == bool(played) and all(a == b for a, b in zip(option, played, strict=False))
