"""What Martinetti shows."""

from collections.abc import Collection
from typing import Any, Literal

from zilch.core.dice import Dice
from zilch.core.moves import offered

from ..rounds.view import RoundView
from .actions import Raise
from .rules import TRACK, MartinettiRules
from .state import MartinettiState, Step


class MartinettiView(RoundView):
    game: Literal["martinetti"] = "martinetti"
    rules: MartinettiRules
    track: tuple[int, ...]
    markers: dict[str, int]
    """The steps taken by each player who is in this race."""
    roller: str
    pot: int
    dice: Dice
    thrown_at: int
    steps: tuple[Step, ...]
    """Made with these dice."""
    rolls_again: bool
    """Whether these steps let their roller keep the dice."""
    reading: bool
    """With claims: the roller is still looking for steps."""
    overlooked: int | None
    owing: tuple[str, ...]
    """Who must still answer a raise."""
    cannot_raise: dict[str, str]


def details_of(state: MartinettiState) -> dict[str, Any]:
    shown = ("markers", "roller", "pot", "dice", "thrown_at", "steps", "rolls_again", "reading", "owing")
    return {
        **{name: getattr(state, name) for name in shown},
        "track": TRACK,
        "overlooked": state.overlooked and state.overlooked[1],
    }


def seat_details_of(state: MartinettiState, seats: Collection[str]) -> dict[str, Any]:
    reasons = {
        name: Raise().refusal(state, offered(name, Raise.do)) for name in state.playing if name in seats
    }
    return {"cannot_raise": {name: reason for name, reason in reasons.items() if reason}}
