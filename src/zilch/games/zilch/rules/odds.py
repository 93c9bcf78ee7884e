"""Counting rolls: how often dice zilch, and what they bring when they do not."""

from collections import Counter
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod

from zilch.core.dice import FACES, Dice

from .banking import fitting, winning_dice
from .keys import MOST_DICE
from .scoring import Scoring

HANDS = range(1, MOST_DICE + 1)


@cache
def rolls(count: int) -> dict[Dice, int]:
    """Every different roll of this many dice, ascending, with the number of ways to throw it."""
    return {
        roll: factorial(count) // prod(factorial(roll.count(face)) for face in FACES)
        for roll in combinations_with_replacement(FACES, count)
    }


@lru_cache(maxsize=256)
def greedy_outcomes(scoring: Scoring, count: int) -> dict[tuple[int, int], float]:
    """The chance of each (points, dice left) for one who keeps the most points. Zilches are left out."""
    ways_to: Counter[tuple[int, int]] = Counter()
    for roll, ways in rolls(count).items():
        if keeps := scoring.keeps(roll):
            ways_to[keeps[0].points, scoring.hand_after(count, len(keeps[0].dice))] += ways
    return {outcome: ways / 6**count for outcome, ways in ways_to.items()}


@lru_cache(maxsize=1024)
def zilch_chance(
    scoring: Scoring,
    count: int,
    open_set: Dice = (),
    room: int | None = None,
    instant_win: tuple[str, ...] = (),
) -> float:
    """The last three are as a turn has them under `add_to_set`, `exact_finish` and `instant_win`."""
    zilches = (
        ways
        for roll, ways in rolls(count).items()
        if not (fitting(scoring.keeps(roll, open_set), room) or winning_dice(instant_win, roll))
    )
    return sum(zilches) / int(6**count)
