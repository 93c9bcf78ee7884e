"""A seed as people give it, and the dice that follow from it."""

import hashlib
import secrets
from collections.abc import Callable
from numbers import Integral

from zilch.core.dice import Dice
from zilch.core.errors import ZilchError, quoted

Seed = int | str | None

_MOST_AT_ONCE = 6


def read_seed(seed: Seed) -> str:
    """As text, so that 1 in Python is 1 on the command line. With none given, it is a new one."""
    if not isinstance(seed, Integral | str | None):
        raise ZilchError(f"A seed is a whole number or text, not {quoted(seed)}.")
    return secrets.token_hex(4) if seed is None else str(seed)


def number_of(seed: str) -> int:
    return int.from_bytes(hashlib.sha256(seed.encode(errors="replace")).digest()[:8])


def seeded_throw(seed: Seed, game: int) -> Callable[[int], Dice]:
    """`game` counts from 1."""
    from .dice import Stream

    stream = Stream(number_of(read_seed(seed)), game - 1)

    def throw(count: int) -> Dice:
        handfuls = (min(left, _MOST_AT_ONCE) for left in range(count, 0, -_MOST_AT_ONCE))
        return tuple(face for handful in handfuls for face in stream.throw(handful))

    return throw
