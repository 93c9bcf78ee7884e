"""Joining the tables to the browser's worker, which hands in its storage, its downloads and its page."""

import json
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Protocol, TypeVar

from pyodide.ffi import JsException

from zilch.core.errors import StorageError
from zilch.games.zilch.rule_set import Rules
from zilch.strategy.coach import desk
from zilch.strategy.solver.presets import nearest_first
from zilch.tables.state.table import Table

from .app import Pocket
from .coach import Coach
from .key_values import Values

T = TypeVar("T")


class Host(Protocol):
    """As in `web/src/pocket/worker.ts`. Lists and mappings cross as JSON."""

    def get(self, keys: str) -> Awaitable[str]: ...
    def between(self, first: str, last: str) -> Awaitable[str]: ...
    def swap(self, expected: str, changes: str) -> Awaitable[bool]: ...
    def table(self, name: str) -> Awaitable[Any]: ...
    def numpy(self) -> Awaitable[None]: ...
    def fetchAhead(self, name: str) -> None: ...  # noqa: N802
    def show(self, view: str) -> None: ...


class InBrowser:
    """`KeyValues` in IndexedDB."""

    def __init__(self, host: Host) -> None:
        self._host = host

    async def get(self, keys: Sequence[str]) -> Sequence[str | None]:
        return list(json.loads(await _or_raise(StorageError, self._host.get(json.dumps(keys)))))

    async def between(self, first: str, last: str) -> dict[str, str]:
        return dict(json.loads(await _or_raise(StorageError, self._host.between(first, last))))

    async def swap(self, expected: Values, changes: Values) -> bool:
        return await _or_raise(StorageError, self._host.swap(json.dumps(expected), json.dumps(changes)))


def start(host: Host, **rigging: Any) -> Callable[..., Awaitable[str]]:
    """The function that answers a request, with the status before the text. Tests rig the clock and dice."""

    async def fetch(name: str) -> bytes:
        return bytes((await _or_raise(OSError, host.table(name))).to_bytes())

    coach = Coach(fetch, lambda: _or_raise(OSError, host.numpy()))
    pocket = Pocket(InBrowser(host), coach.solve, host.show, **rigging)
    seen: set[str] = set()

    def fetch_ahead(table: Table) -> None:
        """A game's review needs the coach, and by its end the internet may be gone."""
        if table.match.id not in seen and (rules := desk.rules_of(table.game)):
            seen.add(table.match.id)
            host.fetchAhead(nearest_first(Rules.read(rules))[0])

    pocket.tables.watchers.append(fetch_ahead)

    async def answer(method: str, address: str, body: Any, key: str) -> str:
        status, text = await pocket.answer(method, address, body.to_bytes(), key or None)
        return f"{status}{text}"

    return answer


async def _or_raise(kind: type[Exception], promise: Awaitable[T]) -> T:
    try:
        return await promise
    except JsException as error:
        raise kind(error.message) from None
