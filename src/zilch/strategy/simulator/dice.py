"""The simulator's dice: SplitMix64, a stream for each game. `course` has the same in compiled code."""

from itertools import product

from zilch.core.dice import FACES, Dice

STRIDE, MIX, REMIX = 0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB
_WORD = 2**64 - 1
_THREE_DICE = [roll[::-1] for roll in product(FACES, repeat=3)]


def numbered_roll(number: int, count: int) -> Dice:
    """Its dice are the number's digits in base six, the lowest first."""
    return (_THREE_DICE[number % 216] + _THREE_DICE[number // 216])[:count]


class Stream:
    def __init__(self, seed: int, game: int) -> None:
        self._start = _mixed(seed + game * STRIDE)
        self.throws = 0

    def throw(self, count: int) -> Dice:
        self.throws += 1
        return numbered_roll((_mixed(self._start + self.throws * STRIDE) >> 16) * 6**count >> 48, count)


def _mixed(state: int) -> int:
    state &= _WORD
    state = (state ^ state >> 30) * MIX & _WORD
    state = (state ^ state >> 27) * REMIX & _WORD
    return state ^ state >> 31
