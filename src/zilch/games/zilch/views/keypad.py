"""The combos as keys, so that players with real dice need not add up a turn."""

from collections.abc import Iterator

from zilch.core.dice import FACES, Dice
from zilch.core.views import ComboKey, ComboKeys

from ..rule_set import Rules
from ..rules.combos import NOTHING_LABEL, label_of_alike
from ..rules.keys import COUNT_WORDS
from ..rules.odds import zilch_chance
from ..rules.scoring import Scoring, scoring_of

_ORDINALS = {4: "fourth", 5: "fifth", 6: "sixth"}


def keypad_of(rules: Rules) -> tuple[ComboKeys, ...]:
    return tuple(group for group in _groups(rules, scoring_of(rules)) if group.keys)


def _groups(rules: Rules, scoring: Scoring) -> Iterator[ComboKeys]:
    plain = [face for face in FACES if face != rules.wild]
    yield ComboKeys(title="Single dice", common=True, keys=_singles(scoring, plain, "a"))
    yield ComboKeys(title="Three alike", common=True, keys=tuple(_alike(rules, scoring, 3)))
    if rules.wild:
        yield ComboKeys(title="A wild die by itself", keys=_singles(scoring, [rules.wild], "a wild"))
    yield ComboKeys(title="Mixed dice", keys=tuple(_mixed(rules, scoring)))
    counts = range(4, rules.dice + 1)
    for count in counts:
        title = f"{COUNT_WORDS[count].capitalize()} alike"
        yield ComboKeys(title=title, keys=tuple(_alike(rules, scoring, count)))
    for count in counts if rules.add_to_set else ():
        yield ComboKeys(title=f"A {_ORDINALS[count]} die added to a set", keys=tuple(_added(scoring, count)))


def _key(label: str, dice: Dice, points: int) -> ComboKey:
    return ComboKey(label=label.capitalize(), dice=dice, points=points)


def _singles(scoring: Scoring, faces: list[int], called: str) -> tuple[ComboKey, ...]:
    keeps = (keep for face in faces for keep in scoring.keeps((face,)))
    return tuple(_key(f"{called} {keep.dice[0]}", keep.dice, keep.points) for keep in keeps)


def _alike(rules: Rules, scoring: Scoring, count: int) -> Iterator[ComboKey]:
    """Each is priced as a keep, since wild dice or a split can be worth more than the combo of that name."""
    is_a_combo = any(f"{count}x{face}" in scoring.combos for face in FACES)
    for face in FACES:
        if f"{count}x{face}" in scoring.combos or (face == rules.wild and is_a_combo):
            dice = (face,) * count
            yield _key(label_of_alike(dice), dice, scoring.keeps(dice)[0].points)


def _mixed(rules: Rules, scoring: Scoring) -> Iterator[ComboKey]:
    for combo in scoring.combos.values():
        if len(set(combo.example)) > 1:
            yield _key(combo.label, (), combo.points)
    if "three-pairs" in scoring.combos and rules.quad_pair_is_three_pairs:
        yield _key("four and a pair", (), rules.three_pairs)
    if rules.nothing and zilch_chance(scoring_of(rules.but(nothing=0)), rules.dice):
        yield _key(NOTHING_LABEL, (), rules.nothing)


def _added(scoring: Scoring, count: int) -> Iterator[ComboKey]:
    for face in FACES:
        for keep in scoring.keeps((face,), (face,) * (count - 1)):
            if keep.added:
                yield _key(f"a {_ORDINALS[count]} {face}", (face,), keep.points)
