"""Chicago's options and its scoring."""

from typing import Annotated

from pydantic import Field

from zilch.core.dice import Dice
from zilch.core.errors import InvalidRules
from zilch.core.points import within
from zilch.core.rules import Pitch, Preset, RuleSet

CHICAGO = (1, 1, 1)
LIVES_DICE = 3
ROTATION_DICE = 2
MOST_ROLLS = 3
TARGETS = range(2, 13)

_WORTH = {1: 100, 6: 60}
_PITCH = Pitch(
    title="Chicago",
    idea="Three dice, up to three rolls, and the lowest total loses a life.",
    length="3 minutes a player",
    luck="Luck, with real choices",
    suits="A quick one between games, or at the pub",
)
_PRESETS = {
    "classic": Preset(title="Classic", blurb="Three dice and three lives.", changes={}, pitch=_PITCH),
    "rotation": Preset(
        title="Rotation", blurb="The other Chicago: two dice, targets 2 to 12.", changes={"rotation": True}
    ),
    "coasters": Preset(
        title="Coasters", blurb="As at the pub: no lives, and only one loser.", changes={"coasters": True}
    ),
}


class ChicagoRules(RuleSet):
    presets = _PRESETS

    lives: Annotated[int, Field(ge=1, le=9), within(1, 9)] = Field(default=3, title="Lives")
    rotation: bool = Field(
        default=False, title="Rotation", description="The other Chicago: two dice, eleven rounds, no lives."
    )
    coasters: bool = Field(
        default=False,
        title="Coasters",
        description="In place of lives: the lowest take coasters, then the highest put them back.",
    )

    def check_playable(self) -> None:
        if self.coasters and self.rotation:
            text = '"coasters" cannot go with "rotation", which is played for points with two dice.'
            raise InvalidRules(text, keys=("coasters", "rotation"))


def total_of(dice: Dice) -> int:
    return sum(_WORTH.get(face, face) for face in dice)
