"""The scoring and banking keys. Titles and descriptions are what players read."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from zilch.core.dice import FACES
from zilch.core.errors import quoted
from zilch.core.model import Model
from zilch.core.points import Points, PositivePoints, read_points, within
from zilch.core.rules import RuleSet, find_name, one_of

MOST_DICE = 6
MOST_ROUNDS = 1000
COUNT_WORDS = {1: "one", 2: "two", 3: "three", 4: "four", 5: "five", 6: "six"}
ALIKE = {f"{count}x{face}": (face,) * count for count in range(3, MOST_DICE + 1) for face in FACES}
"""The dice that each name from `3x1` to `6x6` stands for."""

SALOON_MARGIN = 200
"""With this margin, the final round is the Last Chance Saloon."""

# For the rules editor; `core/rule_form.py` reads them.
_RARE: dict[str, Any] = {"rare": True}
_OF_SIX_DICE: dict[str, Any] = {"needs": {"dice": 6}}
_BY_FACE = [f"{face}s" for face in FACES]


def _row_of_alike(count: int) -> dict[str, Any]:
    word = COUNT_WORDS[count].capitalize()
    picks = [
        {"value": name, "label": f"{word} {dice[0]}s", "dice": dice}
        for name, dice in ALIKE.items()
        if len(dice) == count
    ]
    return {"title": f"{word} alike", "picks": picks, **(_OF_SIX_DICE if count == MOST_DICE else {})}


def _read_triples(value: object) -> object:
    if not isinstance(value, list | tuple) or len(value) != 6:
        raise ValueError("should be a list of six values, for three 1s up to three 6s")
    return value


def _read_more_of_a_kind(value: object) -> object:
    if isinstance(value, list | tuple) and len(value) == 3:
        return [_read_flat_or_by_face(points) for points in value]
    found = "none" if value in (False, 0) else find_name(value, ("double", "add", "none"))
    if found is None:
        raise ValueError('should be "double", "add", "none" or a list of three values')
    return found


def _read_flat_or_by_face(value: object) -> int | list[int]:
    if not isinstance(value, list | tuple):
        return read_points(value)
    if len(value) != len(FACES):
        raise ValueError(f"by face should have six values, for 1s up to 6s, not {len(value)}")
    return [read_points(points) for points in value]


def _read_names_of_alike(value: object) -> list[str]:
    names = set()
    for typed in value if isinstance(value, list | tuple) else [value] if value else []:
        if (name := find_name(str(typed).replace("×", "x"), ALIKE)) is None:
            raise ValueError(f'should be names from "3x1" to "6x6", not {quoted(typed)}')
        names.add(name)
    return sorted(names)


ByFace = tuple[Points, Points, Points, Points, Points, Points]
Triples = Annotated[ByFace, BeforeValidator(_read_triples)]
MoreOfAKind = Annotated[
    Literal["double", "add", "none"] | tuple[Points | ByFace, Points | ByFace, Points | ByFace],
    BeforeValidator(_read_more_of_a_kind),
]


class ScoringKeys(Model):
    dice: Annotated[int, Field(ge=5, le=MOST_DICE), within(5, MOST_DICE)] = Field(
        default=MOST_DICE, title="Dice", json_schema_extra={"labels": {"5": "Five", "6": "Six"}}
    )
    single_one: Points = Field(default=100, title="A single 1")
    single_five: Points = Field(default=50, title="A single 5")
    triples: Triples = Field(
        default=(1000, 200, 300, 400, 500, 600),
        title="Three alike",
        json_schema_extra={"parts": [*_BY_FACE]},
    )
    more_of_a_kind: MoreOfAKind = Field(
        default="double",
        title="Four to six alike",
        json_schema_extra={
            "labels": {"double": "Each doubles it", "add": "Each adds a triple", "none": "No combo"},
            "parts": ["Four", "Five", "Six"],
            "part_needs": {"Six": {"dice": 6}},
            "faces": [*_BY_FACE],
            "examples": [[1000, 2000, 3000]],
        },
    )
    straight: Points = Field(
        default=1500, title="Straight", description="1-2-3-4-5-6.", json_schema_extra=_OF_SIX_DICE
    )
    three_pairs: Points = Field(default=1500, title="Three pairs", json_schema_extra=_OF_SIX_DICE)
    quad_pair_is_three_pairs: bool = Field(
        default=True,
        title="Four alike and a pair",
        description="They count as three pairs.",
        json_schema_extra=_OF_SIX_DICE,
    )
    two_triples: Points = Field(default=0, title="Two triples", json_schema_extra=_OF_SIX_DICE)
    full_house: Points = Field(default=0, title="Full house", description="Three alike and a pair.")
    low_straight: Points = Field(default=0, title="Low straight", description="1-2-3-4-5.")
    high_straight: Points = Field(default=0, title="High straight", description="2-3-4-5-6.")
    nothing: Points = Field(
        default=0,
        title="Nothing at all",
        description="All the dice, and none scores.",
        json_schema_extra=_RARE,
    )
    wild: Annotated[int, Field(ge=0, le=6), within(0, 6)] = Field(
        default=0,
        title="Lucky Number",
        description="This face stands for whichever face scores most. 0 is off.",
        json_schema_extra=_RARE,
    )
    add_to_set: bool = Field(
        default=False,
        title="Add to a set",
        description="Later rolls can add to three or more alike.",
        json_schema_extra=_RARE,
    )
    keep_all: bool = Field(
        default=False,
        title="Keep all",
        description="Every die that scores must be kept.",
        json_schema_extra=_RARE,
    )


class BankingKeys(Model):
    target: PositivePoints = Field(default=10_000, title="Target")
    final_round: bool = Field(
        default=True, title="Final round", description="Everybody else gets one more turn."
    )
    win_margin: PositivePoints = Field(
        default=1,
        title="Margin to take the lead",
        description="In the final round.",
        json_schema_extra=_RARE | {"examples": [[SALOON_MARGIN]]},
    )
    final_single_roll: bool = Field(
        default=False,
        title="One last roll",
        description="A turn in the final round is a single roll.",
        json_schema_extra=_RARE,
    )
    opening: Points = Field(default=0, title="Opening", description="The least that a first bank may be.")
    min_bank: Points = Field(default=0, title="Minimum bank", description="The least that any bank may be.")
    hot_dice: Annotated[Literal["may", "must"], one_of("may", "must")] = Field(
        default="may",
        title="Hot dice",
        json_schema_extra={"labels": {"may": "May be banked", "must": "Must be rolled"}},
    )
    third_zilch_penalty: Points = Field(
        default=0, title="Third zilch", description="Lost on a third zilch in a row."
    )
    confirm: bool = Field(
        default=False,
        title="Confirm",
        description="After a combo of three or more dice, you must roll on and score again.",
        json_schema_extra=_RARE,
    )
    exact_finish: bool = Field(
        default=False,
        title="Exact finish",
        description="The target must be hit exactly, and that wins.",
        json_schema_extra=_RARE,
    )
    instant_win: Annotated[tuple[str, ...], BeforeValidator(_read_names_of_alike)] = Field(
        default=(),
        title="Instant win",
        description="Rolling this many alike wins the game at once.",
        json_schema_extra=_RARE | {"pick_rows": [_row_of_alike(count) for count in range(MOST_DICE, 2, -1)]},
    )
    equal_turns: bool = Field(
        default=False,
        title="Equal turns",
        description="The final round ends with the last seat.",
        json_schema_extra=_RARE,
    )
    rounds: Annotated[int, Field(ge=0, le=MOST_ROUNDS), within(0, MOST_ROUNDS)] = Field(
        default=0,
        title="Rounds",
        description="The highest score after this many wins, unless the target is reached sooner. 0 is off.",
        json_schema_extra=_RARE,
    )


class PlainRules(BankingKeys, ScoringKeys, RuleSet):
    """The keys that every game of Zilch has. A whole rule set adds those of the house rules."""
