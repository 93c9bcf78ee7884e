"""Where a turn can stand between two rolls, its stake aside. The solver's tables have a column for each."""

from functools import lru_cache
from typing import NamedTuple

from zilch.core.dice import Dice
from zilch.games.zilch.rule_set import Rules
from zilch.games.zilch.rules.banking import must_roll_on
from zilch.games.zilch.rules.odds import rolls
from zilch.games.zilch.rules.scoring import Keep, scoring_of

_NO_KEEP = Keep((), 0, ())


class Hand(NamedTuple):
    dice: int
    open_set: Dice = ()
    must_roll: bool = False


def has_plain_hands(rules: Rules) -> bool:
    """Whether there is just one for each number of dice."""
    return not (rules.add_to_set or rules.confirm)


@lru_cache(maxsize=16)
def hands_of(rules: Rules) -> dict[Hand, int]:
    """Each with its column. The first are those of one die and up, with no set and no combo to confirm."""
    scoring = scoring_of(rules)
    hands = [
        Hand(dice, (), bool(must_roll_on(rules, _NO_KEEP, hot_dice=dice == rules.dice)))
        for dice in scoring.hands
    ]
    # The list grows as it is gone through.
    for hand in () if has_plain_hands(rules) else hands:
        keeps = {keep for roll in rolls(hand.dice) for keep in scoring.keeps(roll, hand.open_set)}
        hands += sorted({hand_after(rules, hand, keep) for keep in keeps}.difference(hands))
    return {hand: column for column, hand in enumerate(hands)}


def hand_after(rules: Rules, hand: Hand, keep: Keep) -> Hand:
    left = hand.dice - len(keep.dice)
    open_set = scoring_of(rules).set_after(hand.open_set, keep) if left and rules.add_to_set else ()
    return Hand(left or rules.dice, open_set, bool(must_roll_on(rules, keep, hot_dice=not left)))
