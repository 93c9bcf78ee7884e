"""The scoring card, made from the rules in force."""

from collections.abc import Iterator

from zilch.core.dice import Dice
from zilch.core.names import listed
from zilch.core.points import MOST_POINTS
from zilch.core.views import Card, CardLine, Odds

from ..rule_set import Rules
from ..rules.banking import has_final_round
from ..rules.combos import label_of_alike
from ..rules.keys import ALIKE, COUNT_WORDS
from ..rules.odds import zilch_chance
from ..rules.scoring import Scoring, scoring_of
from ..rules.words import words_of
from .keypad import keypad_of
from .length import minutes_each

_EXAMPLE_FACES = (4, 2, 3, 6, 1, 5)
_MORE_ALIKE = {4: "Four alike", 5: "Five alike", 6: "Six alike"}


def card_of(rules: Rules) -> Card:
    scoring, words = scoring_of(rules), words_of(rules.preset)
    return Card(
        title=words.title,
        lines=tuple(_lines(rules, scoring)),
        notes=(
            *_notes(rules),
            *_notes_on_winning(rules),
            *(f"{rule.title}: {rule.note(rules)}" for rule in rules.house_rules),
        ),
        odds_title=f"Chance of a {words.zilch}",
        odds=tuple(
            Odds(dice=count, chance=zilch_chance(scoring, count, instant_win=rules.instant_win))
            for count in scoring.hands
        ),
        minutes_each=minutes_each(rules),
        keypad=keypad_of(rules),
    )


def _lines(rules: Rules, scoring: Scoring) -> Iterator[CardLine]:
    if rules.wild:
        yield CardLine(dice=(rules.wild,), label="Lucky Number", value="is wild")
    for combo in scoring.combos.values():
        dice = combo.example
        if set(dice) == {rules.wild} and scoring.keeps(dice)[0].points != combo.points:
            # Wild dice stand for a better face, so they never score this.
            continue
        if len(dice) <= 3 or len(set(dice)) > 1 or _is_by_face(rules, len(dice)):
            yield CardLine(
                dice=_without_wilds(dice, rules), label=combo.label.capitalize(), value=f"{combo.points:,}"
            )
    if "three-pairs" in scoring.combos and rules.quad_pair_is_three_pairs:
        dice = _without_wilds((3, 3, 3, 3, 4, 4), rules)
        yield CardLine(dice=dice, label="Four and a pair", value=f"{rules.three_pairs:,}")
    for count, label in _MORE_ALIKE.items():
        faces = [face for face in _EXAMPLE_FACES if f"{count}x{face}" in scoring.combos]
        face = min(faces, key=lambda face: face == rules.wild, default=None)
        if face is not None and not _is_by_face(rules, count):
            points = scoring.combos[f"{count}x{face}"].points
            is_flat = not isinstance(rules.more_of_a_kind, str)
            value = f"{points:,}" if is_flat else f"triple × {points // rules.triples[face - 1]}"
            yield CardLine(dice=(face,) * count, label=label, value=value)
    if rules.nothing and zilch_chance(scoring_of(rules.but(nothing=0)), rules.dice):
        label = f"{COUNT_WORDS[rules.dice].capitalize()} dice, and none scores"
        yield CardLine(dice=(), label=label, value=f"{rules.nothing:,}")


def _is_by_face(rules: Rules, count: int) -> bool:
    return isinstance(rules.more_of_a_kind[count - 4], tuple)


def _without_wilds(example: Dice, rules: Rules) -> Dice:
    """For a combo that any faces can make, an example that no wild die turns into another."""
    if not 1 < len(set(example)) <= 3:
        return example
    spare = next(face for face in _EXAMPLE_FACES if face not in example)
    return tuple(spare if face == rules.wild else face for face in example)


def _notes(rules: Rules) -> Iterator[str]:
    words = words_of(rules.preset)
    keep = "as many dice as can score" if rules.keep_all else "at least one scoring die"
    yield f"Roll, keep {keep}, then bank your stake or roll the rest."
    yield f"A roll with nothing to keep is a {words.zilch}: the stake is lost."
    if rules.wild:
        yield f"Lucky Number: every {rules.wild} is wild, and stands for whichever face scores most."
    everything = f"all {COUNT_WORDS[rules.dice]}"
    yield f"Keep {everything} and you have hot dice: you {rules.hot_dice} roll {everything} again."
    if rules.add_to_set:
        yield "Once you keep three or more alike, later rolls can add to them, until hot dice."
    if rules.confirm:
        yield "After a combo of three or more dice you cannot bank: roll on, and score again."
    if rules.opening > rules.min_bank:
        yield f"It takes {rules.opening:,} in one turn to {words.open}."
    if rules.min_bank:
        yield f"No bank may be less than {rules.min_bank:,}."
    if rules.third_zilch_penalty:
        yield f"Three {words.zilches} in a row cost {rules.third_zilch_penalty:,}."


def _notes_on_winning(rules: Rules) -> Iterator[str]:
    if rules.rounds:
        rounds = "one round" if rules.rounds == 1 else f"{rules.rounds:,} rounds"
        yield f"The highest score after {rounds} wins."
    if not (rules.rounds and rules.target == MOST_POINTS):
        yield _note_on_target(rules)
    if rules.instant_win:
        rolls = listed((label_of_alike(ALIKE[name]) for name in rules.instant_win), "or")
        yield f"A roll with {rolls} wins at once."


def _note_on_target(rules: Rules) -> str:
    if rules.exact_finish:
        return (
            f"The first to exactly {rules.target:,} wins. "
            "No keep may pass it, and a stake that hits it can always be banked."
        )
    if not has_final_round(rules):
        return f"The first to {rules.target:,} wins at once."
    who = "each later seat" if rules.equal_turns else "everybody else"
    chance = "roll" if rules.final_single_roll else "turn"
    beat = f"get {rules.win_margin:,} ahead" if rules.win_margin > 1 else "beat them"
    return f"When somebody reaches {rules.target:,}, {who} has one more {chance} to {beat}."
