"""The built-in computer players of each game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from zilch.core.errors import ZilchError, unknown
from zilch.core.moves import Move
from zilch.core.rules import find_name

from . import zilch_bots


@dataclass(frozen=True)
class Character:
    name: str
    habit: str
    play: Callable[[Any], Move | None]
    """From its seat's view to a move; None lets a chance pass when it is not on turn."""


BOTS = {
    "zilch": {
        "rookie": Character("Biscuit", "Banks crumbs, gambles feasts", zilch_bots.rookie),
        "cautious": Character("Mabel", "Takes the sure thing", zilch_bots.cautious),
        "reckless": Character("Blaze", "Always one more roll", zilch_bots.reckless),
    },
}


def find_bot(game: str, typed: str) -> str:
    found = find_name(typed, BOTS[game])
    if found is None:
        raise ZilchError(unknown("bot", typed, BOTS[game]))
    return found
