"""What the web client needs before a game: bots, the card of a rule set, and the demonstration."""

from typing import Any

from fastapi import APIRouter
from pydantic import SerializeAsAny

from zilch.core.model import Shown
from zilch.core.views import Card, View
from zilch.games import find_game, positions
from zilch.strategy.bots import BOTS

router = APIRouter(prefix="/api/menu/{game}")


class BotView(Shown):
    bot: str
    name: str
    habit: str


class Menu(Shown):
    most_players: int
    bots: list[BotView]


class DemonstrationStep(Shown):
    caption: str
    view: SerializeAsAny[View]


@router.get("")
def get_menu(game: str) -> Menu:
    found = find_game(game)
    bots = [BotView(bot=bot, name=one.name, habit=one.habit) for bot, one in BOTS[found.name].items()]
    return Menu(most_players=found.player_counts[-1], bots=bots)


@router.post("/card")
def get_card(game: str, rules: dict[str, Any]) -> Card:
    """The scoring card of these rules."""
    found = find_game(game)
    return found.card(found.rules_type.read(rules))


@router.get("/demonstration")
def get_demonstration(game: str) -> list[DemonstrationStep]:
    record, captions = find_game(game).demonstration()
    return [
        DemonstrationStep(caption=caption, view=position.view(()))
        for position, caption in zip(positions(record), captions, strict=True)
    ]
