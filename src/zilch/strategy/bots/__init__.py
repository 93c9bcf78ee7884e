"""The built-in computer players of each game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from zilch.core.errors import ZilchError, unknown
from zilch.core.moves import Move
from zilch.core.rules import find_name

from . import solver_bots, zilch_bots


@dataclass(frozen=True)
class Character:
    name: str
    habit: str
    play: Callable[[Any], Move | None]
    """From its seat's view to a move; None lets a chance pass when it is not on turn."""
    solves: bool = False
    """It plays its best only once its rules are solved."""


BOTS = {
    "zilch": {
        "rookie": Character("Biscuit", "Banks crumbs, gambles feasts", zilch_bots.rookie),
        "cautious": Character("Mabel", "Takes the sure thing", zilch_bots.cautious),
        "reckless": Character("Blaze", "Always one more roll", zilch_bots.reckless),
        "points": Character("Tally", "Squeezes most from every turn", solver_bots.points, solves=True),
        "perfect": Character("Ace", "Knows the odds, plays to win", solver_bots.perfect, solves=True),
    },
}


def find_bot(game: str, typed: str) -> str:
    found = find_name(typed, BOTS[game])
    if found is None:
        raise ZilchError(unknown("bot", typed, BOTS[game]))
    return found
