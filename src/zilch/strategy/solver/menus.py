"""The engine's scoring as tables. Rolls that offer the same choices of (points, hand left) are one menu."""

from collections import Counter
from functools import lru_cache
from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from zilch.core.dice import Dice
from zilch.games.zilch.rule_set import Rules
from zilch.games.zilch.rules.banking import winning_dice
from zilch.games.zilch.rules.odds import rolls, zilch_chance
from zilch.games.zilch.rules.scoring import scoring_of

from .hands import Hand, hand_after, hands_of

Flags = NDArray[np.bool_]
Floats = NDArray[np.float64]
Indices = NDArray[np.uint32]
"""Unsigned, so that compiled code does not check them for counting from the end."""
Singles = NDArray[np.float32]
Ints = NDArray[np.int64]
Menu = tuple[tuple[int, int], ...]


class Menus(NamedTuple):
    """Points count in units. Things of one owner lie between `first_…[owner]` and `first_…[owner + 1]`."""

    risk: Floats
    """The chance of a zilch, by hand."""
    instant: Floats
    """That of a roll that wins at once. Such rolls count in no menu's chance."""
    must_roll: Flags
    full: int
    """The hand that a turn starts with."""
    first_menu: Ints
    chance: Floats
    first_keep: Ints
    gain: Ints
    left: Ints
    """The hand that a keep leaves."""
    base: Indices
    """An earlier menu whose keeps this one has too, so that its best need not be sought again."""
    first_extra: Indices
    extra: Indices
    """The keeps beyond the base's, each as gain * hands + left, an offset in a table by stake and hand."""
    biggest: int

    def most_of(self, by_keep: NDArray[Any]) -> NDArray[Any]:
        """For each menu. Under WebAssembly, these indices must have 32 bits."""
        return np.maximum.reduceat(by_keep, self.first_keep[:-1].astype(np.intp))

    def expected(self, by_menu: NDArray[Any]) -> Floats:
        """For each hand, over its rolls that have a menu."""
        hands = np.repeat(np.arange(len(self.risk)), np.diff(self.first_menu).astype(np.intp))
        return np.bincount(hands, self.chance * by_menu, len(self.risk)).astype(np.float64)


def in_units(points: int, unit: int) -> int:
    return max(1, round(points / unit))


@lru_cache(maxsize=16)
def menus_by_roll(rules: Rules, unit: int) -> dict[Hand, dict[Dice, Menu]]:
    """Keeps are in the engine's order, the most points first. A unit that is too coarse rounds them."""
    scoring, columns = scoring_of(rules), hands_of(rules)

    def menus_for(hand: Hand) -> dict[Dice, Menu]:
        keeps = {roll: scoring.keeps(roll, hand.open_set) for roll in rolls(hand.dice)}
        choices = {
            keep: (in_units(keep.points, unit), columns[hand_after(rules, hand, keep)])
            for keep in set().union(*keeps.values())
        }
        return {roll: tuple(dict.fromkeys(map(choices.__getitem__, keeps[roll]))) for roll in keeps}

    return {hand: menus_for(hand) for hand in columns}


def counted_menus(rules: Rules, unit: int) -> dict[Hand, dict[Menu, int]]:
    """The ways to throw each menu and no instant win, the shortest menus first."""
    by_hand = {}
    for hand, menus in menus_by_roll(rules.but(instant_win=()), unit).items():
        ways: Counter[Menu] = Counter()
        for roll, throws in rolls(hand.dice).items():
            ways[menus[roll]] += 0 if winning_dice(rules.instant_win, roll) else throws
        by_hand[hand] = {menu: ways[menu] for menu in sorted(filter(None, ways), key=len)}
    return by_hand


def menus_of(rules: Rules, unit: int) -> Menus:
    scoring, by_hand = scoring_of(rules), counted_menus(rules, unit)
    menus = [menu for ways in by_hand.values() for menu in ways]
    bases, extras = _share_keeps(menus)
    return Menus(
        risk=np.array(
            [zilch_chance(scoring, hand.dice, hand.open_set, None, rules.instant_win) for hand in by_hand]
        ),
        instant=np.array([_chance_of_an_instant_win(rules, hand.dice) for hand in by_hand]),
        must_roll=np.array([hand.must_roll for hand in by_hand]),
        full=rules.dice - 1,
        first_menu=_ints([0, *accumulate(map(len, by_hand.values()))]),
        chance=np.array([ways / 6**hand.dice for hand in by_hand for ways in by_hand[hand].values()]),
        first_keep=_ints([0, *accumulate(map(len, menus))]),
        gain=_ints([gain for menu in menus for gain, _ in menu]),
        left=_ints([left for menu in menus for _, left in menu]),
        base=np.array(bases, np.uint32),
        first_extra=np.array([0, *accumulate(map(len, extras))], np.uint32),
        extra=np.array([gain * len(by_hand) + left for keeps in extras for gain, left in keeps], np.uint32),
        biggest=max(menu[0][0] for menu in menus),
    )


def _chance_of_an_instant_win(rules: Rules, dice: int) -> float:
    return sum(ways for roll, ways in rolls(dice).items() if winning_dice(rules.instant_win, roll)) / int(
        6**dice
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
