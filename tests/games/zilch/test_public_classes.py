"""What programs may do with the library's classes, whether a value was constructed or came from a game."""

import copy
import json
import pickle

import pytest
from pydantic import BaseModel, TypeAdapter, ValidationError, create_model

import zilch

MOVES = [
    {"by": "Ada", "do": "roll", "dice": [1, 1, 5, 2, 3, 4]},
    {"by": "Ada", "do": "keep", "dice": [1]},
    {"by": "Ada", "do": "roll", "dice": [1, 5, 5, 2, 3]},
]
RECORD = {"rules": {"preset": "cutthroat"}, "players": ["Ada", "Bo"], "moves": MOVES}


def view():
    return zilch.replay(RECORD).view(["Ada"])


def advice():
    option = {"keep": [1], "then": "roll", "win": 0.5, "label": "Keep a 1", "stake": 100, "zilch_chance": 0.1}
    return zilch.Advice(exact=True, options=[option], why="It is early.", doubt="")


# Each use gets a new value, of which nothing has been read.
VALUES = {
    "view": view,
    "choice": lambda: view().choices[0],
    "house rule": lambda: view().house[2],
    "offer": lambda: view().house[2].offers[0],
    "side": lambda: view().sides[0],
    "roll": lambda: view().roll,
    "die": lambda: view().roll.dice[0],
    "kept": lambda: view().kept[0],
    "terms": lambda: view().terms,
    "news": lambda: view().news[0],
    "hero": lambda: view().hero,
    "move": lambda: view().legal[0],
    "rules": lambda: view().rules,
    "result": lambda: zilch.replay(RECORD).result,
    "record": lambda: zilch.Record.read(RECORD),
    "advice": advice,
}


@pytest.fixture(params=VALUES.values(), ids=VALUES)
def make(request):
    return request.param


def constructed(make):
    """The same value from its class's own constructor, given each field as it is read."""
    value = make()
    return type(value)(**{field: getattr(value, field) for field in type(value).model_fields})


@pytest.mark.parametrize(
    "use",
    [
        repr,
        str,
        dict,
        vars,
        lambda value: value.model_dump(),
        lambda value: value.model_dump_json(),
        lambda value: value.model_json_schema(),
        lambda value: TypeAdapter(list[type(value)]).dump_json([value]),
        lambda value: create_model("Own", held=type(value))(held=value).model_dump_json(),
        lambda value: create_model("Own", held=object)(held=value).model_dump_json(),
    ],
)
def test_it_reads_like_a_constructed_one(make, use):
    assert use(make()) == use(constructed(make))


@pytest.mark.parametrize(
    "again",
    [
        lambda value: value,
        copy.copy,
        copy.deepcopy,
        lambda value: pickle.loads(pickle.dumps(value)),
        lambda value: value.model_copy(deep=True),
        lambda value: type(value).model_validate(value.model_dump()),
        lambda value: type(value).model_validate_json(value.model_dump_json()),
    ],
)
def test_its_copies_are_equal_to_it(make, again):
    assert again(make()) == constructed(make)
    assert constructed(make) == again(make())


def test_it_is_a_frozen_model_that_validates(make):
    value = make()
    field = next(iter(type(value).model_fields))
    assert isinstance(value, BaseModel)
    with pytest.raises(ValidationError):
        setattr(value, field, None)
    with pytest.raises(ValidationError):
        type(value)(**{**dict(value), field: object()})


def test_a_view_is_of_the_public_classes():
    assert type(view()) is zilch.ZilchView
    assert isinstance(view(), zilch.Result)
    assert type(view().choices[0]) is zilch.Choice
    assert type(view().rules) is zilch.Rules


def test_a_changed_copy_of_a_view_differs_in_that_field_alone():
    changed = view().model_copy(update={"stake": 7})
    assert changed != view()
    assert dict(changed) == {**dict(view()), "stake": 7}


def test_a_view_gives_each_field_in_its_json_form():
    whole = json.loads(view().model_dump_json())
    assert {field: view()[field] for field in whole} == whole
    with pytest.raises(KeyError):
        view()["model_dump"]
