"""What dice are worth. Nothing else in the product scores a die."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement
from math import gcd
from typing import Any

from zilch.core.dice import FACES, Dice
from zilch.core.names import listed

from .combos import NOTHING, Combo, combos_of
from .keys import ScoringKeys

ALL_DICE = 6


@dataclass(frozen=True)
class Keep:
    """Dice that score together, as their best split into combos."""

    dice: Dice
    points: int
    combos: tuple[str, ...]
    wilds_as: Dice = ()
    """The faces that the wild dice among them stand for."""


class Scoring:
    """The scoring keys of a rule set, with every answer remembered."""

    def __init__(self, keys: ScoringKeys) -> None:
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

    def keeps(self, roll: Dice) -> tuple[Keep, ...]:
        """Every keep that this roll offers, the most points first; none for a zilch."""
        return self._keeps(tuple(sorted(roll)))

    def contains(self, dice: Dice, combo: Combo) -> bool:
        """Whether some of these dice make the combo, wilds standing in."""
        wilds = dice.count(self._keys.wild)
        plain = [face for face in dice if face != self._keys.wild]
        return any(
            sum(max(0, pattern.count(face) - plain.count(face)) for face in set(pattern)) <= wilds
            for pattern in combo.patterns
        )

    def parts(self, keep: Keep) -> list[int]:
        """The points of each combo in a keep, biggest first, and then any that a house rule adds."""
        parts = sorted((self.combos[name].points for name in keep.combos if name != NOTHING), reverse=True)
        return [*parts, rest] if (rest := keep.points - sum(parts)) else parts

    def _label(self, keep: Keep) -> str:
        """A keep in words, such as "three 2s and two 1s"."""
        if keep.combos == (NOTHING,):
            return "nothing at all"
        counted = Counter(sorted(keep.combos, key=lambda name: -self.combos[name].size))
        return listed(self._label_many(self.combos[name], count) for name, count in counted.items())

    @staticmethod
    def _label_many(combo: Combo, count: int) -> str:
        if count == 1:
            return combo.label
        if combo.size > 1:
            return f"{combo.label} twice"
        return f"two {combo.name}s" if count == 2 else f"{count} single {combo.name}s"

    def _find_keeps(self, roll: Dice) -> tuple[Keep, ...]:
        keeps = [keep for dice, _ in _parts(roll) if (keep := self._keep(dice))]
        if not keeps and self._keys.nothing and len(roll) == ALL_DICE:
            return (Keep(roll, self._keys.nothing, (NOTHING,)),)
        return tuple(sorted(keeps, key=lambda keep: (-keep.points, len(keep.dice), keep.dice)))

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
    return _shared_scoring(tuple((key, getattr(keys, key)) for key in ScoringKeys.model_fields))


@lru_cache(maxsize=32)
def _shared_scoring(values: tuple[tuple[str, Any], ...]) -> Scoring:
    return Scoring(ScoringKeys.model_construct(None, **dict(values)))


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
