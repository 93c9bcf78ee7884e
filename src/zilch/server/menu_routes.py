"""What the web client needs before a game: bots, presets, the rules editor, and the demonstration."""

from typing import Annotated, Any

from fastapi import APIRouter, Body
from pydantic import SerializeAsAny

from zilch.core.model import Shown
from zilch.core.rule_files import read_rule_file, write_rule_file
from zilch.core.rule_form import FormSection, form_of
from zilch.core.rules import Preset
from zilch.core.views import Card, View
from zilch.games import find_game, positions
from zilch.strategy.bots import BOTS

router = APIRouter(prefix="/api/menu/{game}")


class BotView(Shown):
    bot: str
    name: str
    habit: str


class PresetView(Preset, Shown):
    name: str


class Menu(Shown):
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


class DemonstrationStep(Shown):
    caption: str
    view: SerializeAsAny[View]


@router.get("")
def get_menu(game: str) -> Menu:
    found = find_game(game)
    bots = [BotView(bot=bot, name=one.name, habit=one.habit) for bot, one in BOTS[found.name].items()]
    presets = [PresetView(name=name, **dict(preset)) for name, preset in found.rules_type.presets.items()]
    return Menu(
        most_players=found.player_counts[-1], bots=bots, presets=presets, form=form_of(found.rules_type)
    )


@router.post("/rules")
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


@router.post("/rule-file")
def check_rule_file(
    game: str, file: Annotated[bytes, Body(media_type="application/octet-stream")] = b""
) -> CheckedRules:
    return check_rules(game, read_rule_file(file))


@router.get("/demonstration")
def get_demonstration(game: str) -> list[DemonstrationStep]:
    record, captions = find_game(game).demonstration()
    return [
        DemonstrationStep(caption=caption, view=position.view(()))
        for position, caption in zip(positions(record), captions, strict=True)
    ]
