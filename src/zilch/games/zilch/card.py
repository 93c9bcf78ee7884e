"""The scoring card, made from the rules in force."""

from collections.abc import Iterator

from zilch.core.dice import FACES
from zilch.core.views import Card, CardLine, Odds

from .length import minutes_each
from .odds import HANDS, zilch_chance
from .rules import Rules
from .scoring import ALL_DICE, Scoring, scoring_of
from .words import words_of

_MORE_ALIKE = {4: "Four alike", 5: "Five alike", 6: "Six alike"}


def card_of(rules: Rules) -> Card:
    scoring, words = scoring_of(rules), words_of(rules.preset)
    return Card(
        title=words.title,
        lines=tuple(_lines(rules, scoring)),
        notes=(*_notes(rules), *(f"{rule.title}: {rule.note(rules)}" for rule in rules.house_rules)),
        odds_title=f"Chance of a {words.zilch}",
        odds=tuple(Odds(dice=count, chance=zilch_chance(scoring, count)) for count in HANDS),
        minutes_each=minutes_each(rules),
    )


def _lines(rules: Rules, scoring: Scoring) -> Iterator[CardLine]:
    for combo in scoring.combos.values():
        dice = combo.example
        if len(dice) <= 3 or len(set(dice)) > 1:
            yield CardLine(dice=dice, label=combo.label.capitalize(), value=f"{combo.points:,}")
    if "three-pairs" in scoring.combos and rules.quad_pair_is_three_pairs:
        yield CardLine(dice=(3, 3, 3, 3, 4, 4), label="Four and a pair", value=f"{rules.three_pairs:,}")
    for count, label in _MORE_ALIKE.items():
        face = next((face for face in (4, *FACES) if f"{count}x{face}" in scoring.combos), None)
        if face is not None:
            points = scoring.combos[f"{count}x{face}"].points
            is_flat = not isinstance(rules.more_of_a_kind, str)
            value = f"{points:,}" if is_flat else f"triple × {points // rules.triples[face - 1]}"
            yield CardLine(dice=(face,) * count, label=label, value=value)
    if rules.nothing and zilch_chance(scoring_of(rules.but(nothing=0)), ALL_DICE):
        yield CardLine(dice=(), label="Six dice, and none scores", value=f"{rules.nothing:,}")


def _notes(rules: Rules) -> Iterator[str]:
    words = words_of(rules.preset)
    yield "Roll, keep at least one scoring die, then bank your stake or roll the rest."
    yield f"A roll with nothing to keep is a {words.zilch}: the stake is lost."
    if rules.wild:
        yield f"Lucky Number: every {rules.wild} is wild, and stands for whichever face scores most."
    again = "you must roll all six again" if rules.hot_dice == "must" else "you may roll all six again"
    yield f"Keep all six and you have hot dice: {again}."
    if rules.opening > rules.min_bank:
        yield f"It takes {rules.opening:,} in one turn to {words.open}."
    if rules.min_bank:
        yield f"No bank may be less than {rules.min_bank:,}."
    if rules.third_zilch_penalty:
        yield f"Three {words.zilches} in a row cost {rules.third_zilch_penalty:,}."
    if not rules.final_round:
        yield f"The first to {rules.target:,} wins at once."
        return
    chance = "roll" if rules.final_single_roll else "turn"
    beat = f"get {rules.win_margin:,} ahead" if rules.win_margin > 1 else "beat them"
    yield f"When somebody reaches {rules.target:,}, everybody else has one more {chance} to {beat}."
