"""The options of Liar's Dice, the odds of a bid, and how it is explained."""

from math import comb

from pydantic import Field

from zilch.core.dice import FACES, Dice
from zilch.core.records import Record
from zilch.core.rules import Pitch, Preset, RuleSet
from zilch.core.views import Card

DICE_EACH = 5

_UNITS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_TEENS = (
    "eleven",
    "twelve",
    *(f"{stem}teen" for stem in ("thir", "four", "fif", "six", "seven", "eigh", "nine")),
)
_TENS = (word for ten in ("twenty", "thirty") for word in (ten, *(f"{ten}-{unit}" for unit in _UNITS)))
COUNTS = ("no", *_UNITS, "ten", *_TEENS, *_TENS, "forty")
"""In words, up to the dice of a full table, since "13 4s" reads as one number."""

_PITCH = Pitch(
    title="Liar's Dice",
    idea="Bid on everybody's hidden dice, or call the last bid a lie.",
    length="5 minutes a player",
    luck="Mostly skill",
    suits="Bluffers and poker faces, from about ten",
)
_PRESETS = {
    "classic": Preset(title="Classic", blurb="Five dice each, and ones are wild.", changes={}, pitch=_PITCH),
    "spot-on": Preset(title="Spot on", blurb="You may also call a bid exact.", changes={"spot_on": True}),
}


class LiarsRules(RuleSet):
    presets = _PRESETS

    ones_wild: bool = Field(
        default=True, title="Ones are wild", description="They count as any face, and cannot be bid."
    )
    spot_on: bool = Field(
        default=False, title="Spot on", description="Call a bid exact: if it is, everybody else loses a die."
    )

    @property
    def faces(self) -> range:
        """Those that can be bid."""
        return FACES[self.ones_wild :]

    def matching(self, dice: Dice, face: int) -> int:
        return sum(die == face or (die == 1 and self.ones_wild) for die in dice)

    def chances(self, own: Dice, unseen: int, face: int) -> tuple[float, ...]:
        """For each count from 0, the chance that at least so many dice match this face."""
        each = (1 + self.ones_wild) / len(FACES)
        exactly = [
            comb(unseen, hits) * each**hits * (1 - each) ** (unseen - hits) for hits in range(unseen + 1)
        ]
        held = self.matching(own, face)
        counts = range(len(own) + unseen + 1)
        return tuple(1.0 if count <= held else sum(exactly[count - held :]) for count in counts)


def spoken(count: int, face: int) -> str:
    return f"{COUNTS[count] if count < len(COUNTS) else count} {face}{'s' * (count != 1)}"


def card_of(rules: LiarsRules) -> Card:
    notes = (
        "Everybody rolls five dice, and sees only their own.",
        "A bid says that at least so many of all the dice show a face: “four 3s”.",
        "In turn, raise the bid, with more dice or as many of a higher face, or challenge it.",
        rules.ones_wild and "Ones are wild: they count as any face, and cannot be bid.",
        "On a challenge all dice are shown. Whoever was wrong loses a die, and opens the next round.",
        rules.spot_on and "Or call it spot on. If the bid is exact, all others lose a die; if not, you do.",
        "The last player with dice wins.",
    )
    return Card(title="Liar's Dice", lines=(), notes=tuple(filter(None, notes)))


def demonstration() -> tuple[Record, tuple[str, ...]]:
    moves = [
        {"by": "A", "do": "roll", "dice": [4, 4, 1, 2, 6]},
        {"by": "B", "do": "roll", "dice": [5, 3, 3, 2, 5]},
        {"by": "A", "do": "bid", "count": 3, "face": 4},
        {"by": "B", "do": "bid", "count": 4, "face": 5},
        {"by": "A", "do": "challenge"},
    ]
    return Record.read({"game": "liars-dice", "players": ["A", "B"], "moves": moves}), (
        "You are A. A round opens with everybody rolling in secret.",
        "You have two 4s, and a wild 1 that counts as any face.",
        "B's dice stay under the cup. Bids are about all ten.",
        "You bid three 4s, which your own dice make true.",
        "B must bid higher or challenge, and says four 5s. You have only your wild 1.",
        "You challenge. There are only three, so B loses a die. The last with dice wins.",
    )
