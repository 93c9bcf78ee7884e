"""The combos that a rule set scores."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, permutations

from zilch.core.dice import FACES, Dice

from .keys import ALIKE, COUNT_WORDS, ScoringKeys

SINGLES = frozenset(("1", "5"))
"""Every other combo is of three dice or more."""
NOTHING = "nothing"
NOTHING_LABEL = "a roll with no combo"

_EXAMPLES = {
    "three-pairs": (2, 2, 4, 4, 6, 6),
    "two-triples": (2, 2, 2, 6, 6, 6),
    "full-house": (4, 4, 4, 6, 6),
}
_TIMES_THE_TRIPLE = {"double": (2, 4, 8), "add": (2, 3, 4), "none": (0, 0, 0)}


@dataclass(frozen=True)
class Combo:
    name: str
    label: str
    points: int
    patterns: tuple[Dice, ...]
    """Every set of faces that makes it, each ascending."""

    @property
    def size(self) -> int:
        return len(self.patterns[0])

    @property
    def example(self) -> Dice:
        return _EXAMPLES.get(self.name, self.patterns[0])


def combos_of(keys: ScoringKeys) -> dict[str, Combo]:
    """By name. `nothing` is not among them, since it depends on a whole roll."""
    return {combo.name: combo for combo in _all_combos(keys) if combo.points and combo.size <= keys.dice}


def label_of_alike(dice: Dice) -> str:
    return f"{COUNT_WORDS[len(dice)]} {dice[0]}s"


def _all_combos(keys: ScoringKeys) -> Iterator[Combo]:
    yield Combo("1", "a 1", keys.single_one, ((1,),))
    yield Combo("5", "a 5", keys.single_five, ((5,),))
    for name, dice in ALIKE.items():
        yield Combo(name, label_of_alike(dice), _alike(keys, len(dice), dice[0]), (dice,))

    pairs = [tuple(sorted(faces * 2)) for faces in combinations(FACES, 3)]
    if keys.quad_pair_is_three_pairs:
        pairs += _two_faces(4, 2)
    yield Combo("straight", "a straight", keys.straight, ((1, 2, 3, 4, 5, 6),))
    yield Combo("three-pairs", "three pairs", keys.three_pairs, tuple(pairs))
    yield Combo("two-triples", "two triples", keys.two_triples, _two_faces(3, 3))
    yield Combo("full-house", "a full house", keys.full_house, _two_faces(3, 2))
    yield Combo("low-straight", "a low straight", keys.low_straight, ((1, 2, 3, 4, 5),))
    yield Combo("high-straight", "a high straight", keys.high_straight, ((2, 3, 4, 5, 6),))


def _alike(keys: ScoringKeys, count: int, face: int) -> int:
    triple = keys.triples[face - 1]
    if count == 3:
        return triple
    if isinstance(keys.more_of_a_kind, str):
        return triple * _TIMES_THE_TRIPLE[keys.more_of_a_kind][count - 4]
    value = keys.more_of_a_kind[count - 4]
    return value if isinstance(value, int) else value[face - 1]


def _two_faces(many: int, few: int) -> tuple[Dice, ...]:
    patterns = {tuple(sorted([one] * many + [other] * few)) for one, other in permutations(FACES, 2)}
    return tuple(sorted(patterns))
