"""What the web client needs before a game: bots, presets, the rules editor, and the demonstration."""

import operator
from functools import reduce
from typing import Annotated, Any

from fastapi import APIRouter, Body

from zilch.core.model import Shown
from zilch.core.rule_files import read_rule_file, write_rule_file
from zilch.core.rule_form import FormSection, form_of
from zilch.core.rules import Pitch, Preset
from zilch.core.views import Card
from zilch.games import all_games, find_game, positions
from zilch.strategy.bots import BOTS
from zilch.strategy.coach import desk

from .refusals import REFUSALS

router = APIRouter(prefix="/api/menu", responses=REFUSALS)


class BotView(Shown):
    bot: str
    name: str
    habit: str


class PresetView(Preset, Shown):
    name: str


class GameChoice(Pitch):
    game: str
    preset: str
    fewest: int
    most: int


class Menu(Shown):
    game: str
    takes_teams: bool
    takes_real_dice: bool
    has_coach: bool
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


AnyView: Any = reduce(operator.or_, (game.view_type for game in all_games()))


class DemonstrationStep(Shown):
    caption: str
    view: AnyView


@router.get("")
def list_choices() -> list[GameChoice]:
    return [
        GameChoice(
            game=game.name,
            preset=name,
            fewest=game.player_counts[0],
            most=game.player_counts[-1],
            **dict(preset.pitch),
        )
        for game in all_games()
        for name, preset in game.rules_type.presets.items()
        if preset.pitch
    ]


@router.get("/{game}")
def get_menu(game: str) -> Menu:
    found = find_game(game)
    bots = [BotView(bot=bot, name=one.name, habit=one.habit) for bot, one in BOTS[found.name].items()]
    presets = [PresetView(name=name, **dict(preset)) for name, preset in found.rules_type.presets.items()]
    return Menu(
        game=found.name,
        takes_teams=found.takes_teams,
        takes_real_dice=found.takes_real_dice,
        has_coach=desk.knows(found.name),
        most_players=found.player_counts[-1],
        bots=bots,
        presets=presets,
        form=form_of(found.rules_type),
    )


@router.post("/{game}/rules")
def check_rules(game: str, keys: dict[str, Any]) -> CheckedRules:
    found = find_game(game)
    rules = found.rules_type.read(keys)
    changes = rules.changes()
    return CheckedRules(
        rules=rules.model_dump(mode="json"),
        changes=changes,
        card=found.card(rules),
        toml=write_rule_file(changes),
    )


@router.post("/{game}/rule-file")
def check_rule_file(
    game: str, file: Annotated[bytes, Body(media_type="application/octet-stream")] = b""
) -> CheckedRules:
    return check_rules(game, read_rule_file(file))


@router.get("/{game}/demonstration")
def get_demonstration(game: str) -> list[DemonstrationStep]:
    record, captions = find_game(game).demonstration()
    return [
        DemonstrationStep(caption=caption, view=position.view(record.players[:1]).but(legal=()))
        for position, caption in zip(positions(record), captions, strict=True)
    ]
