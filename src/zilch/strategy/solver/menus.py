"""The engine's scoring as tables. Rolls that offer the same choices of (points, hand left) are one menu.

A throw is a hand that is rolled, with a Sniper's call or without. Those without are numbered as their hands.
"""

from collections import Counter
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from zilch.core.dice import Dice
from zilch.games.zilch.house.sniper import combos_to_call, keeps_after_call
from zilch.games.zilch.rule_set import Rules
from zilch.games.zilch.rules.banking import winning_dice
from zilch.games.zilch.rules.odds import rolls
from zilch.games.zilch.rules.scoring import scoring_of

from .hands import Hand, hand_after, hands_of

Flags = NDArray[np.bool_]
Floats = NDArray[np.float64]
Indices = NDArray[np.uint32]
"""Unsigned, so that compiled code does not check them for counting from the end."""
Singles = NDArray[np.float32]
Ints = NDArray[np.int64]
Menu = tuple[tuple[int, int], ...]

NO_CALL = -1


class Menus(NamedTuple):
    """Points count in units. Things of one owner lie between `first_…[owner]` and `first_…[owner + 1]`."""

    risk: Floats
    """The chance of a zilch, by hand."""
    instant: Floats
    """That of a roll that wins at once. Such rolls count in no menu's chance."""
    must_roll: Flags
    dice: Ints
    full: int
    """The hand that a turn starts with."""
    first_call: Ints
    """By hand, its throws with a call. The likeliest to hit comes first."""
    call: Ints
    """By throw, the combo's place in the scoring, or NO_CALL."""
    miss: Floats
    """By throw, the chance of a zilch."""
    by_roll: Indices
    """By throw and place in `rolls`. A zilch is the menu past the last, and an instant win the next."""
    first_menu: Ints
    """By throw."""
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
        """For each hand, over its rolls that have a menu, if nothing is called."""
        throws = np.repeat(np.arange(len(self.miss)), np.diff(self.first_menu).astype(np.intp))
        sums = np.bincount(throws, self.chance * by_menu, len(self.miss))
        return sums[: len(self.risk)].astype(np.float64)

    def throws_of(self, hand: int) -> list[int]:
        return [hand, *range(self.first_call[hand], self.first_call[hand + 1])]


class _Throw(NamedTuple):
    hand: Hand
    call: int
    menus: dict[Dice, Menu]
    """Of the rolls that are no instant win."""

    @property
    def misses(self) -> int:
        return sum(rolls(self.hand.dice)[roll] for roll, menu in self.menus.items() if not menu)

    def counted(self) -> dict[Menu, int]:
        """The ways to roll each menu, the shortest menus first."""
        ways: Counter[Menu] = Counter()
        for roll, menu in self.menus.items():
            ways[menu] += rolls(self.hand.dice)[roll]
        return {menu: ways[menu] for menu in sorted(filter(None, ways), key=len)}


def in_units(points: int, unit: int) -> int:
    return max(1, round(points / unit))


@lru_cache(maxsize=16)
def menus_of(rules: Rules, unit: int) -> Menus:
    """A menu's keeps are in the engine's order, the most points first. A coarse unit rounds them."""
    hands = hands_of(rules.but(instant_win=()))
    plain, calls = zip(*(_throws(rules, unit, hands, hand) for hand in hands), strict=True)
    throws = [*plain, *(throw for of_hand in calls for throw in of_hand)]
    counted = [throw.counted() for throw in throws]
    menus, first_menu = [menu for ways in counted for menu in ways], [0, *accumulate(map(len, counted))]
    # A call's menus share nothing with other throws', so that a hopeless call can be skipped.
    bases, extras = _share_keeps(menus, [0, *first_menu[len(hands) :]])
    miss = np.array([throw.misses / 6**throw.hand.dice for throw in throws])
    by_roll = np.full((len(throws), len(rolls(rules.dice))), len(menus) + 1, np.uint32)
    for row, throw, ways, first in zip(by_roll, throws, counted, first_menu, strict=False):
        numbers = {(): len(menus)} | {menu: number for number, menu in enumerate(ways, first)}
        for place, roll in enumerate(rolls(throw.hand.dice)):
            if roll in throw.menus:
                row[place] = numbers[throw.menus[roll]]
    return Menus(
        risk=miss[: len(hands)].copy(),
        instant=np.array([_chance_of_an_instant_win(rules, hand.dice) for hand in hands]),
        must_roll=np.array([hand.must_roll for hand in hands]),
        dice=_ints([hand.dice for hand in hands]),
        full=rules.dice - 1,
        first_call=_ints([*accumulate(map(len, calls), initial=len(hands))]),
        call=_ints([throw.call for throw in throws]),
        miss=miss,
        by_roll=by_roll,
        first_menu=_ints(first_menu),
        chance=np.array(
            [
                one / 6**throw.hand.dice
                for throw, ways in zip(throws, counted, strict=True)
                for one in ways.values()
            ]
        ),
        first_keep=_ints([0, *accumulate(map(len, menus))]),
        gain=_ints([gain for menu in menus for gain, _ in menu]),
        left=_ints([left for menu in menus for _, left in menu]),
        base=np.array(bases, np.uint32),
        first_extra=np.array([0, *accumulate(map(len, extras))], np.uint32),
        extra=np.array([gain * len(hands) + left for keeps in extras for gain, left in keeps], np.uint32),
        biggest=max((menu[0][0] for menu in menus), default=1),
    )


def _throws(rules: Rules, unit: int, hands: dict[Hand, int], hand: Hand) -> tuple[_Throw, list[_Throw]]:
    """A hand's throw with no call, and those with one."""
    scoring = scoring_of(rules)
    plain = {
        roll: scoring.keeps(roll, hand.open_set)
        for roll in rolls(hand.dice)
        if not winning_dice(rules.instant_win, roll)
    }

    def throw(call: int, keeps: dict[Dice, Any]) -> _Throw:
        choices = {
            keep: (in_units(keep.points, unit), hands[hand_after(rules, hand, keep)])
            for keep in set().union(*keeps.values())
        }
        menus = {roll: tuple(dict.fromkeys(map(choices.__getitem__, keeps[roll]))) for roll in keeps}
        return _Throw(hand, call, menus)

    calls = [
        throw(
            list(scoring.combos).index(combo.name),
            {
                roll: keeps_after_call(scoring, combo, keeps) if scoring.contains(roll, combo) else ()
                for roll, keeps in plain.items()
            },
        )
        for combo in (combos_to_call(scoring, hand.dice) if rules.sniper else ())
    ]
    return throw(NO_CALL, plain), sorted(calls, key=lambda one: one.misses)


def _chance_of_an_instant_win(rules: Rules, dice: int) -> float:
    wins = sum(ways for roll, ways in rolls(dice).items() if winning_dice(rules.instant_win, roll))
    return wins / int(6**dice)


def _share_keeps(menus: list[Menu], bounds: list[int]) -> tuple[list[int], list[Menu]]:
    """Among the menus between two bounds. One with no base gets the index past the last, an empty menu's."""
    sets = [frozenset(menu) for menu in menus]
    bases, extras = [], []
    for first, stop in pairwise(bounds):
        for index, keeps in enumerate(sets[first:stop], first):
            parts = (earlier for earlier in range(first, index) if sets[earlier] <= keeps)
            base = max(parts, key=lambda earlier: len(sets[earlier]), default=None)
            bases.append(len(menus) if base is None else base)
            extras.append(tuple(sorted(keeps if base is None else keeps - sets[base])))
    return bases, extras


def _ints(values: list[int]) -> Ints:
    return np.array(values, np.int64)
