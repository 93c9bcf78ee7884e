"""Rule sets saved under a name. The store keeps them, since a browser forgets when the address changes."""

from typing import Any

from zilch.core.errors import ZilchError
from zilch.core.model import Payload, Shown
from zilch.core.names import Name
from zilch.games import find_game

from .route import Routes, Visitor

MOST_RULE_SETS = 50

routes = Routes()


class Named(Payload):
    name: Name


class NamedRules(Named):
    rules: dict[str, Any]


class Saved(Shown):
    token: str


@routes.add("GET", "/menu/{game}/saved")
async def list_rule_sets(visitor: Visitor, game: str) -> list[NamedRules]:
    caller, stored = visitor.caller, visitor.tables.store.rule_sets
    saved = await stored.of(caller.scope, find_game(game).name) if caller.is_known else {}
    return [NamedRules(name=name, rules=rules) for name, rules in saved.items()]


@routes.add("POST", "/menu/{game}/saved", allowance="arrivals")
async def save_rule_set(visitor: Visitor, game: str, body: NamedRules) -> Saved:
    """It replaces this device's rule set of the same name."""
    tables, kind, (token, caller) = visitor.tables, find_game(game), await visitor.arrival.identify()
    device, stored = caller.device or "", tables.store.rule_sets
    rules = await tables.worker.run(lambda: kind.rules_type.read(body.rules).model_dump(mode="json"))
    if len({*await stored.of(device, kind.name), body.name}) > MOST_RULE_SETS:
        raise ZilchError(f"A device can save {MOST_RULE_SETS} rule sets; delete one first.")
    await stored.save(device, kind.name, body.name, rules, tables.now(), visitor.caller.is_owner)
    return Saved(token=token)


@routes.add("POST", "/menu/{game}/saved/forget")
async def forget_rule_set(visitor: Visitor, game: str, body: Named) -> list[NamedRules]:
    """Answers with those that are left."""
    if await list_rule_sets(visitor, game):
        await visitor.tables.store.rule_sets.forget(visitor.caller.scope, find_game(game).name, body.name)
    return await list_rule_sets(visitor, game)
