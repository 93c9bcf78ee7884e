"""Dice that can be checked. docs/fair-dice.md gives the scheme exactly, and stored games depend on it."""

import hmac
import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import sha256
from itertools import count, islice
from typing import Self

from .dice import Dice

# The largest multiple of six that fits a byte. Bytes from here up are skipped, so that no face is favoured.
_UNBIASED = 252


def new_seed() -> str:
    return secrets.token_hex(32)


def seed_from(phrase: str) -> str:
    """For games that are meant to be repeatable."""
    return sha256(phrase.encode(errors="replace")).hexdigest()


def commitment_to(seed: str) -> str:
    return sha256(seed.encode()).hexdigest()


@dataclass(frozen=True, slots=True)
class Cup:
    """All that the next throw depends on, beside the seed."""

    throws: int = 0
    pool: bytes = bytes(32)

    def stirred(self, entropy: Iterable[str]) -> Self:
        pool = self.pool
        for text in entropy:
            pool = sha256(pool + text.encode()).digest()
        return type(self)(self.throws, pool)

    def dice(self, seed: str, wanted: int) -> Dice:
        prefix = self.pool + self.throws.to_bytes(4, "big")
        blocks = (
            hmac.digest(seed.encode(), prefix + block.to_bytes(4, "big"), "sha256") for block in count()
        )
        return tuple(islice((byte % 6 + 1 for block in blocks for byte in block if byte < _UNBIASED), wanted))

    def after_throw(self) -> Self:
        return type(self)(self.throws + 1, self.pool)
