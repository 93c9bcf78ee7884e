"""The tutor, which speaks up before a blunder and never says what is better."""

from collections.abc import Sequence

from zilch.core.moves import Move
from zilch.core.views import View

from ..coach import desk

BLUNDER = 0.02
"""The least chance of winning that one gives away."""


def is_blunder(view: View, player: str, moves: Sequence[Move], never_doubles: bool = False) -> bool:
    """In the player's own view. No moves let a chance pass, and the start of several choices is the best."""
    options, played = desk.hint(view, player, every_call=True).options, list(map(_step, moves))
    if never_doubles and not _doubles(moves):
        options = tuple(option for option in options if not _doubles(option.moves))
    chances = [option.win for option in options if _agree(list(map(_step, option.moves)), played)]
    return bool(chances) and options[0].win - max(chances) >= BLUNDER


def _doubles(moves: Sequence[Move]) -> bool:
    return any(move.do == "double_down" for move in moves)


def _step(move: Move) -> object:
    """What was chosen, wherever the dice lie and however a throw came out."""
    return move.do, sorted(move.dice or ()) if move.do == "keep" else None, move.combo, move.face


def _agree(option: Sequence[object], played: Sequence[object]) -> bool:
    return bool(option) == bool(played) and all(a == b for a, b in zip(option, played, strict=False))
