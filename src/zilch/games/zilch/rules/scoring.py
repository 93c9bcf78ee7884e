"""What dice are worth. Nothing else in the product scores a die."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement
from math import gcd
from operator import attrgetter
from typing import Any
from weakref import WeakValueDictionary

from zilch.core.dice import FACES, Dice
from zilch.core.names import listed

from .combos import NOTHING, NOTHING_LABEL, Combo, combos_of
from .keys import ALIKE, COUNT_WORDS, ScoringKeys

_scoring_values = attrgetter(*ScoringKeys.model_fields)


@dataclass(frozen=True)
class Keep:
    """Dice that score together, as their best split into combos."""

    dice: Dice
    points: int
    combos: tuple[str, ...]
    wilds_as: Dice = ()
    """The faces that the wild dice among them stand for."""
    added: Dice = ()
    """Those of its dice that are added to a set from an earlier roll. They are in no combo."""


class Scoring:
    """The scoring keys of a rule set, with every answer remembered."""

    def __init__(self, keys: ScoringKeys) -> None:
        self.dice = keys.dice
        self.hands = range(1, keys.dice + 1)
        """How many dice a roll can be of."""
        self.combos = combos_of(keys)
        self.step = gcd(keys.nothing, *(combo.points for combo in self.combos.values()))
        """Every stake is a multiple of this."""
        self._keys = keys
        self._by_pattern: dict[Dice, list[Combo]] = {}
        for combo in self.combos.values():
            for pattern in combo.patterns:
                self._by_pattern.setdefault(pattern, []).append(combo)
        self._split = cache(self._find_split)
        self._keep = cache(self._find_keep)
        self._keeps = cache(self._find_keeps)
        self.label = cache(self._label)
        self.parts = cache(self._points_by_combo)

    def __reduce__(self) -> tuple[object, ...]:
        return scoring_of, (self._keys,)

    def keeps(self, roll: Dice, open_set: Dice = ()) -> tuple[Keep, ...]:
        """Every keep that this roll offers, the most points first; none for a zilch."""
        return self._keeps(tuple(sorted(roll)), open_set)

    def hand_after(self, count: int, kept: int) -> int:
        """The dice left to roll: all of them again after hot dice."""
        return count - kept or self.dice

    def set_after(self, open_set: Dice, keep: Keep) -> Dice:
        """The set that later rolls can add to, until hot dice. Six dice leave no room for a second."""
        if not self._keys.add_to_set:
            return ()
        return next((ALIKE[name] for name in keep.combos if name in ALIKE), open_set + keep.added)

    def contains(self, dice: Dice, combo: Combo) -> bool:
        """Whether some of these dice make the combo, wilds standing in."""
        wilds = dice.count(self._keys.wild)
        plain = [face for face in dice if face != self._keys.wild]
        return any(
            sum(max(0, pattern.count(face) - plain.count(face)) for face in set(pattern)) <= wilds
            for pattern in combo.patterns
        )

    def _points_by_combo(self, keep: Keep) -> tuple[int, ...]:
        """The points of each combo in a keep, biggest first, and then what a set or a house rule adds."""
        parts = sorted((self.combos[name].points for name in keep.combos if name != NOTHING), reverse=True)
        return (*parts, rest) if (rest := keep.points - sum(parts)) else tuple(parts)

    def _label(self, keep: Keep) -> str:
        """A keep in words, such as "three 2s and two 1s"."""
        if keep.combos == (NOTHING,):
            return NOTHING_LABEL
        counted = Counter(sorted(keep.combos, key=lambda name: -self.combos[name].size))
        labels = [self._label_many(self.combos[name], count) for name, count in counted.items()]
        if added := keep.added:
            labels.insert(0, f"{COUNT_WORDS[len(added)]} more {added[0]}{'s' * (len(added) > 1)}")
        return listed(labels)

    @staticmethod
    def _label_many(combo: Combo, count: int) -> str:
        if count == 1:
            return combo.label
        if combo.size > 1:
            return f"{combo.label} twice"
        return f"two {combo.name}s" if count == 2 else f"{count} single {combo.name}s"

    def _find_keeps(self, roll: Dice, open_set: Dice) -> tuple[Keep, ...]:
        keeps = [keep for dice, _ in _parts(roll) if (keep := self._keep_beside(open_set, dice))]
        if not keeps and self._keys.nothing and len(roll) == self.dice:
            return (Keep(roll, self._keys.nothing, (NOTHING,)),)
        if self._keys.keep_all:
            most = max((len(keep.dice) for keep in keeps), default=0)
            keeps = [keep for keep in keeps if len(keep.dice) == most]
        return tuple(sorted(keeps, key=lambda keep: (-keep.points, len(keep.dice), keep.dice)))

    def _keep_beside(self, open_set: Dice, dice: Dice) -> Keep | None:
        """These dice by themselves, or with those of the set's face added to it if that is worth as much."""
        alone, added = self._keep(dice), tuple(face for face in dice if face in open_set)
        if not added:
            return alone
        gain = self._points_of_set(open_set + added) - self._points_of_set(open_set)
        others = self._keep(tuple(face for face in dice if face not in open_set))
        if gain <= 0 or others is None or (alone and alone.points > others.points + gain):
            return alone
        return replace(others, dice=dice, points=others.points + gain, added=added)

    def _points_of_set(self, dice: Dice) -> int:
        combo = self.combos.get(f"{len(dice)}x{dice[0]}")
        return combo.points if combo else 0

    def _find_keep(self, dice: Dice) -> Keep | None:
        plain = tuple(face for face in dice if face != self._keys.wild)
        readings = (
            Keep(dice, split.points, split.combos, wilds_as)
            for wilds_as in combinations_with_replacement(FACES, len(dice) - len(plain))
            if (split := self._split(tuple(sorted(plain + wilds_as))))
        )
        return min(readings, key=_preference, default=None)

    def _find_split(self, dice: Dice) -> Keep | None:
        if not dice:
            return Keep((), 0, ())
        splits = (
            Keep(dice, combo.points + others.points, tuple(sorted((combo.name, *others.combos))))
            for part, rest in _parts(dice)
            for combo in self._by_pattern.get(part, ())
            if (others := self._split(rest))
        )
        return min(splits, key=_preference, default=None)


def scoring_of(keys: ScoringKeys) -> Scoring:
    """Rule sets that score alike share one Scoring, and so its memory."""
    return _shared_scoring(_scoring_values(keys))


# Positions compare their Scorings by identity, so one that is still in use is never made a second time.
_in_use: WeakValueDictionary[tuple[Any, ...], Scoring] = WeakValueDictionary()


@lru_cache(maxsize=32)
def _shared_scoring(values: tuple[Any, ...]) -> Scoring:
    keys = ScoringKeys.model_construct(None, **dict(zip(ScoringKeys.model_fields, values, strict=True)))
    return _in_use.get(values) or _in_use.setdefault(values, Scoring(keys))


def _preference(keep: Keep) -> tuple[int, int, tuple[str, ...]]:
    return -keep.points, len(keep.combos), keep.combos


@cache
def _parts(dice: Dice) -> tuple[tuple[Dice, Dice], ...]:
    """Each different choice of one or more of these ascending dice, with the dice that it leaves."""

    def choices() -> Iterator[tuple[Dice, Dice]]:
        for size in range(1, len(dice) + 1):
            for part in dict.fromkeys(combinations(dice, size)):
                rest = list(dice)
                for face in part:
                    rest.remove(face)
                yield part, tuple(rest)

    return tuple(choices())
