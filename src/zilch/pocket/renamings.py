"""Changes of name on keys and values."""

from zilch.tables.rows import Renaming

from .key_values import KeyValues, starting_with
from .schema import read, written


class KeyValueRenamings:
    def __init__(self, rows: KeyValues) -> None:
        self._rows = rows

    async def of(self, device: str | None) -> list[Renaming]:
        stored = await starting_with(self._rows, _key(device, ""))
        return sorted((read(Renaming, text) for text in stored.values()), key=lambda one: one.at)

    async def add(self, device: str | None, renaming: Renaming) -> None:
        await self._rows.swap({}, {_key(device, renaming.id): written(renaming)})

    async def remove(self, device: str | None, renaming_id: str) -> None:
        await self._rows.swap({}, {_key(device, renaming_id): None})


def _key(device: str | None, renaming_id: str) -> str:
    return f"renaming/{device or ''}/{renaming_id}"
