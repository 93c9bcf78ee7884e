"""Sorted keys with text values, which is all that the pocket edition asks of a browser's storage."""

from collections.abc import Mapping, Sequence
from typing import Protocol

Values = Mapping[str, str | None]
"""None stands for a key that is not there."""

_AFTER_EVERY_KEY = "\uffff"


class KeyValues(Protocol):
    """Each call is one transaction, and can raise StorageError."""

    async def get(self, keys: Sequence[str]) -> Sequence[str | None]: ...

    async def between(self, first: str, last: str) -> dict[str, str]:
        """In the keys' order, and with both ends."""

    async def swap(self, expected: Values, changes: Values) -> bool:
        """Stores the changes for good if the expected values are still there, and says whether they were."""


async def starting_with(rows: KeyValues, start: str) -> dict[str, str]:
    return await rows.between(start, start + _AFTER_EVERY_KEY)


class InMemory:
    def __init__(self, rows: Mapping[str, str] | None = None) -> None:
        self._rows = dict(rows or {})

    async def get(self, keys: Sequence[str]) -> Sequence[str | None]:
        return [self._rows.get(key) for key in keys]

    async def between(self, first: str, last: str) -> dict[str, str]:
        return dict(sorted(row for row in self._rows.items() if first <= row[0] <= last))

    async def swap(self, expected: Values, changes: Values) -> bool:
        if any(self._rows.get(key) != value for key, value in expected.items()):
            return False
        for key, value in changes.items():
            if value is None:
                self._rows.pop(key, None)
            else:
                self._rows[key] = value
        return True
