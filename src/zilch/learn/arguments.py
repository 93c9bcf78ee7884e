"""Checks of the arguments that both environments take."""

from numbers import Integral

from zilch.core.errors import ZilchError, quoted

MAX_MOVES = 10_000
NOT_RESET = "The environment has no game yet; call reset() first."


def whole(name: str, value: object, least: int, most: int) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or not least <= int(value) <= most:
        given = quoted(repr(value) if isinstance(value, str) else value)
        raise ZilchError(f"{name} should be a whole number from {least:,} to {most:,}, not {given}.")
    return int(value)


def read_seed(seed: object) -> int:
    return whole("seed", seed, 0, 2**64 - 1)


def read_max_moves(max_moves: object) -> int:
    return whole("max_moves", max_moves, 1, 10**9)
