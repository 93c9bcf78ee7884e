"""The options that several commands share."""

import json
import os
import sys
from pathlib import Path
from typing import Annotated, Any, TypeVar

from typer import Option

from zilch.core.errors import InvalidRules, ZilchError, printable, quoted, unknown
from zilch.core.files import LARGEST_FILE
from zilch.core.game import Game
from zilch.core.model import Model
from zilch.core.rules import RuleSet, find_name
from zilch.formats.rule_files import read_rule_file, read_setting
from zilch.games import GAMES, all_games, find_game

Rules = TypeVar("Rules", bound=RuleSet)

GameOption = Annotated[
    str | None,
    Option(metavar="NAME", help="zilch, farkle, 10000, bunco, liars-dice, dudo, martinetti or chicago."),
]
RulesOption = Annotated[
    str | None, Option("--rules", metavar="PRESET|FILE", help="A preset, or a TOML or JSON file of rules.")
]
SetOption = Annotated[
    list[str] | None, Option("--set", metavar="KEY=VALUE", help="Change one rule; repeats.")
]
JsonOption = Annotated[bool, Option("--json", help="Print one JSON object.")]


def read_file(name: str) -> bytes:
    """`-` is standard input. Stops just past the size limit, which the reader then reports."""
    try:
        if name == "-":
            return sys.stdin.buffer.read(LARGEST_FILE + 1)
        with Path(name).open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise ZilchError(f"{printable(name)} cannot be read: {error.strerror}.") from None


def chosen_rules(rules_type: type[Rules], source: str | None, settings: list[str] | None) -> Rules:
    return rules_type.read(given_keys(rules_type, source, settings))


def given_keys(
    rules_type: type[RuleSet], source: str | None, settings: list[str] | None
) -> dict[str, object]:
    keys = rules_type.spell_keys(_keys_from(rules_type, source)) if source is not None else {}
    for key, value in map(read_setting, settings or ()):
        keys |= rules_type.spell_keys({key: value})
    return keys


def print_json(value: object) -> None:
    print(json.dumps(value))


def print_result(result: Model, as_json: bool) -> None:
    print(json.dumps(result.model_dump(mode="json")) if as_json else result)


def _keys_from(rules_type: type[RuleSet], source: str) -> dict[str, Any]:
    try:
        return {"preset": rules_type.find_preset(source)}
    except InvalidRules:
        if source != "-" and not {".", "/", "\\"} & set(source) and not os.path.exists(source):  # noqa: PTH110
            if found := _only_preset_called(source):
                raise InvalidRules(
                    f"{quoted(source)} is a preset of another game; play it with --game {found[1]}."
                ) from None
            raise
    return read_rule_file(read_file(source))


def chosen_game(typed: str | None) -> tuple[type[Game], str | None]:
    """With a preset for Farkle, Dudo and the like: games to their players, and presets to the engine."""
    if not typed or find_name(typed, GAMES):
        return find_game(typed or "zilch"), None
    if found := _only_preset_called(typed):
        return found
    own_games = [
        name for game in all_games() for name, preset in game.rules_type.presets.items() if preset.own_game
    ]
    raise ZilchError(unknown("game", typed, [*GAMES, *own_games]))


def _only_preset_called(typed: str) -> tuple[type[Game], str] | None:
    """Nothing for a name that several games use, such as `classic`."""
    found = [
        (game, name)
        for game in all_games()
        for name, preset in game.rules_type.presets.items()
        if find_name(typed, (name, preset.title))
    ]
    return found[0] if len(found) == 1 else None
