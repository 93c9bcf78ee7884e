"""What both games called Chicago show."""

from typing import Any, Literal

from zilch.core.dice import Dice

from ..rounds.view import RoundView
from .coasters import CoastersState, coasters_for
from .rules import LIVES_DICE, ROTATION_DICE, TARGETS, ChicagoRules, total_of
from .state import ChicagoState, Hand, RotationState, ThreeDiceState


class ChicagoView(RoundView):
    game: Literal["chicago"] = "chicago"
    rules: ChicagoRules
    dice: Dice
    """The newest. A 0 is the spare die of flipped 6s."""
    dice_count: int
    """How many dice the game is played with."""
    best_score: int
    """The most that a score can be."""
    total: int
    thrown_at: int
    hands: tuple[Hand, ...]
    """Of this round, or of the one before until this has a roll."""
    fresh: tuple[int, ...] = ()
    """The places of the dice of the newest roll."""
    held: tuple[int, ...] = ()
    usual_hold: tuple[int, ...] = ()
    """The places to hold unless the player says otherwise: the 1s, and what was held for this roll."""
    rolls: int = 0
    """Taken in this turn."""
    rolls_allowed: int = 1
    leads: bool = False
    """Whether the player on turn sets how often the others may roll."""
    to_beat: Hand | None = None
    """The lowest so far, or the highest while coasters are put back."""
    is_lowest: bool = False
    """Whether these dice would be the lowest so far."""
    is_highest: bool = False
    still_to_play: int = 0
    """After the player on turn."""
    target: int | None = None
    """In rotation."""
    rounds: int | None = None
    """In rotation."""
    pile: int | None = None
    """For coasters: how many are still to be taken."""
    putting_back: bool = False
    """For coasters: the pile is empty, so the highest total puts one back."""
    safe: tuple[str, ...] = ()
    """For coasters: who is safely out."""
    loser: str | None = None
    """For coasters."""


def rotation_details_of(state: RotationState) -> dict[str, Any]:
    return {
        **_shared(state),
        "dice_count": ROTATION_DICE,
        "best_score": sum(TARGETS),
        "total": sum(state.dice),
        "fresh": tuple(range(ROTATION_DICE)),
        "target": state.target,
        "rounds": len(TARGETS),
    }


def three_dice_details_of(state: ThreeDiceState) -> dict[str, Any]:
    return {
        **_shared(state),
        **{name: getattr(state, name) for name in ("fresh", "held", "rolls", "rolls_allowed")},
        "dice_count": LIVES_DICE,
        "best_score": state.rules.lives,
        "usual_hold": state.usual_hold,
        "is_lowest": state.is_lowest,
        "is_highest": state.is_highest,
        "total": total_of(state.dice),
        "leads": not state.hands,
        "to_beat": state.to_beat,
        "still_to_play": len(state.to_play[1:]),
    }


def coasters_details_of(state: CoastersState) -> dict[str, Any]:
    return {
        **three_dice_details_of(state),
        "best_score": coasters_for(len(state.setup.players)),
        "pile": state.pile,
        "putting_back": not state.pile,
        "safe": state.safe,
        "loser": state.loser,
    }


def _shared(state: ChicagoState) -> dict[str, Any]:
    return {"dice": state.dice, "thrown_at": state.thrown_at, "hands": state.hands or state.hands_before}
