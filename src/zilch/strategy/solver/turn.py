"""One turn by itself: the chance of reaching a stake, and the best play for any payoffs."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from zilch.games.zilch.rules import Rules
from zilch.games.zilch.scoring import ALL_DICE, scoring_of

from .compiler import compiled
from .menus import Floats, Menus, menus_of

HOT = ALL_DICE - 1
"""The place of six dice in a table by dice."""
NO_BANK = -1e30

_NEGLIGIBLE = 1e-9
_UNLIKELY = 1e-4


@dataclass(frozen=True)
class Turns:
    """What turns can bring under some rules, counted in units."""

    unit: int
    menus: Menus
    must_roll_hot: bool
    reach: Floats
    """By units needed and dice, the best chance of rolling on and banking at least that much more."""
    is_bounded: bool
    """Whether `reach` ends where the chance is negligible, and not just at the limit of its size."""

    @classmethod
    def under(cls, rules: Rules, unit: int, most_levels: int) -> Self:
        menus, must = menus_of(scoring_of(rules), unit), rules.hot_dice == "must"
        reach = np.zeros((most_levels, ALL_DICE))
        levels = _fill_reach(menus, must, hot_dice_survive(menus, must), reach)
        return cls(unit, menus, must, reach[:levels].copy(), levels < most_levels)

    @property
    def horizon(self) -> int:
        """No turn goes further than this often enough to show in a result."""
        return len(self.reach) - 1

    @property
    def near_horizon(self) -> int:
        """Far enough for an estimate."""
        return int(np.count_nonzero(self.reach[:, HOT] > _UNLIKELY))

    def at_least(self, points: int) -> int:
        return -(-points // self.unit)

    def values_of_rolling(self, bank: Floats, zilch: Floats) -> Floats:
        """By stake and dice, given what a bank and a zilch are worth at each stake.

        The last `menus.biggest` stakes only stand for the end of the turn, and get no row.
        """
        rolling = np.empty((len(bank) - self.menus.biggest, ALL_DICE))
        worth, best = np.empty(len(bank) * ALL_DICE), np.empty(len(self.menus.chance) + 1)
        plan_turn(self.menus, self.must_roll_hot, bank, zilch, rolling, worth, best)
        return rolling

    def value_of_one_roll(self, bank: Floats, zilch: float) -> float:
        """Of six dice, whose best keep must then be banked."""
        menus = self.menus
        best = np.maximum.reduceat(bank[menus.gain], menus.first_keep[:-1])
        return float((menus.chance * best)[menus.first_menu[HOT] :].sum() + menus.risk[HOT] * zilch)


def hot_dice_survive(menus: Menus, must_roll_hot: bool) -> float:
    """The best chance of coming to a bank from hot dice."""
    if not must_roll_hot:
        return 1.0
    can_stop = np.minimum.reduceat(menus.left, menus.first_keep[:-1]) < HOT
    stops = float((menus.chance * can_stop)[menus.first_menu[HOT] :].sum())
    return stops / (stops + float(menus.risk[HOT])) if stops else 0.0


@compiled
def plan_turn(
    menus: Menus,
    must_roll_hot: bool,
    bank: Floats,
    zilch: Floats,
    rolling: Floats,
    worth: Floats,
    best: Floats,
) -> None:
    """Fills `rolling`, from the highest stake down. `worth` and `best` are room to work in."""
    levels = len(rolling)
    best[len(menus.chance)] = NO_BANK
    for stake in range(levels, levels + menus.biggest):
        for dice in range(ALL_DICE):
            worth[stake * ALL_DICE + dice] = max(bank[stake], zilch[stake])
    for stake in range(levels - 1, -1, -1):
        for dice in range(ALL_DICE):
            total = menus.risk[dice] * zilch[stake]
            for menu in range(menus.first_menu[dice], menus.first_menu[dice + 1]):
                # Unsigned, so that no index is checked for counting from the end.
                place = np.uint64(menu)
                value = best[np.uint64(menus.base[place])]
                for keep in range(menus.first_extra[place], menus.first_extra[menu + 1]):
                    value = max(value, worth[np.uint64(stake * ALL_DICE + menus.extra[np.uint64(keep)])])
                best[place] = value
                total += menus.chance[place] * value
            rolling[stake, dice] = total
            is_forced = must_roll_hot and dice == HOT
            worth[stake * ALL_DICE + dice] = total if is_forced else max(total, bank[stake])


@compiled
def chance_with(reach: Floats, must_roll_hot: bool, need: int, dice: int) -> float:
    """The chance of banking enough, after a keep that leaves this much still needed."""
    if need <= 0 and not (must_roll_hot and dice == HOT):
        return 1.0
    return float(reach[min(max(need, 0), len(reach) - 1), dice])


@compiled
def _fill_reach(menus: Menus, must_roll_hot: bool, hot_survive: float, reach: Floats) -> int:
    """Returns how many rows it took."""
    reach[0, HOT] = hot_survive
    for need in range(len(reach)):
        likeliest = 0.0
        for dice in range(ALL_DICE):
            total = 0.0
            for menu in range(menus.first_menu[dice], menus.first_menu[dice + 1]):
                best = 0.0
                for keep in range(menus.first_keep[menu], menus.first_keep[menu + 1]):
                    best = max(
                        best, chance_with(reach, must_roll_hot, need - menus.gain[keep], menus.left[keep])
                    )
                total += menus.chance[menu] * best
            reach[need, dice] = total
            likeliest = max(likeliest, total)
        if likeliest < _NEGLIGIBLE:
            return need + 1
    return len(reach)
