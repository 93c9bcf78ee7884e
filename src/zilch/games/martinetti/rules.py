"""Martinetti's options, its track, and how it is explained."""

from itertools import combinations
from typing import Annotated

from pydantic import Field

from zilch.core.dice import Dice
from zilch.core.points import within
from zilch.core.records import Record
from zilch.core.rules import Pitch, Preset, RuleSet
from zilch.core.views import Card, CardLine

TRACK = (*range(1, 13), *range(11, 0, -1))

_PITCH = Pitch(
    title="Martinetti",
    idea="Race your marker up to 12 and back on sums of three dice, for the pot.",
    length="8 minutes a player",
    luck="Luck, and a little nerve",
    suits="Families, and children who are learning to add",
)
_CENTENNIAL_PITCH = _PITCH.but(
    title="Centennial",
    idea="One race up to 12 and back. Spot your own steps, or lose them.",
    length="3 minutes a player",
    luck="Luck, and sharp eyes",
)
_PRESETS = {
    "classic": Preset(title="Classic", blurb="Three races from ten chips each.", changes={}, pitch=_PITCH),
    "sharp-eyed": Preset(
        title="Sharp-eyed", blurb="Find your own steps, or lose them to others.", changes={"claims": True}
    ),
    "centennial": Preset(
        title="Centennial",
        blurb="One race, one roll a turn, and sharp eyes.",
        changes={"one_roll": True, "no_raises": True, "claims": True, "races": 1},
        own_game=True,
        pitch=_CENTENNIAL_PITCH,
    ),
}


class MartinettiRules(RuleSet):
    presets = _PRESETS

    races: Annotated[int, Field(ge=1, le=20), within(1, 20)] = Field(default=3, title="Races")
    chips: Annotated[int, Field(ge=1, le=100), within(1, 100)] = Field(default=10, title="Chips each")
    claims: bool = Field(
        default=False, title="Claims", description="Take your own steps; others may claim one that you miss."
    )
    one_roll: bool = Field(
        default=False, title="One roll a turn", description="The dice pass after every roll."
    )
    no_raises: bool = Field(default=False, title="No raises", description="The pot is only the antes.")

    @property
    def title(self) -> str:
        preset = self.presets[self.preset]
        return preset.title if preset.own_game else _PITCH.title


def making(number: int, dice: Dice) -> tuple[int, ...] | None:
    """The places of the fewest dice that add up to it."""
    picks = (at for size in range(len(dice)) for at in combinations(range(len(dice)), size + 1))
    return next((at for at in picks if sum(dice[place] for place in at) == number), None)


def card_of(rules: MartinettiRules) -> Card:
    passing = "Pass the dice after every roll, whether you moved or not."
    raising = "Once between your turns you may raise by a chip. The others pay it, or drop out of the race."
    match = f"Everybody starts with {rules.chips} chips, and most chips after race {rules.races} wins."
    notes = (
        "Your marker goes 1, 2, 3 up to 12, and back down to 1, in order.",
        "A step needs its number on one die, or as a sum. The same dice can make the next step too.",
        passing if rules.one_roll else "If you moved, roll again. If not, pass the dice.",
        rules.claims and "Find your own steps. If you miss one, an opponent who needs it may claim it.",
        "Everybody antes a chip, and the first one home takes the pot.",
        "Nobody may raise." if rules.no_raises else raising,
        "There is one race, and whoever takes its pot wins." if rules.races == 1 else match,
    )
    examples = {(1, 2, 4): "1 to 7", (3, 5, 6): "3, 5, 6, 8, 9, 11"}
    lines = tuple(CardLine(dice=dice, label="These make", value=made) for dice, made in examples.items())
    return Card(title=rules.title, lines=lines, notes=tuple(filter(None, notes)))


def demonstration() -> tuple[Record, tuple[str, ...]]:
    throws = [("A", (1, 2, 4)), ("A", (6, 6, 3)), ("B", (2, 3, 5))]
    moves = [{"by": by, "do": "roll", "dice": dice} for by, dice in throws]
    moves += [{"by": "A", "do": "raise"}, {"by": "B", "do": "pay"}]
    return Record.read({"game": "martinetti", "players": ["A", "B"], "moves": moves}), (
        "Both markers must go from 1 up to 12 and back. Each has put a chip in the pot.",
        "1, 2, 1+2, 4, 1+4, 2+4 and all three: seven steps from one roll.",
        "A moved, so rolled again. Nothing here adds up to 8, and the dice pass.",
        "B needs a 1 first, and has none.",
        "A is ahead, and raises by a chip. B must pay it or drop out.",
        "B pays. The first one home takes the pot, and most chips wins the match.",
    )


def centennial_demonstration() -> tuple[Record, tuple[str, ...]]:
    moves = [
        {"by": "A", "do": "roll", "dice": [1, 2, 6]},
        {"by": "A", "do": "step"},
        {"by": "A", "do": "done"},
        {"by": "B", "do": "roll", "dice": [1, 1, 5]},
        {"by": "B", "do": "step"},
        {"by": "B", "do": "done"},
        {"by": "A", "do": "claim"},
    ]
    setup = {"game": "martinetti", "rules": {"preset": "centennial"}, "players": ["A", "B"]}
    return Record.read({**setup, "moves": moves}), (
        "Both markers must go from 1 up to 12 and back. The first one home wins.",
        "A step needs its number on one die, or as a sum. You find your own.",
        "A takes the 1. The same dice could make the 2 and the 3 as well.",
        "A has missed them. The dice pass after every roll.",
        "B needs a 1 first, and has one.",
        "B takes it, and needs a 2 next.",
        "B overlooks that 1+1 makes 2. A needs a 2 too.",
        "So A claims it, before the next roll. Keep your eyes open!",
    )
