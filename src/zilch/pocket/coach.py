"""The solver where nothing can be compiled. It fetches shipped solutions, and estimates from those."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from time import monotonic
from typing import TYPE_CHECKING, TypeVar

from zilch.core.rules import RuleSet
from zilch.games.zilch.rule_set import Rules
from zilch.strategy.solver import background
from zilch.strategy.solver.presets import covers, nearest_first, shipped
from zilch.strategy.solver.steps import Steps

if TYPE_CHECKING:
    from zilch.strategy.solver.solution import Solution

T = TypeVar("T")

NEEDS_INTERNET = "The coach needs the internet once. Connect, and ask again."

_SECONDS_AN_ERROR_STANDS = 3
"""Long enough for a page that is polling to see it. Who asks later waits for the next try."""
_SECONDS_AT_A_TIME = 0.02

_log = logging.getLogger(__name__)


class Coach:
    def __init__(
        self, fetch: Callable[[str], Awaitable[bytes]], load_numpy: Callable[[], Awaitable[None]]
    ) -> None:
        """`fetch` gives a file of `scripts/solve_presets.py`. Both raise OSError for what is out of reach."""
        self._fetch, self._load_numpy = fetch, load_numpy
        self._under_way: dict[Rules, asyncio.Task[None]] = {}
        self._offline_at: dict[Rules, float] = {}
        self._making_do: set[Rules] = set()
        """Those that were estimated from another file than their nearest."""
        self._working = asyncio.Lock()

    def solve(self, rules: RuleSet) -> None:
        """Returns at once. Rules whose file was out of reach are tried again."""
        rules = Rules.read(rules)
        if rules in self._offline_at and monotonic() - self._offline_at[rules] > _SECONDS_AN_ERROR_STANDS:
            background.forget(rules)
        is_wanted = not background.has(rules) or rules in self._offline_at or rules in self._making_do
        if is_wanted and rules not in self._under_way:
            self._under_way[rules] = asyncio.create_task(self._solve(rules))

    async def _solve(self, rules: Rules) -> None:
        try:
            await self._load_numpy()
            await self._from_the_nearest_file(rules)
            self._offline_at.pop(rules, None)
        except OSError:
            self._offline_at[rules] = monotonic()
            self._making_do.discard(rules)
            background.remember(rules, NEEDS_INTERNET)
        except Exception:
            _log.exception("The solver failed.")
            self._offline_at.pop(rules, None)
            self._making_do.discard(rules)
            background.remember(rules, background.FAILED)
        finally:
            del self._under_way[rules]

    async def _from_the_nearest_file(self, rules: Rules) -> None:
        nearest, *others = nearest_first(rules)
        if solution := await self._from_file(rules, nearest):
            self._making_do.discard(rules)
        elif rules in self._making_do and background.has(rules):
            return
        else:
            for name in others:
                if solution := await self._from_file(rules, name):
                    break
            else:
                raise OSError("No solution is within reach.")
            self._making_do.add(rules)
        background.remember(rules, solution)

    async def _from_file(self, rules: Rules, name: str) -> "Solution | None":
        from zilch.strategy.solver.borrowed import borrow
        from zilch.strategy.solver.shipped import DamagedFile, Shipped, Tables

        with suppress(OSError, DamagedFile):
            tables = Tables.read(await self._fetch(name))
            if covers(shipped()[name], rules):
                return Shipped(rules, tables)
            async with self._working:
                return await _between_moves(borrow(rules, Shipped(shipped()[name], tables)))
        return None


async def _between_moves(steps: Steps[T]) -> T:
    began = monotonic()
    while True:
        try:
            next(steps)
        except StopIteration as end:
            result: T = end.value
            return result
        if monotonic() - began > _SECONDS_AT_A_TIME:
            await asyncio.sleep(0)
            began = monotonic()
