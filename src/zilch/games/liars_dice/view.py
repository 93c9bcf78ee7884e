"""What Liar's Dice shows. Only `seat_details_of` lets a hidden die out."""

from collections.abc import Collection
from typing import Any, Literal

from zilch.core.dice import Dice
from zilch.core.moves import offered

from ..rounds.view import RoundView
from .actions import Calza, calza_callers
from .bidding import closed_faces
from .rules import LiarsRules
from .state import Bid, LiarsState, Showdown


class LiarsView(RoundView):
    game: Literal["liars-dice"] = "liars-dice"
    rules: LiarsRules
    hands: dict[str, Dice | None]
    """None where they are hidden, or not yet rolled."""
    dice_each: int
    """At the start."""
    wild: int | None
    """The face that counts as any other in this round."""
    faces: tuple[int, ...]
    """Those that can be bid in this round."""
    closed_faces: dict[int, str]
    """Those of them that the next bid cannot name, each with the reason."""
    palifico: str | None
    """Whose palifico this round is."""
    has_calza: bool
    """Whether this round can have one."""
    cannot_calza: dict[str, str]
    """With that rule: the reason for each of the viewer's seats that cannot call it now."""
    to_roll: tuple[str, ...]
    bids: tuple[Bid, ...]
    odds: dict[str, dict[int, tuple[float, ...]]]
    """For the viewer's seats that may bid or call: by face, the chance of at least each count from 0."""
    showdown: Showdown | None
    """Of the round before, until this one has a bid."""


def details_of(state: LiarsState) -> dict[str, Any]:
    return {
        "dice_each": state.rules.dice_each,
        "wild": state.in_force.wild,
        "faces": tuple(state.in_force.faces),
        "closed_faces": closed_faces(state),
        "palifico": state.palifico,
        "has_calza": not (state.over or Calza().why_off(state)),
        "to_roll": state.to_roll,
        "bids": state.bids,
        "showdown": state.showdown,
    }


def seat_details_of(state: LiarsState, seats: Collection[str]) -> dict[str, Any]:
    rules = state.in_force
    hands = {name: state.hands.get(name) if name in seats else None for name in state.setup.players}
    odds = {
        name: {face: rules.chances(own, state.dice_in_play - len(own), face) for face in rules.faces}
        for name in (*state.up, *calza_callers(state))
        if (own := hands[name])
    }
    asking = [name for name in state.playing if name in seats and rules.calza and not state.over]
    reasons = {name: Calza().refusal(state, offered(name, Calza.do)) for name in asking}
    return {"hands": hands, "odds": odds, "cannot_calza": {name: why for name, why in reasons.items() if why}}
