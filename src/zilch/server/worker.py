"""The tables' `Worker` on threads, with each payer's allowances."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import TypeVar

from zilch.core.rules import RuleSet
from zilch.strategy.coach import desk
from zilch.tables.cache import Locks

from .guards.allowance import Allowance

T = TypeVar("T")

_THREADS = 16
_MOST_MOVES_WITHOUT_A_TURN = 500
_MOST_MOVES_OF_A_SHORT_REPLAY = 5000


class ThreadWorker:
    def __init__(self) -> None:
        self.replays = Allowance(burst=1_000_000, per_second=5000)
        self.solves = Allowance(burst=30, per_second=0.2)
        self._threads = ThreadPoolExecutor(_THREADS, "worker")
        # Each busy thread makes the event loop wait longer for the interpreter.
        self._long_replay, self._short_replays, self._payers = asyncio.Lock(), asyncio.Semaphore(2), Locks()

    def charge(self, payer: str | None, moves: int) -> None:
        self.replays.take(payer, "Too many long games were replayed for this address; wait a moment.", moves)

    @asynccontextmanager
    async def turn(self, payer: str | None, moves: int) -> AsyncIterator[None]:
        """One long replay runs at a time, which bounds the memory, and one short one for each payer."""
        if moves > _MOST_MOVES_OF_A_SHORT_REPLAY:
            async with self._long_replay:
                yield
        elif moves > _MOST_MOVES_WITHOUT_A_TURN:
            async with self._payers[payer or ""], self._short_replays:
                yield
        else:
            yield

    async def run(self, job: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, job)

    def solve(self, payer: str | None, rules: RuleSet) -> None:
        if desk.would_start_on(rules):
            self.solves.take(payer, "The coach has had many new rule sets from this address; wait a moment.")
            desk.start_on(rules)
