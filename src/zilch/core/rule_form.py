"""The rules editor's form, generated from the model that validates the rules."""

from typing import Any

from .model import Shown
from .rules import RuleSet


class FormField(Shown):
    """A switch, a number, a choice, a list of numbers, or a choice that can also be such a list."""

    key: str
    title: str
    description: str
    is_switch: bool
    choices: dict[str, str]
    """Each value with its label."""
    parts: tuple[str, ...]
    """A label for each number of a list."""
    example: tuple[int, ...]


class FormSection(Shown):
    title: str
    fields: tuple[FormField, ...]


def form_of(rules_type: type[RuleSet]) -> tuple[FormSection, ...]:
    schemas = rules_type.model_json_schema()["properties"]
    return tuple(
        FormSection(
            title=title,
            fields=tuple(_field(key, schemas[key]) for key in keys.model_fields if key != "preset"),
        )
        for title, keys in (rules_type.sections or {"Options": rules_type}).items()
    )


def _field(key: str, schema: dict[str, Any]) -> FormField:
    values = [value for form in schema.get("anyOf", [schema]) for value in form.get("enum", ())]
    return FormField(
        key=key,
        title=schema["title"],
        description=schema.get("description", ""),
        is_switch=schema.get("type") == "boolean",
        choices={value: schema.get("labels", {}).get(value, value) for value in values},
        parts=schema.get("parts", ()),
        example=schema.get("examples", [()])[0],
    )
