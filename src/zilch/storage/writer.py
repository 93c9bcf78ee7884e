"""Group commit: the changes that arrive while one transaction is being synced share the next."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from zilch.core.errors import StorageError
from zilch.tables.rows import Change

from .database import Rejected

# Their ids must fit one PostgreSQL notification.
_MOST_AT_ONCE = 200
# Only under load, when fewer and fuller transactions leave more time for the moves.
_SECONDS_TO_GATHER = 0.02

_Job = tuple[Change, asyncio.Future[Exception | None]]


class Writer:
    def __init__(self, commit: Callable[[Sequence[Change]], Awaitable[None]]) -> None:
        self._commit = commit
        self._waiting: list[_Job] = []
        self._task: asyncio.Task[None] | None = None

    async def save(self, change: Change) -> None:
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((change, stored))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._store_all())
        if error := await stored:
            raise error

    async def _store_all(self) -> None:
        while jobs := self._waiting[:_MOST_AT_ONCE]:
            del self._waiting[:_MOST_AT_ONCE]
            await self._store(jobs)
            if len(jobs) > 1:
                await asyncio.sleep(_SECONDS_TO_GATHER)

    async def _store(self, jobs: list[_Job]) -> None:
        failure = None
        try:
            await self._commit([change for change, _ in jobs])
        except Exception as error:
            failure = error
            # Halving finds the change at fault, unless it is the database that has failed.
            if len(jobs) > 1 and (isinstance(error, Rejected) or not isinstance(error, StorageError)):
                await self._store(jobs[: len(jobs) // 2])
                await self._store(jobs[len(jobs) // 2 :])
        for _, stored in jobs:
            if not stored.done():
                stored.set_result(failure)
