"""Limits on how fast one address can start games or guess codes. A whole party may share that address."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from ipaddress import IPv6Address

from fastapi.concurrency import run_in_threadpool
from fastapi.requests import HTTPConnection

from zilch.core.errors import ZilchError
from zilch.tables.errors import NoSuchGame
from zilch.tables.rooms import find_room
from zilch.tables.tables import Tables

_ADDRESSES_REMEMBERED = 10_000
_SECONDS_BETWEEN_GUESSES = 0.25
_LONGEST_QUEUE_SECONDS = 5


class TooFast(ZilchError):
    pass


class Allowance:
    """So many at once, and more at a steady rate. Only the event loop's thread uses it."""

    def __init__(self, burst: int, per_second: float, now: Callable[[], float] = time.monotonic) -> None:
        self._burst, self._per_second, self._now = burst, per_second, now
        self._full_at: OrderedDict[str, float] = OrderedDict()

    def wait_for(self, who: str) -> float:
        """The seconds until one more would be within the allowance."""
        return max(0, self._full_at.get(who, 0) - self._now() - (self._burst - 1) / self._per_second)

    def spend(self, who: str, count: int = 1) -> None:
        self._full_at[who] = max(self._full_at.pop(who, 0), self._now()) + count / self._per_second
        if len(self._full_at) > _ADDRESSES_REMEMBERED:
            self._full_at.popitem(last=False)

    def take(self, who: str, refusal: str) -> None:
        if self.wait_for(who):
            raise TooFast(refusal)
        self.spend(who)


class Rates:
    def __init__(self) -> None:
        self.arrivals = Allowance(burst=200, per_second=2)
        self.reactions = Allowance(burst=5, per_second=1)
        self.imports = Allowance(burst=100, per_second=0.2)
        self.solves = Allowance(burst=30, per_second=0.2)
        self.guesses = Allowance(burst=20, per_second=0.5)
        self.slowed_guesses = Allowance(burst=1, per_second=1 / _SECONDS_BETWEEN_GUESSES)


def _address(connection: HTTPConnection) -> str:
    """One home has a whole /64 of IPv6 addresses."""
    host = connection.client.host if connection.client else ""
    with suppress(ValueError):
        if not (address := IPv6Address(host)).ipv4_mapped:
            return address.packed[:8].hex()
    return host


async def limit_arrivals(connection: HTTPConnection) -> None:
    """For the routes that store something new for a stranger."""
    rates: Rates = connection.app.state.rates
    rates.arrivals.take(_address(connection), "Too many new games from this address; wait a moment.")


async def limit_imports(connection: HTTPConnection) -> None:
    rates: Rates = connection.app.state.rates
    rates.imports.take(_address(connection), "Too many imports from this address; wait a moment.")


def limit_solves(connection: HTTPConnection) -> None:
    rates: Rates = connection.app.state.rates
    rates.solves.take(
        _address(connection), "The coach has had many new rule sets from this address; wait a moment."
    )


async def look_up_room(connection: HTTPConnection, tables: Tables, code: str) -> str:
    """After too many wrong codes every try queues, so guessing is slow and the right code still works."""
    rates: Rates = connection.app.state.rates
    address, refusal = _address(connection), "Too many wrong codes; check the code and try again in a moment."
    is_slowed = rates.guesses.wait_for(address) > 0
    if is_slowed:
        if (queue := rates.slowed_guesses.wait_for(address)) > _LONGEST_QUEUE_SECONDS:
            raise TooFast(refusal)
        rates.slowed_guesses.spend(address)
        await asyncio.sleep(queue)
    else:
        # Paid in advance, or guesses sent all at once would all be let through.
        rates.guesses.spend(address)
    try:
        game_id = await run_in_threadpool(find_room, tables, code)
    except NoSuchGame:
        if is_slowed:
            raise TooFast(refusal) from None
        raise
    if not is_slowed:
        rates.guesses.spend(address, -1)
    return game_id
