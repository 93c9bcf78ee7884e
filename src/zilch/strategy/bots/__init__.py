"""The built-in computer players of each game."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pkgutil import resolve_name
from typing import Any

from zilch.core.errors import ZilchError, unknown
from zilch.core.moves import Move
from zilch.core.rules import find_name


@dataclass(frozen=True)
class Character:
    name: str
    habit: str
    function: str
    """In this package. It is imported when it first plays, since its game comes with it."""
    solves: bool = False
    """It plays its best only once its rules are solved."""

    @cached_property
    def play(self) -> Callable[[Any], Move | None]:
        """From its seat's view to a move; None lets a chance pass when it is not on turn."""
        function: Callable[[Any], Move | None] = resolve_name(f"{__name__}.{self.function}")
        return function


BOTS = {
    "zilch": {
        "rookie": Character("Biscuit", "Banks crumbs, gambles feasts", "zilch_bots:rookie"),
        "cautious": Character("Mabel", "Takes the sure thing", "zilch_bots:cautious"),
        "reckless": Character("Blaze", "Always one more roll", "zilch_bots:reckless"),
        "points": Character("Tally", "Squeezes most from every turn", "solver_bots:points", solves=True),
        "perfect": Character("Ace", "Knows the odds, plays to win", "solver_bots:perfect", solves=True),
    },
    "bunco": {
        "rookie": Character("Biscuit", "Rolls with both hands", "bunco_bots:roller"),
        "cautious": Character("Mabel", "Has not missed a party since 1987", "bunco_bots:roller"),
        "reckless": Character("Blaze", "Came for the bell", "bunco_bots:roller"),
    },
    "liars-dice": {
        "rookie": Character("Biscuit", "Believes nearly anything", "liars_bots:rookie"),
        "cautious": Character("Mabel", "Counts the odds, rarely fibs", "liars_bots:cautious"),
        "reckless": Character("Blaze", "Lies for the fun of it", "liars_bots:reckless"),
    },
    "martinetti": {
        "rookie": Character("Biscuit", "Always pays, sometimes dozes", "martinetti_bots:rookie"),
        "cautious": Character("Mabel", "Raises only from in front", "martinetti_bots:cautious"),
        "reckless": Character("Blaze", "Raises even from behind", "martinetti_bots:reckless"),
    },
    "chicago": {
        "rookie": Character("Biscuit", "Dreams of three 1s", "chicago_bots:rookie"),
        "cautious": Character("Mabel", "Just wants not to be last", "chicago_bots:cautious"),
        "reckless": Character("Blaze", "Risks a life for a Chicago", "chicago_bots:reckless"),
    },
}
# The weakest bot would throw a seat away, and the strongest would win it for its person.
STAND_IN = "cautious"


def find_bot(game: str, typed: str) -> str:
    found = find_name(typed, BOTS[game])
    if found is None:
        raise ZilchError(unknown("bot", typed, BOTS[game]))
    return found
