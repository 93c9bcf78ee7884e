"""Refusing a mix of keys that contradicts itself, could strand a score or could never end."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import inf
from typing import Any

from zilch.core.dice import Dice
from zilch.core.errors import InvalidRules, ZilchError, quoted

from .play.house_rule import HouseRule
from .play.state import State
from .rules.banking import least_bank, must_roll_on
from .rules.combos import NOTHING_LABEL, label_of_alike
from .rules.keys import ALIKE, COUNT_WORDS, PlainRules
from .rules.odds import rolls
from .rules.scoring import Scoring, scoring_of

HouseRules = Sequence[HouseRule[State, Any]]


def check_playable(rules: PlainRules, house_rules: HouseRules) -> None:
    scoring = scoring_of(rules)
    never = "nobody could ever bank" if rules.rounds or rules.instant_win else "the game could never end"
    if not scoring.combos and not rules.nothing:
        raise InvalidRules(f"No roll scores under these rules, so {never}.")
    for name in rules.instant_win:
        if len(ALIKE[name]) > rules.dice:
            raise InvalidRules(
                f'"instant_win" asks for {label_of_alike(ALIKE[name])}, and "dice" is {rules.dice}.',
                keys=("instant_win", "dice"),
            )
    if rules.hot_dice == "must" and all(combo.size == rules.dice for combo in scoring.combos.values()):
        raise InvalidRules(
            f'Every keep takes all {COUNT_WORDS[rules.dice]} dice and "hot_dice" is "must", '
            "so nobody could ever bank.",
            keys=("hot_dice",),
        )
    if (least := least_bank(rules, opened=False)) or rules.confirm:
        most = _biggest_bank(rules, scoring, house_rules)
        if not most:
            raise InvalidRules(
                'Every keep is a combo of three or more dice and "confirm" is on, so nobody could ever bank.',
                keys=("confirm",),
            )
        if most < least:
            raise InvalidRules(
                f"A turn can make {most:,} at most and a bank needs {least:,}, so {never}.",
                keys=tuple(key for key in ("opening", "min_bank") if getattr(rules, key) > most),
            )
    if rules.exact_finish:
        _check_nobody_is_stranded(rules, scoring, house_rules)


def check_head_start(rules: PlainRules, side: str, points: int) -> None:
    if points >= rules.target:
        raise ZilchError(
            f"{quoted(side)} cannot start with {points:,}. "
            f"A head start must be less than the target, which is {rules.target:,}."
        )
    if rules.exact_finish and points % (step := scoring_of(rules).step):
        raise ZilchError(
            f"From a head start of {points:,}, {quoted(side)} could never hit {rules.target:,} exactly. "
            f"Make it a multiple of {step:,}."
        )


def _biggest_bank(rules: PlainRules, scoring: Scoring, house_rules: HouseRules) -> float:
    """0 if no keep can be banked, and infinite if one can and hot dice are possible."""

    @cache
    def from_hand(count: int, open_set: Dice) -> tuple[float, bool]:
        """The most that can be added and banked before hot dice are rolled, and whether they can come."""
        best, can_be_hot = -inf, False
        for keep in {keep for roll in rolls(count) for keep in scoring.keeps(roll, open_set)}:
            left = count - len(keep.dice)
            more, hot = from_hand(left, scoring.set_after(open_set, keep)) if left else (-inf, True)
            if not must_roll_on(rules, keep, hot_dice=not left):
                more = max(more, 0)
            extra = sum(rule.biggest_extra(scoring, keep) for rule in house_rules)
            best, can_be_hot = max(best, keep.points + extra + more), can_be_hot or hot
            if can_be_hot and best > 0:
                break
        return best, can_be_hot

    best, can_be_hot = from_hand(rules.dice, ())
    return 0 if best < 0 else inf if can_be_hot else best


def _check_nobody_is_stranded(rules: PlainRules, scoring: Scoring, house_rules: HouseRules) -> None:
    """Passing this makes the cheapest keep the scoring's step."""
    cheapest = min(
        keep.points for count in scoring.hands for roll in rolls(count) for keep in scoring.keeps(roll)
    )
    for key, what, points in _amounts(rules, scoring, house_rules):
        keys = ("exact_finish", key) if key else ("exact_finish",)
        if points is None:
            raise InvalidRules(
                f'"{key}" can leave a score from which the target cannot be hit, so it does not go with '
                '"exact_finish".',
                keys=keys,
            )
        if points % cheapest:
            raise InvalidRules(
                f'With "exact_finish", {what} ({points:,}) must be a multiple of the cheapest keep '
                f"({cheapest:,}), or somebody could never hit the target.",
                keys=keys,
            )


def _amounts(
    rules: PlainRules, scoring: Scoring, house_rules: HouseRules
) -> Iterator[tuple[str, str, int | None]]:
    """Whatever a score can move by: its key if it has one alone, its name, and its points."""
    yield "target", '"target"', rules.target
    yield "third_zilch_penalty", '"third_zilch_penalty"', rules.third_zilch_penalty
    yield "nothing", NOTHING_LABEL, rules.nothing
    yield from (("", combo.label, combo.points) for combo in scoring.combos.values())
    yield from ((rule.key, f'what "{rule.key}" pays', rule.pays(rules)) for rule in house_rules)
