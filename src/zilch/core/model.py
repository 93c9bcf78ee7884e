"""The base of every validated value, and Pydantic's complaints as plain sentences."""

from collections.abc import Mapping
from typing import Annotated, Any, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from .errors import ZilchError, printable, quoted, unknown

T = TypeVar("T")
Few = Annotated[tuple[T, ...], Field(max_length=1000, fail_fast=True)]
"""For a list in a file, where a complaint about each of a million items would fill the memory."""


class Model(BaseModel):
    # Building a validator only when it is first used keeps `zilch score` quick.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def but(self, **changes: Any) -> Self:
        """A copy with these changes, which are not validated."""
        return self.model_copy(update=changes)


class Payload(Model):
    """A request's body, which FastAPI needs built when its route is made."""

    model_config = ConfigDict(defer_build=False)


class Shown(Model):
    """A value that only goes out, so its schema promises the fields that have defaults too."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=True)


_SHOULD_BE = {
    "dict_type": "a set of keys and values",
    "model_type": "a set of keys and values",
    "model_attributes_type": "a set of keys and values",
    "list_type": "a list",
    "tuple_type": "a list",
    "string_type": "text",
    "string_unicode": "plain text",
    "string_pattern_mismatch": "plain text of the usual form",
    "int_type": "a whole number",
    "bool_type": "true or false",
    "bool_parsing": "true or false",
}


def explain(problem: Mapping[str, Any], subject: str) -> str:
    """One of Pydantic's error entries as a sentence. `subject` names the whole value."""
    field = next((part for part in reversed(problem["loc"]) if isinstance(part, str)), None)
    name = subject if field is None else quoted(field)
    cause = problem.get("ctx", {}).get("error")
    if isinstance(cause, ZilchError):
        return str(cause)
    if cause is not None and problem["type"] == "value_error":
        return f"{name} {cause}."
    if problem["type"].startswith("union_tag"):
        return f'{name} should have a "do" that this route knows.'
    if problem["type"] == "missing":
        return f"{name} is missing."
    if problem["type"] == "extra_forbidden":
        return f"{subject} has no field called {name}."
    if problem["type"] in ("too_short", "too_long"):
        limit = problem["ctx"].get("min_length") or problem["ctx"]["max_length"]
        return f"{name} should hold {'at least' if problem['type'] == 'too_short' else 'at most'} {limit}."
    if problem["type"] in _SHOULD_BE:
        name = f"Each of {name}" if problem["loc"] and isinstance(problem["loc"][-1], int) else name
        return f"{name} should be {_SHOULD_BE[problem['type']]}."
    if problem["msg"].startswith("Input should"):
        return f"{name} {problem['msg'].removeprefix('Input ')}."
    return f"{name} is wrong: {printable(problem['msg'][:1].lower() + problem['msg'][1:])}."


def explain_first(error: ValidationError, model: type[BaseModel], subject: str) -> str:
    """The most useful of a model's complaints: a misspelt key explains a missing one."""
    problems = error.errors()
    for problem in problems:
        if problem["type"] == "extra_forbidden" and len(problem["loc"]) == 1:
            return unknown("key", problem["loc"][0], model.model_fields)
    return explain(problems[0], subject)
