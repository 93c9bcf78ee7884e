"""A turn's first roll, which an opponent may sabotage, and so make worth as little as they can."""

from functools import cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from zilch.core.dice import FACES, Dice
from zilch.games.zilch.rules.keys import MOST_DICE
from zilch.games.zilch.rules.odds import rolls

from .menus import Flags, Floats, Indices, Ints, Menus, Singles


class Rethrows(NamedTuple):
    """Every roll of no dice and up, in the order of `rolls`. Its place is among those of as many dice."""

    first: Ints
    """By the number of dice."""
    chance: Singles
    less: Indices
    """The places of the roll without one of its dice, for each of them. Repeats fill up the row."""
    more: Indices
    """The places of the roll with one more die, for each face."""


@cache
def rethrows() -> Rethrows:
    by_count = [rolls(count) for count in range(MOST_DICE + 1)]
    every = [roll for of_count in by_count for roll in of_count]
    less = [[place_of(_without(roll, die)) for die in range(MOST_DICE)] for roll in every]
    more = [[place_of((*roll, face)) for face in FACES] for roll in every if len(roll) < MOST_DICE]
    return Rethrows(
        np.array([0, *accumulate(map(len, by_count))], np.int64),
        np.array([by_count[len(roll)][roll] / 6 ** len(roll) for roll in every], np.float32),
        np.array(less, np.uint32),
        np.array(more, np.uint32),
    )


def place_of(roll: Dice) -> int:
    return _places(len(roll))[tuple(sorted(roll))]


def by_menu(menus: Menus, by_keep: Floats, zilch: Floats | float) -> Floats:
    """The best keep of each menu, then a zilch and an instant win. A keep that is not legal is below 0.

    Further axes of `by_keep` stay as they are, here and in the functions below.
    """
    best = menus.most_of(by_keep)
    ends = np.ones((2, *best.shape[1:]))
    ends[0] = zilch
    return np.concatenate((np.where(best < 0, zilch, best), ends))


def chance_of_throw(menus: Menus, throw: int | list[int], dice: int, values: Floats) -> Floats:
    """`values` are from `by_menu`. Several throws make a further axis."""
    return np.asarray(_chances(dice) @ values[_menus(menus, throw, dice)])


def after_rethrows(menus: Menus, throw: int | list[int], dice: int, spent: Floats) -> Floats:
    """By the place of the dice that are left alone, the chance when one is thrown again beside them."""
    first, more = rethrows().first, rethrows().more
    by_roll = spent[_menus(menus, throw, dice)]
    return np.asarray(by_roll[more[first[dice - 1] : first[dice]].astype(np.intp)].mean(axis=1))


def chance_under_sabotage(
    menus: Menus, throw: int | list[int], dice: int, values: Floats, spent: Floats, can_keep: Flags
) -> Floats:
    """`spent` are the values once the sabotage is used, and `can_keep` is by menu too."""
    first, less, of_rolls = rethrows().first, rethrows().less, _menus(menus, throw, dice)
    harmed = after_rethrows(menus, throw, dice, spent)[less[first[dice] : first[dice + 1]].astype(np.intp)]
    loss = np.maximum(values[of_rolls] - harmed.min(axis=1), 0)
    return np.asarray(_chances(dice) @ (values[of_rolls] - loss * can_keep[of_rolls]))


def _menus(menus: Menus, throw: int | list[int], dice: int) -> Ints:
    return menus.by_roll[throw, : len(rolls(dice))].T.astype(np.intp)


@cache
def _chances(dice: int) -> Floats:
    return np.array([ways / 6**dice for ways in rolls(dice).values()])


@cache
def _places(count: int) -> dict[Dice, int]:
    return {roll: place for place, roll in enumerate(rolls(count))}


def _without(roll: Dice, die: int) -> Dice:
    die = min(die, len(roll) - 1)
    return roll[:die] + roll[die + 1 :]
