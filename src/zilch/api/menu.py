"""What the web client needs before a game: bots, presets, the rules editor, and the demonstration."""

import operator
from functools import cache, reduce
from typing import Any

from zilch.core.model import Shown
from zilch.core.questions import GameWithQuestions
from zilch.core.rule_form import FormProblem, FormSection, form_of, problems_with
from zilch.core.rules import Pitch, Preset, RuleSet
from zilch.core.views import Card
from zilch.formats.rule_files import read_rule_file, write_rule_file
from zilch.games import all_games, find_game, positions
from zilch.strategy.bots import BOTS
from zilch.strategy.coach import desk

from .route import Routes

routes = Routes()


class BotView(Shown):
    bot: str
    name: str
    habit: str


class PresetView(Preset, Shown):
    name: str
    keys: dict[str, Any]
    """Every key."""


class GameChoice(Pitch):
    game: str
    preset: str
    fewest: int
    most: int
    takes_teams: bool
    takes_real_dice: bool
    presets: list[PresetView]
    """Its own, and those that are variations of it."""


class Menu(Shown):
    game: str
    takes_teams: bool
    takes_real_dice: bool
    takes_head_start: bool
    has_coach: bool
    has_questions: bool
    most_players: int
    bots: list[BotView]
    presets: list[PresetView]
    form: tuple[FormSection, ...]


class CheckedRules(Shown):
    rules: dict[str, Any]
    """Every key."""
    changes: dict[str, Any]
    """The preset, and the keys that differ from it."""
    card: Card
    toml: str


class CheckedForm(Shown):
    checked: CheckedRules | None
    """Unless there are problems."""
    problems: tuple[FormProblem, ...]


AnyView: Any = reduce(operator.or_, (game.view_type for game in all_games()))


class DemonstrationStep(Shown):
    caption: str
    view: AnyView


@routes.add("GET", "/menu")
def list_choices() -> list[GameChoice]:
    return [
        GameChoice(
            game=game.name,
            preset=name,
            fewest=game.player_counts[0],
            most=game.player_counts[-1],
            takes_teams=game.takes_teams,
            takes_real_dice=game.takes_real_dice,
            presets=[
                one
                for one in _presets_of(game.rules_type)
                if one.name == name or not (preset.own_game or one.pitch)
            ],
            **dict(preset.pitch),
        )
        for game in all_games()
        for name, preset in game.rules_type.presets.items()
        if preset.pitch
    ]


@routes.add("GET", "/menu/{game}")
def get_menu(game: str) -> Menu:
    found = find_game(game)
    bots = [BotView(bot=bot, name=one.name, habit=one.habit) for bot, one in BOTS[found.name].items()]
    return Menu(
        game=found.name,
        takes_teams=found.takes_teams,
        takes_head_start=found.takes_head_start,
        takes_real_dice=found.takes_real_dice,
        has_coach=desk.knows(found.name),
        has_questions=issubclass(found, GameWithQuestions),
        most_players=found.player_counts[-1],
        bots=bots,
        presets=_presets_of(found.rules_type),
        form=form_of(found.rules_type),
    )


@routes.add("POST", "/menu/{game}/rules")
def check_rules(game: str, body: dict[str, Any]) -> CheckedRules:
    found = find_game(game)
    rules = found.rules_type.read(body)
    changes = rules.changes()
    return CheckedRules(
        rules=rules.model_dump(mode="json"),
        changes=changes,
        card=found.card(rules),
        toml=write_rule_file(changes),
    )


@routes.add("POST", "/menu/{game}/form")
def check_form(game: str, body: dict[str, Any]) -> CheckedForm:
    problems = problems_with(find_game(game).rules_type, body)
    return CheckedForm(checked=None if problems else check_rules(game, body), problems=problems)


@routes.add("POST", "/menu/{game}/rule-file")
def check_rule_file(game: str, file: bytes) -> CheckedRules:
    return check_rules(game, read_rule_file(file))


@routes.add("GET", "/menu/{game}/demonstration")
def get_demonstration(game: str, preset: str = "classic") -> list[DemonstrationStep]:
    found = find_game(game)
    record, captions = found.demonstration(found.rules_type.find_preset(preset))
    return [
        DemonstrationStep(caption=caption, view=position.view(record.players[:1]).but(legal=()))
        for position, caption in zip(positions(record), captions, strict=True)
    ]


@cache
def _presets_of(rules_type: type[RuleSet]) -> list[PresetView]:
    return [
        PresetView(name=name, keys=rules_type.read(name).model_dump(mode="json"), **dict(preset))
        for name, preset in rules_type.presets.items()
    ]
