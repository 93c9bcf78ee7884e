"""What both games called Chicago show."""

from typing import Literal

from zilch.core.dice import Dice
from zilch.core.model import Shown

from ..round_game import RoundView
from .rules import ChicagoRules


class Hand(Shown):
    """A finished turn."""

    by: str
    dice: Dice
    total: int


class ChicagoView(RoundView):
    game: Literal["chicago"] = "chicago"
    rules: ChicagoRules
    dice: Dice
    """The newest. A 0 is the spare die of flipped 6s."""
    total: int
    thrown_at: int
    hands: tuple[Hand, ...]
    """Of this round, or of the one before until this has a roll."""
    fresh: tuple[int, ...] = ()
    """The places of the dice of the newest roll."""
    held: tuple[int, ...] = ()
    rolls: int = 0
    """Taken in this turn."""
    rolls_allowed: int = 1
    to_beat: Hand | None = None
    still_to_play: int = 0
    """After the player on turn."""
    target: int | None = None
    """In rotation."""
