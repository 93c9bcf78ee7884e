"""Rule sets that people have saved under a name."""

from typing import Any

from sqlalchemy import Engine, delete, insert, select

from .database import transaction
from .schema import devices, rule_sets


class RuleSets:
    """A `device` of None stands for all devices."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def of(self, device: str | None, game: str) -> dict[str, dict[str, Any]]:
        """By name. Of two with one name, the newer."""
        query = select(rule_sets.c.name, rule_sets.c.rules).where(rule_sets.c.game == game)
        if device is not None:
            query = query.where(rule_sets.c.device_id == device)
        with transaction(self._engine) as db:
            return {name: rules for name, rules in db.execute(query.order_by(rule_sets.c.saved_at))}  # noqa: C416

    def save(self, device: str, game: str, name: str, rules: dict[str, Any], now: float) -> None:
        key = {"device_id": device, "game": game, "name": name}
        with transaction(self._engine, writes=True) as db:
            db.execute(select(devices.c.id).where(devices.c.id == device).with_for_update(key_share=True))
            db.execute(delete(rule_sets).filter_by(**key))
            db.execute(insert(rule_sets).values(**key, rules=rules, saved_at=now))

    def forget(self, device: str | None, game: str, name: str) -> None:
        whose = {} if device is None else {"device_id": device}
        with transaction(self._engine, writes=True) as db:
            db.execute(delete(rule_sets).filter_by(game=game, name=name, **whose))
