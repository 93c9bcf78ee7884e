"""The scoring and banking keys. Titles and descriptions are what players read."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from zilch.core.model import Model
from zilch.core.points import Points, PositivePoints, read_points, within
from zilch.core.rules import find_name, one_of


def _read_triples(value: object) -> object:
    if not isinstance(value, list | tuple) or len(value) != 6:
        raise ValueError("should be a list of six values, for three 1s up to three 6s")
    return value


def _read_more_of_a_kind(value: object) -> object:
    if isinstance(value, list | tuple) and len(value) == 3:
        return [read_points(points) for points in value]
    found = "none" if value in (False, 0) else find_name(value, ("double", "add", "none"))
    if found is None:
        raise ValueError('should be "double", "add", "none" or a list of three values')
    return found


Triples = Annotated[tuple[Points, Points, Points, Points, Points, Points], BeforeValidator(_read_triples)]
MoreOfAKind = Annotated[
    Literal["double", "add", "none"] | tuple[Points, Points, Points], BeforeValidator(_read_more_of_a_kind)
]


class ScoringKeys(Model):
    single_one: Points = Field(default=100, title="A single 1")
    single_five: Points = Field(default=50, title="A single 5")
    triples: Triples = Field(
        default=(1000, 200, 300, 400, 500, 600),
        title="Three alike",
        json_schema_extra={"parts": ["1s", "2s", "3s", "4s", "5s", "6s"]},
    )
    more_of_a_kind: MoreOfAKind = Field(
        default="double",
        title="Four to six alike",
        json_schema_extra={
            "labels": {"double": "Each doubles it", "add": "Each adds a triple", "none": "No combo"},
            "parts": ["Four", "Five", "Six"],
            "examples": [[1000, 2000, 3000]],
        },
    )
    straight: Points = Field(default=1500, title="Straight", description="1-2-3-4-5-6.")
    three_pairs: Points = Field(default=1500, title="Three pairs")
    quad_pair_is_three_pairs: bool = Field(
        default=True, title="Four alike and a pair", description="They count as three pairs."
    )
    two_triples: Points = Field(default=0, title="Two triples")
    full_house: Points = Field(default=0, title="Full house", description="Three alike and a pair.")
    low_straight: Points = Field(default=0, title="Low straight", description="1-2-3-4-5.")
    high_straight: Points = Field(default=0, title="High straight", description="2-3-4-5-6.")
    nothing: Points = Field(default=0, title="Nothing at all", description="Six dice of which none scores.")
    wild: Annotated[int, Field(ge=0, le=6), within(0, 6)] = Field(
        default=0,
        title="Lucky Number",
        description="This face stands for whichever face scores most. 0 is off.",
    )


class BankingKeys(Model):
    target: PositivePoints = Field(default=10_000, title="Target")
    final_round: bool = Field(
        default=True, title="Final round", description="Everybody else gets one more turn."
    )
    win_margin: PositivePoints = Field(
        default=1, title="Margin to take the lead", description="In the final round."
    )
    final_single_roll: bool = Field(
        default=False, title="One last roll", description="A turn in the final round is a single roll."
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
