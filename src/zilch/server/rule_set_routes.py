"""Rule sets saved under a name. They are kept here, since a browser forgets when the address changes."""

from typing import Any

from fastapi import APIRouter, Depends

from zilch.core.errors import ZilchError
from zilch.core.model import Payload, Shown
from zilch.core.names import Name
from zilch.games import find_game
from zilch.tables.tokens import device_of

from .callers import TheCaller, TheTables, Token
from .rates import limit_arrivals
from .refusals import REFUSALS

router = APIRouter(prefix="/api/menu/{game}/saved", responses=REFUSALS)

MOST_RULE_SETS = 50


class Named(Payload):
    name: Name


class NamedRules(Named):
    rules: dict[str, Any]


class Saved(Shown):
    token: str


@router.get("")
def list_rule_sets(game: str, tables: TheTables, caller: TheCaller) -> list[NamedRules]:
    if not caller.is_known:
        return []
    saved = tables.store.rule_sets.of(caller.scope, find_game(game).name)
    return [NamedRules(name=name, rules=rules) for name, rules in saved.items()]


@router.post("", dependencies=[Depends(limit_arrivals)])
def save_rule_set(game: str, body: NamedRules, tables: TheTables, token: Token) -> Saved:
    """Replaces this device's rule set of the same name."""
    found = find_game(game)
    rules = found.rules_type.read(body.rules).model_dump(mode="json")
    token = tables.known_token(token)
    if len({*tables.store.rule_sets.of(device_of(token), found.name), body.name}) > MOST_RULE_SETS:
        raise ZilchError(f"A device can save {MOST_RULE_SETS} rule sets; delete one first.")
    tables.store.rule_sets.save(device_of(token), found.name, body.name, rules, tables.now())
    return Saved(token=token)


@router.post("/forget")
def forget_rule_set(game: str, body: Named, tables: TheTables, caller: TheCaller) -> list[NamedRules]:
    if caller.is_known:
        tables.store.rule_sets.forget(caller.scope, find_game(game).name, body.name)
    return list_rule_sets(game, tables, caller)
