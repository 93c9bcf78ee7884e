"""The engine's scoring as tables. Rolls that offer the same choices of (points, dice left) are one menu."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from zilch.core.dice import Dice
from zilch.games.zilch.odds import HANDS, hand_after, rolls, zilch_chance
from zilch.games.zilch.scoring import ALL_DICE, Scoring

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Menu = tuple[tuple[int, int], ...]

as_int: Callable[[Any], int] = np.int64  # type: ignore[assignment]
"""A 64-bit int. Numba would compile a function once more for each literal or narrower argument."""


class Menus(NamedTuple):
    """Points count in units. Things of one owner lie between `first_…[owner]` and `first_…[owner + 1]`."""

    risk: Floats
    """The chance of a zilch, by the number of dice less one, as are all tables by dice."""
    first_menu: Ints
    chance: Floats
    first_keep: Ints
    gain: Ints
    left: Ints
    base: Ints
    """An earlier menu whose keeps this one has too, so that its best need not be sought again."""
    first_extra: Ints
    extra: Ints
    """The keeps beyond the base's, each as gain * 6 + left, an offset in a table by stake and dice."""
    biggest: int


def menu_of(scoring: Scoring, roll: Dice, unit: int) -> Menu:
    """In the engine's order, the most points first. A unit that is too coarse for them rounds the points."""
    keeps = scoring.keeps(roll)
    return tuple(
        dict.fromkeys((in_units(one.points, unit), hand_after(len(roll), len(one.dice)) - 1) for one in keeps)
    )


def in_units(points: int, unit: int) -> int:
    return max(1, round(points / unit))


@lru_cache(maxsize=16)
def counted_menus(scoring: Scoring, unit: int) -> tuple[dict[Menu, int], ...]:
    """For each number of dice, the ways to throw each menu, the shortest menus first."""
    by_dice = []
    for count in HANDS:
        ways: Counter[Menu] = Counter()
        for roll, throws in rolls(count).items():
            ways[menu_of(scoring, roll, unit)] += throws
        by_dice.append({menu: ways[menu] for menu in sorted(filter(None, ways), key=len)})
    return tuple(by_dice)


def menus_of(scoring: Scoring, unit: int) -> Menus:
    by_dice = counted_menus(scoring, unit)
    menus = [menu for ways in by_dice for menu in ways]
    bases, extras = _share_keeps(menus)
    return Menus(
        risk=np.array([zilch_chance(scoring, count) for count in HANDS]),
        first_menu=_ints([0, *accumulate(map(len, by_dice))]),
        chance=np.array([ways / 6**count for count in HANDS for ways in by_dice[count - 1].values()]),
        first_keep=_ints([0, *accumulate(map(len, menus))]),
        gain=_ints([gain for menu in menus for gain, _ in menu]),
        left=_ints([left for menu in menus for _, left in menu]),
        base=_ints(bases),
        first_extra=_ints([0, *accumulate(map(len, extras))]),
        extra=_ints([gain * ALL_DICE + left for keeps in extras for gain, left in keeps]),
        biggest=max(menu[0][0] for menu in menus),
    )


def _share_keeps(menus: list[Menu]) -> tuple[list[int], list[Menu]]:
    """A menu with no base gets the index past the last, which stands for an empty one."""
    sets = [frozenset(menu) for menu in menus]
    bases, extras = [], []
    for index, keeps in enumerate(sets):
        parts = (earlier for earlier in range(index) if sets[earlier] <= keeps)
        base = max(parts, key=lambda earlier: len(sets[earlier]), default=None)
        bases.append(len(menus) if base is None else base)
        extras.append(tuple(sorted(keeps if base is None else keeps - sets[base])))
    return bases, extras


def _ints(values: list[int]) -> Ints:
    return np.array(values, np.int64)
