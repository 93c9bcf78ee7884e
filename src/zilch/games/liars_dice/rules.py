"""The options of Liar's Dice, the order of bids, and their odds."""

from math import comb
from typing import Annotated, Self

from pydantic import Field

from zilch.core.dice import FACES, Dice
from zilch.core.errors import InvalidRules
from zilch.core.points import within
from zilch.core.rules import Pitch, Preset, RuleSet

FEWEST_FOR_PALIFICO = 3

_UNITS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_TEENS = (
    "eleven",
    "twelve",
    *(f"{stem}teen" for stem in ("thir", "four", "fif", "six", "seven", "eigh", "nine")),
)
_TENS = (
    word for ten in ("twenty", "thirty", "forty") for word in (ten, *(f"{ten}-{unit}" for unit in _UNITS))
)
COUNTS = ("no", *_UNITS, "ten", *_TEENS, *_TENS)
"""In words, up to the dice of a full table, since "13 4s" reads as one number."""

_PITCH = Pitch(
    title="Liar's Dice",
    idea="Bid on everybody's hidden dice, or call the last bid a lie.",
    length="5 minutes a player",
    luck="Mostly skill",
    suits="Bluffers and poker faces, from about ten",
)
_DUDO_PITCH = _PITCH.but(
    title="Dudo",
    idea="The game sold as Perudo: bluff on hidden dice, with bids on ones, palifico and calza.",
    suits="Bluffers who want more to think about, best with three or more",
)
_PRESETS = {
    "classic": Preset(title="Classic", blurb="Five dice each, and ones are wild.", changes={}, pitch=_PITCH),
    "spot-on": Preset(title="Spot on", blurb="You may also call a bid exact.", changes={"spot_on": True}),
    "dudo": Preset(
        title="Dudo",
        blurb="The game sold as Perudo.",
        changes={"bid_ones": True, "palifico": True, "calza": True},
        own_game=True,
        pitch=_DUDO_PITCH,
    ),
}


class LiarsRules(RuleSet):
    presets = _PRESETS

    dice_each: Annotated[int, Field(ge=1, le=6), within(1, 6)] = Field(default=5, title="Dice each")
    ones_wild: bool = Field(default=True, title="Ones are wild", description="They count as any face.")
    bid_ones: bool = Field(
        default=False,
        title="Bids on ones",
        description="Wild ones can be bid: half the count to go to them, twice and one more to leave them.",
    )
    spot_on: bool = Field(
        default=False, title="Spot on", description="Call a bid exact: if it is, everybody else loses a die."
    )

    palifico: bool = Field(
        default=False,
        title="Palifico",
        description="Whoever is newly down to one die opens a round of one face, with nothing wild.",
    )
    calza: bool = Field(
        default=False, title="Calza", description="Out of turn, call a bid exact to win back a die."
    )

    def check_playable(self) -> None:
        if self.bid_ones and not self.ones_wild:
            text = '"bid_ones" needs "ones_wild": ones that are not wild are bid like any other face.'
            raise InvalidRules(text, keys=("bid_ones", "ones_wild"))
        if self.palifico and self.dice_each == 1:
            text = '"palifico" needs "dice_each" to be 2 or more, so that a player can go down to one.'
            raise InvalidRules(text, keys=("palifico", "dice_each"))

    @property
    def title(self) -> str:
        preset = self.presets[self.preset]
        return preset.title if preset.own_game else _PITCH.title

    def in_round(self, *, is_palifico: bool) -> Self:
        return self.but(ones_wild=False, bid_ones=False) if is_palifico else self

    @property
    def wild(self) -> int | None:
        return 1 if self.ones_wild else None

    @property
    def faces(self) -> range:
        """Those that can be bid."""
        return FACES[self.ones_wild and not self.bid_ones :]

    def rank(self, count: int, face: int) -> tuple[int, int]:
        """Bids rise in this order. Wild ones stand just above twice as many of any other face."""
        return (2 * count, FACES.stop) if face == self.wild else (count, face)

    def counting_as(self, face: int) -> tuple[int, ...]:
        """The faces that count toward a bid on this one."""
        return tuple(other for other in FACES if other in (face, self.wild))

    def matching(self, dice: Dice, face: int) -> int:
        return sum(map(dice.count, self.counting_as(face)))

    def chances(self, own: Dice, unseen: int, face: int) -> tuple[float, ...]:
        """For each count from 0, the chance that at least so many dice match this face."""
        each = len(self.counting_as(face)) / len(FACES)
        exactly = [
            comb(unseen, hits) * each**hits * (1 - each) ** (unseen - hits) for hits in range(unseen + 1)
        ]
        held = self.matching(own, face)
        counts = range(len(own) + unseen + 1)
        return tuple(1.0 if count <= held else sum(exactly[count - held :]) for count in counts)


def spoken(count: int, face: int) -> str:
    return f"{COUNTS[count] if count < len(COUNTS) else count} {face}{'s' * (count != 1)}"
