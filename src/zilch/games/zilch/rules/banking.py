"""When a stake may be banked and a game is won, apart from any position.

The engine asks these at each move, and the solver and the simulator fill their tables from them.
"""

from typing import Literal

from zilch.core.dice import Dice

from .combos import SINGLES
from .keys import ALIKE, BankingKeys
from .scoring import Keep


def least_bank(rules: BankingKeys, *, opened: bool) -> int:
    return rules.min_bank if opened else max(rules.min_bank, rules.opening)


def must_roll_on(rules: BankingKeys, keep: Keep, *, hot_dice: bool) -> Literal["hot_dice", "confirm"] | None:
    """The key that forbids a bank straight after this keep.

    Neither it nor `least_bank` holds in a final round of single rolls, or on an exact finish.
    """
    if hot_dice and rules.hot_dice == "must":
        return "hot_dice"
    return "confirm" if rules.confirm and not SINGLES.issuperset(keep.combos) else None


def room_left(rules: BankingKeys, score: int, stake: int) -> int | None:
    """The most that a keep may be worth, if there is a limit. At 0 the finish is exact."""
    return rules.target - score - stake if rules.exact_finish else None


def fitting(keeps: tuple[Keep, ...], room: int | None) -> tuple[Keep, ...]:
    return keeps if room is None else tuple([keep for keep in keeps if keep.points <= room])


def winning_dice(instant_win: tuple[str, ...], roll: Dice) -> Dice:
    """Those of a roll that win the game at once, if any do."""
    for name in instant_win:
        face = ALIKE[name][0]
        if roll.count(face) >= len(ALIKE[name]):
            return (face,) * roll.count(face)
    return ()


def has_final_round(rules: BankingKeys) -> bool:
    return rules.final_round and not rules.exact_finish


def final_order(rules: BankingKeys, first: int, sides: int) -> tuple[int, ...]:
    """The side that set off the final round, then those that play in it."""
    return (*range(first, sides), *range(0 if rules.equal_turns else first))
