"""A change to several keys, which is stored only if none that it has read has changed since."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from .key_values import KeyValues
from .schema import R, Row, read, written

T = TypeVar("T")


class Transaction:
    def __init__(self, rows: KeyValues) -> None:
        self.rows = rows
        self.seen: dict[str, str | None] = {}
        self.changes: dict[str, str | None] = {}

    async def get(self, kind: type[R], key: str) -> R | None:
        [text] = await self.rows.get([key])
        self.seen.setdefault(key, text)
        return read(kind, text) if text else None

    def put(self, key: str, row: Row | None) -> None:
        self.changes[key] = None if row is None else written(row)


async def transact(rows: KeyValues, steps: Callable[[Transaction], Awaitable[T]]) -> T:
    """Runs the steps again for as long as another tab gets in first."""
    while True:
        outcome = await steps(transaction := Transaction(rows))
        if not transaction.changes or await rows.swap(transaction.seen, transaction.changes):
            return outcome
