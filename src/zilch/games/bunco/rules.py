"""Bunco's options, its scoring, and how it is explained."""

from typing import Annotated

from pydantic import Field

from zilch.core.dice import Dice
from zilch.core.points import within
from zilch.core.records import Record
from zilch.core.rules import Pitch, Preset, RuleSet
from zilch.core.views import Card, CardLine

BUNCO = 21
THREE_ALIKE = 5
ROUNDS_A_SET = 6
WIPEOUT = (1, 1, 1)

_PITCH = Pitch(
    title="Bunco",
    idea="Roll for the round's number until the bell, then change tables and partners.",
    length="20 minutes a set",
    luck="All luck",
    suits="A big, loud party of all ages",
)
_PRESETS = {
    "classic": Preset(title="Classic", blurb="Four sets: a whole evening.", changes={}, pitch=_PITCH),
    "quick": Preset(title="Quick", blurb="One set of six rounds.", changes={"sets": 1}),
}
_TRAVELING_DIE_NOTE = "Whoever rolled the last Bunco holds the traveling die. Its last holder wins a prize."
_WIPEOUT_NOTE = "Three 1s, except in a round for 1s, take the pair's points in it to 0 and end the turn."


class BuncoRules(RuleSet):
    presets = _PRESETS

    sets: Annotated[int, Field(ge=1, le=12), within(1, 12)] = Field(
        default=4, title="Sets", description="Of six rounds each."
    )
    traveling_die: bool = Field(default=False, title="Traveling die", description=_TRAVELING_DIE_NOTE)
    wipeout: bool = Field(default=False, title="Wipeout", description=_WIPEOUT_NOTE)

    def wipes_out(self, dice: Dice, target: int) -> bool:
        return self.wipeout and dice == WIPEOUT and target != 1


def points_of(dice: Dice, target: int) -> int:
    if len(set(dice)) == 1:
        return BUNCO if dice[0] == target else THREE_ALIKE
    return dice.count(target)


def card_of(rules: BuncoRules) -> Card:
    lines = [((4,), "Each die on the target", 1), ((2, 2, 2), "Any other three alike", THREE_ALIKE)]
    lines.append(((4, 4, 4), "Three on the target: Bunco", BUNCO))
    wipeout = CardLine(dice=WIPEOUT, label="Wipeout, unless the target is 1", value="back to 0")
    return Card(
        title="Bunco",
        lines=(
            *(CardLine(dice=dice, label=label, value=str(points)) for dice, label, points in lines),
            *[wipeout] * rules.wipeout,
        ),
        notes=(
            f"There are {rules.sets * ROUNDS_A_SET} rounds. The target runs from 1 to 6; the examples use 4.",
            "Roll three dice until a roll scores nothing. You score for yourself and your partner opposite.",
            *[_WIPEOUT_NOTE] * rules.wipeout,
            f"All tables play at once. The bell rings when a pair at the head table has {BUNCO}.",
            "Whoever has the dice then finishes their turn. At a tied table all four play again.",
            "Winners move up, and the head table's losers go to the last. Everybody gets a new partner.",
            "Ghosts fill empty seats, and their partners roll for them.",
            "Most rounds won takes the game, and then most Buncos.",
            *[_TRAVELING_DIE_NOTE] * rules.traveling_die,
        ),
    )


def demonstration() -> tuple[Record, tuple[str, ...]]:
    throws = [("A", (1, 4, 1)), ("A", (2, 3, 6)), ("B", (5, 5, 5)), ("B", (1, 1, 1)), ("B", (6, 2, 4))]
    moves = [{"by": by, "do": "roll", "dice": dice} for by, dice in throws]
    return Record.read({"game": "bunco", "players": list("ABCD"), "moves": moves}), (
        "A and C are partners against B and D. In round 1 the target is 1.",
        "A point for each die on the target. A has scored, so A rolls again.",
        "Nothing, and the dice pass on. No points are ever lost.",
        "Three alike of another number are worth 5.",
        "Three on the target: Bunco! That is 21, and 21 at the head table rings the bell.",
        "B and D win the round, and everybody gets a new partner. Most wins takes the game.",
    )
