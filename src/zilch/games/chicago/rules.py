"""Chicago's options, its scoring, and how it is explained."""

from typing import Annotated

from pydantic import Field

from zilch.core.dice import Dice
from zilch.core.points import within
from zilch.core.records import Record
from zilch.core.rules import Pitch, Preset, RuleSet
from zilch.core.views import Card, CardLine

CHICAGO = (1, 1, 1)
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
}


class ChicagoRules(RuleSet):
    presets = _PRESETS

    lives: Annotated[int, Field(ge=1, le=9), within(1, 9)] = Field(default=3, title="Lives")
    rotation: bool = Field(
        default=False, title="Rotation", description="The other Chicago: two dice, eleven rounds, no lives."
    )


def total_of(dice: Dice) -> int:
    return sum(_WORTH.get(face, face) for face in dice)


def card_of(rules: ChicagoRules) -> Card:
    if rules.rotation:
        notes = (
            "There are eleven rounds, with the targets 2 to 12.",
            "Everybody rolls two dice, once. If they add up to the target, you score it.",
            "The highest total wins.",
        )
        hit = CardLine(dice=(3, 4), label="When the target is 7", value="7")
        return Card(title="Chicago", lines=(hit,), notes=notes)
    lines = [((1,), "A 1", "100"), ((6,), "A 6", "60"), ((2, 3, 4, 5), "Any other", "its pips")]
    lines += [((6, 6), "Two 6s may become", "a 1"), (CHICAGO, "Three 1s", "Chicago!")]
    return Card(
        title="Chicago",
        lines=tuple(CardLine(dice=dice, label=label, value=value) for dice, label, value in lines),
        notes=(
            "The leader rolls up to three times, holding any dice. Nobody may roll more often than they did.",
            "With a roll to come, two 6s of one roll may become a 1, and three two 1s. Roll the spare die.",
            "The lowest total loses a life and leads next. On a tie it is whoever rolled later.",
            "A Chicago ends the round at once, and costs everybody else a life.",
            f"Everybody starts with {rules.lives}, and the last one with a life wins.",
        ),
    )


def demonstration() -> tuple[Record, tuple[str, ...]]:
    moves = [
        {"by": "A", "do": "roll", "dice": [1, 3, 4]},
        {"by": "A", "do": "hold", "dice": [1]},
        {"by": "A", "do": "roll", "dice": [6, 2]},
        {"by": "A", "do": "stand"},
        {"by": "B", "do": "roll", "dice": [6, 6, 3]},
        {"by": "B", "do": "flip"},
        {"by": "B", "do": "roll", "dice": [5, 4]},
    ]
    return Record.read({"game": "chicago", "players": ["A", "B"], "moves": moves}), (
        "Three lives each. In every round the lowest total loses one.",
        "A 1 is 100, a 6 is 60, and the rest count their pips.",
        "A holds the 1, and will roll the others again.",
        "162. The leader may take a third roll, or stop here.",
        "A stands after two rolls, so nobody gets more than two.",
        "B has two 6s in one roll, and a roll to come.",
        "That lets B turn them into a 1, and roll the other dice.",
        "109 is the lowest. B loses a life, and leads the next round.",
    )
