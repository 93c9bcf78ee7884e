"""The rules editor's form, generated from the model that validates the rules, and its complaints."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from pydantic import Field, ValidationError

from .dice import Dice
from .errors import InvalidRules, quoted
from .model import Shown, explain
from .points import read_points
from .rules import RuleSet

Needs = dict[str, int]
"""The values that other keys must have for something to apply."""


class FormPick(Shown):
    value: str
    label: str
    dice: Dice


class FormPicks(Shown):
    """A row of things of which any may be picked."""

    title: str
    needs: Needs = Field(default_factory=dict)
    picks: tuple[FormPick, ...]


class FormField(Shown):
    """A switch, a number, a choice, a list of picks, a list of numbers, or a choice that can also be one."""

    key: str
    title: str
    description: str
    is_switch: bool
    choices: dict[str, str]
    """Each value with its label."""
    parts: tuple[str, ...]
    """A label for each number of a list."""
    part_needs: dict[str, Needs]
    """By the part's label."""
    faces: tuple[str, ...]
    """A label for each number, if a part may itself be a list by face."""
    pick_rows: tuple[FormPicks, ...]
    example: tuple[int, ...]
    default: Any
    needs: Needs
    is_rare: bool
    """It stays folded away while it has its default."""


class FormSection(Shown):
    title: str
    fields: tuple[FormField, ...]


class FormProblem(Shown):
    """What is wrong with a filled-in form, in the form's own labels."""

    text: str
    keys: tuple[str, ...]
    """The fields to mark."""
    part: int | None = None
    """Which number of a list, if it is one alone."""
    face: int | None = None
    """Which number of that part, counted from 0, if the part is a list."""


class Difference(Shown):
    """A key that is not as in the preset, in the form's words."""

    title: str
    value: str
    usual: str


@cache
def form_of(rules_type: type[RuleSet]) -> tuple[FormSection, ...]:
    schemas = rules_type.model_json_schema()["properties"]
    return tuple(
        FormSection(
            title=title,
            fields=tuple(_field(key, schemas[key]) for key in keys.model_fields if key != "preset"),
        )
        for title, keys in (rules_type.sections or {"Options": rules_type}).items()
    )


def fields_of(rules_type: type[RuleSet]) -> dict[str, FormField]:
    return {field.key: field for section in form_of(rules_type) for field in section.fields}


def applies(needs: Needs, keys: Mapping[str, object]) -> bool:
    return all(keys[key] == value for key, value in needs.items())


def differences_of(rules: RuleSet) -> tuple[Difference, ...]:
    keys, usual = rules.model_dump(mode="json"), rules.read(rules.preset).model_dump(mode="json")
    found = []
    for key, field in fields_of(type(rules)).items():
        if keys[key] == usual[key]:
            continue
        if field.parts and not field.choices:
            # A plain list of numbers, of which most are usually the same.
            found += [
                Difference(title=f"{field.title}: {part}", value=f"{now:,}", usual=f"{before:,}")
                for part, now, before in zip(field.parts, keys[key], usual[key], strict=True)
                if now != before
            ]
        else:
            value, instead = (_in_words(field, one[key], one) for one in (keys, usual))
            found.append(Difference(title=field.title, value=value, usual=instead))
    return tuple(found)


def problems_with(rules_type: type[RuleSet], keys: Mapping[str, object]) -> tuple[FormProblem, ...]:
    """One for each wrong value, in the form's order; or else why the values make no game together."""
    fields = fields_of(rules_type)
    try:
        given = rules_type.over_preset(keys)
        rules_type.model_validate(given).check_playable()
    except ValidationError as error:
        wrong = error.errors()
        return tuple(
            problem
            for key, field in fields.items()
            if (first := next((one for one in wrong if one["loc"][0] == key), None))
            for problem in list(_wrong_numbers(field, given.get(key))) or [_wrong_value(field, first)]
        )
    except InvalidRules as error:
        text = str(error)
        for key in error.keys:
            text = _in_labels(text, fields[key])
        return (FormProblem(text=text, keys=error.keys),)
    return ()


def _wrong_value(field: FormField, problem: Mapping[str, Any]) -> FormProblem:
    return FormProblem(text=explain({**problem, "loc": ()}, quoted(field.title)), keys=(field.key,))


def _wrong_numbers(field: FormField, value: object) -> Iterator[FormProblem]:
    """In a list of points. The model stops at the first, and need not say where it is."""
    if not isinstance(value, list):
        return
    for part, (name, numbers) in enumerate(zip(field.parts, value, strict=False)):
        label = f"{field.title}: {name}"
        cells: list[tuple[int | None, str, object]] = [(None, label, numbers)]
        if field.faces and isinstance(numbers, list):
            by_face = enumerate(zip(field.faces, numbers, strict=False))
            cells = [(face, f"{label} {plural}", number) for face, (plural, number) in by_face]
        for face, label, number in cells:
            try:
                read_points(number)
            except ValueError as error:
                yield FormProblem(text=f"{quoted(label)} {error}.", keys=(field.key,), part=part, face=face)


def _labels(field: FormField) -> dict[str, str]:
    return field.choices | {pick.value: pick.label for row in field.pick_rows for pick in row.picks}


def _in_labels(text: str, field: FormField) -> str:
    for name, label in {field.key: field.title, **_labels(field)}.items():
        text = text.replace(quoted(name), quoted(label))
    return text


def _in_words(field: FormField, value: Any, keys: Mapping[str, object]) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if not isinstance(value, list):
        return _labels(field).get(str(value)) or (f"{value:,}" if value else "None")
    if field.pick_rows:
        return ", ".join(_labels(field)[pick] for pick in value) or "None"
    if any(isinstance(part, list) for part in value):
        return "By face, as on the card"
    parts = zip(field.parts, value, strict=True)
    return " · ".join(
        f"{number:,}" for part, number in parts if applies(field.part_needs.get(part, {}), keys)
    )


def _field(key: str, schema: dict[str, Any]) -> FormField:
    values = [value for form in schema.get("anyOf", [schema]) for value in form.get("enum", ())]
    return FormField(
        key=key,
        title=schema["title"],
        description=schema.get("description", ""),
        is_switch=schema.get("type") == "boolean",
        choices={str(value): str(value) for value in values} | schema.get("labels", {}),
        parts=schema.get("parts", ()),
        part_needs=schema.get("part_needs", {}),
        faces=schema.get("faces", ()),
        pick_rows=schema.get("pick_rows", ()),
        default=schema["default"],
        needs=schema.get("needs", {}),
        is_rare=schema.get("rare", False),
        example=schema.get("examples", [()])[0],
    )
