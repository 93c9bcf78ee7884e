"""Saved rule sets on keys and values."""

from zilch.tables.state.log import Json

from .key_values import KeyValues, starting_with
from .schema import RuleSetRow, read, written


class KeyValueRuleSets:
    def __init__(self, rows: KeyValues) -> None:
        self._rows = rows

    async def of(self, device: str | None, game: str) -> dict[str, Json]:
        # Of those with one name, the last stays.
        saved = sorted(await self._saved(device, game), key=lambda one: (one.by_owner, one.saved_at))
        return {one.name: one.rules for one in saved}

    async def save(
        self, device: str, game: str, name: str, rules: Json, now: float, by_owner: bool = False
    ) -> None:
        row = RuleSetRow(device, game, name, rules, now, by_owner)
        await self._rows.swap({}, {row.key: written(row), f"device/{device}": "{}"})

    async def forget(self, device: str | None, game: str, name: str) -> None:
        named = [one for one in await self._saved(device, game) if one.name == name]
        going = [one for one in named if one.by_owner] or named
        await self._rows.swap({}, dict.fromkeys(one.key for one in going))

    async def _saved(self, device: str | None, game: str) -> list[RuleSetRow]:
        rows = (
            read(RuleSetRow, text) for text in (await starting_with(self._rows, f"rules/{game}/")).values()
        )
        return [row for row in rows if device in (None, row.device)]
