"""An allowance: so many at once, and more at a steady rate."""

import time
from collections.abc import Callable

from cachetools import LRUCache

from zilch.tables.errors import TooFast

_MOST_REMEMBERED = 10_000


class Allowance:
    def __init__(self, burst: int, per_second: float, now: Callable[[], float] = time.monotonic) -> None:
        self._burst, self._per_second, self._now = burst, per_second, now
        self._full_at: LRUCache[str, float] = LRUCache(_MOST_REMEMBERED)

    def wait_for(self, who: str) -> float:
        """The seconds until one more would be within the allowance."""
        return max(0, self._full_at.get(who, 0) - self._now() - (self._burst - 1) / self._per_second)

    def spend(self, who: str, count: int = 1) -> None:
        self._full_at[who] = max(self._full_at.get(who, 0), self._now()) + count / self._per_second

    def take(self, who: str | None, refusal: str, count: int = 1) -> None:
        """While any of it is left, a large count goes through and leaves a debt. None pays nothing."""
        if who is not None and count:
            if self.wait_for(who):
                raise TooFast(refusal)
            self.spend(who, count)
