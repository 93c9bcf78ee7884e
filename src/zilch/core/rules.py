"""What the rule sets of all games share: presets, and keys read as people type them."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Self

from pydantic import BeforeValidator, Field, ValidationError

from .errors import InvalidRules, quoted, unknown
from .model import Model, Shown, explain_first
from .names import listed


def find_name(typed: object, names: Iterable[str]) -> str | None:
    """The name that was meant, whatever the letter case, spaces, hyphens or underscores."""

    def bare(text: object) -> str:
        return re.sub(r"[\s_,.'’-]", "", str(text)).casefold()

    return next((name for name in names if bare(name) == bare(typed)), None)


def one_of(*choices: str, off: str | None = None) -> BeforeValidator:
    """Reads a choice in any spelling. `off` is the choice that `false` stands for."""

    def check(value: object) -> str:
        found = off if value is False else find_name(value, choices)
        if found is None:
            raise ValueError(f"should be {listed(map(quoted, choices), 'or')}, not {quoted(value)}")
        return found

    return BeforeValidator(check)


class Pitch(Shown):
    """What the game menu says, to help a group choose."""

    title: str
    idea: str
    length: str
    luck: str
    """How much is luck, and how much skill."""
    suits: str


class Preset(Model):
    """A named rule set, as its changes from the defaults."""

    title: str
    blurb: str
    changes: dict[str, Any]
    own_game: bool = False
    """It stands in the game menu under its own name."""
    is_rare: bool = False
    """The list of presets keeps it folded away."""
    pitch: Pitch | None = None
    proposes_teams: bool = False
    wild_targets: dict[int, int] = Field(default_factory=dict)
    """The target that set-up proposes in place of the usual one, when one of these faces is made wild."""


class RuleSet(Model):
    """A preset plus changed keys. Each game adds its keys as fields."""

    presets: ClassVar[Mapping[str, Preset]]
    sections: ClassVar[Mapping[str, type[Model]]] = {}
    """The keys by heading, for the rules editor, if they are too many for one list."""

    preset: str = "classic"

    @classmethod
    def read(cls, given: "RulesLike" = None) -> Self:
        """From a preset's name, or from keys and values with `preset` among them."""
        if isinstance(given, cls):
            return given
        if not isinstance(given, str | Mapping | RuleSet | None):
            raise InvalidRules(f"Rules are a preset's name, or keys and their values, not {quoted(given)}.")
        keys = cls.over_preset({"preset": given} if isinstance(given, str) else dict(given or {}))
        try:
            rules = cls.model_validate(keys)
        except ValidationError as error:
            raise InvalidRules(explain_first(error, cls, "The rule set")) from None
        rules.check_playable()
        return rules

    @classmethod
    def over_preset(cls, given: Mapping[str, object]) -> dict[str, object]:
        """The keys of the preset that is named, with the given ones laid over them. No value is read yet."""
        keys = cls.spell_keys(given)
        preset = cls.find_preset(keys.get("preset", "classic"))
        return {**cls.presets[preset].changes, **keys, "preset": preset}

    @classmethod
    def spell_keys(cls, given: Mapping[str, object]) -> dict[str, object]:
        keys: dict[str, object] = {}
        for typed, value in given.items():
            key = typed if typed in cls.model_fields else find_name(typed, cls.model_fields)
            if key is None:
                raise InvalidRules(unknown("rule", typed, cls.model_fields, listed_by="zilch rules"))
            if keys.setdefault(key, value) != value:
                raise InvalidRules(f"The rule {quoted(key)} is given two different values.")
        return keys

    @classmethod
    def find_preset(cls, typed: object) -> str:
        titles = {preset.title: name for name, preset in cls.presets.items()}
        found = find_name(typed, [*cls.presets, *titles])
        if found is None:
            raise InvalidRules(unknown("preset", typed, cls.presets))
        return titles.get(found, found)

    def changes(self) -> dict[str, Any]:
        """The preset, and the keys that differ from it."""
        usual = self.read(self.preset).model_dump(mode="json")
        keys = self.model_dump(mode="json")
        return {key: value for key, value in keys.items() if key == "preset" or value != usual[key]}

    def check_playable(self) -> None:
        """Raises InvalidRules if these keys, each fine alone, make no game together."""


RulesLike = RuleSet | Mapping[str, object] | str | None
