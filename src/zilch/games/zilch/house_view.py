"""The house rules in force, as their controls show them."""

from typing import Any

from zilch.core.model import Shown
from zilch.core.moves import Move

from . import referee
from .action import Action
from .choices import ways_on
from .house_rule import HouseRule, Offer
from .state import State


class HouseView(Shown):
    key: str
    title: str
    do: str | None
    """The rule's own move, if it has one."""
    note: str
    status: str
    offers: tuple[Offer, ...]
    """These seats' moves under the rule. While a keep is due, that includes those that could follow it."""
    unavailable: str
    """Why there are no offers."""


def house_views(state: State, players: tuple[str, ...]) -> tuple[HouseView, ...]:
    if not state.house_rules:
        return ()
    ways = ways_on(state) if set(players) & set(state.side.rotation) else []
    after_each_hand = list({len(after.turn.hand): after for _, after in ways}.values())
    views = []
    for rule in state.house_rules:
        offers, unavailable = _offers(rule, state, players, after_each_hand)
        status = "" if state.over else rule.status(state)
        views.append(
            HouseView(
                key=rule.key,
                title=rule.title,
                do=rule.do if isinstance(rule, Action) else None,
                note=rule.note(state.rules),
                status=status,
                offers=offers,
                unavailable=unavailable,
            )
        )
    return tuple(views)


def _offers(
    rule: HouseRule[Any], state: State, players: tuple[str, ...], after_keeps: list[State]
) -> tuple[tuple[Offer, ...], str]:
    if not isinstance(rule, Action):
        return (), ""
    positions = after_keeps if rule.who == "on turn" and after_keeps else [state]
    offers = tuple(rule.offer(at, move) for at in positions for move in referee.moves_of(at, rule, players))
    if offers or not players:
        return offers, ""
    # Ask as the seat that comes nearest to being allowed.
    player = max(players, key=lambda name: (name in state.opponents) == (rule.who == "opponent"))
    return (), referee.refusal(positions[0], Move(by=player, do=rule.do)) or ""
