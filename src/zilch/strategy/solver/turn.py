"""One turn by itself: the chance of reaching a stake, and the best play for any payoffs."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from zilch.games.zilch.rule_set import Rules

from .casts import as_index, as_int, as_list
from .compiler import compiled
from .menus import Flags, Floats, Menus, menus_of
from .steps import Steps

NO_BANK = -1e30

_NEGLIGIBLE = 1e-9
_UNSEEN = 1e-7
_UNLIKELY = 1e-4
_LEVELS_IN_A_STEP = 16
_MOST_FORCED_ROLLS = 2000


@dataclass(frozen=True)
class Turns:
    """What turns can bring under some rules, counted in units."""

    unit: int
    menus: Menus
    reach: Floats
    """By units and hand, the best chance of rolling on and banking that much more, or of winning."""
    tail: Floats
    """By units, the most that any hand has of gaining that many."""
    is_bounded: bool
    """Whether these end where the chance is negligible, and not just at the limit of their size."""

    @classmethod
    def under(cls, rules: Rules, unit: int, most_levels: int) -> Steps[Self]:
        menus = menus_of(rules.but(instant_win=()), unit)
        reach, is_bounded = yield from _reach(menus, most_levels)
        tail = reach.max(axis=1)
        if rules.instant_win:
            menus = menus_of(rules, unit)
            reach, _ = yield from _reach(menus, len(tail))
            reach = np.pad(reach, ((0, len(tail) - len(reach)), (0, 0)))
        return cls(unit, menus, reach, tail, is_bounded)

    @property
    def horizon(self) -> int:
        """No turn goes further than this often enough to show in a result."""
        return len(self.reach) - 1

    @property
    def near_horizon(self) -> int:
        """Far enough for an estimate."""
        return int(np.count_nonzero(self.tail > _UNLIKELY))

    def at_least(self, points: int) -> int:
        return -(-points // self.unit)

    def values_of_rolling(self, bank: Floats, zilch: Floats) -> Floats:
        """By stake and hand, with the best call, given what a bank and a zilch are worth at each stake.

        `bank` has a column for each number of dice left, or one for all. An instant win is worth 1, and under
        Sniper nothing may be worth more. The last `menus.biggest` stakes end the turn, and get no row.
        One of them where both are `NO_BANK` may not be reached, and a roll with no other keep is a zilch.
        """
        menus = self.menus
        rolling = np.empty((len(bank) - menus.biggest, len(menus.risk)))
        worth, best = np.empty(len(bank) * len(menus.risk)), np.empty(len(menus.chance) + 1)
        plan_turn(menus, bank.reshape(len(bank), -1), zilch, rolling, worth, best)
        return rolling

    def chances_of_rolling(self, bank: Floats, zilch: Floats, levels: int, finish: int) -> Floats:
        """The same for chances of winning, for at least the first `levels` stakes. No keep may pass `finish`.

        The plan stops at the stake where the chance of getting so far, times the most that is lost by ending
        the turn there, is too small to show.
        """
        menus = self.menus
        ending, if_zilch = np.maximum(bank.min(axis=1), zilch)[levels:], zilch[levels:]
        at_best = 1 - menus.risk.min() * (1 - if_zilch)
        off_by = np.maximum(at_best - ending, ending - if_zilch if menus.must_roll.any() else 0)
        most = min(len(ending) - menus.biggest, self.horizon)
        off_by = np.maximum.accumulate(off_by[::-1])[::-1][:most] * self.tail[:most]
        stop = min(levels + int(np.count_nonzero(off_by > _UNSEEN)), finish) + menus.biggest
        reachable = np.where(np.arange(len(zilch)) > finish, NO_BANK, zilch)
        rolling = self.values_of_rolling(bank[:stop], reachable[:stop])
        if len(rolling) >= levels:
            return rolling
        at_the_finish = zilch[len(rolling) : levels, None]
        return np.vstack((rolling, at_the_finish + menus.instant * (1 - at_the_finish)))


def least_risk(menus: Menus) -> Floats:
    """By hand, the least chance of a zilch for one who rolls it and then banks as soon as they may."""
    risk = menus.risk
    for _ in range(_MOST_FORCED_ROLLS):
        after_keep = (risk * menus.must_roll)[menus.left.astype(np.intp)]
        before, risk = risk, menus.risk - menus.expected(menus.most_of(-after_keep))
        if (risk - before).max() < 1e-16:
            break
    return risk


@compiled
def plan_turn(
    menus: Menus, bank: Floats, zilch: Floats, rolling: Floats, worth: Floats, best: Floats
) -> None:
    """Fills `rolling`, from the highest stake down. `worth` and `best` are room to work in."""
    levels, worths, bests, one = len(rolling), as_list(worth), as_list(best), as_index(1)
    miss, instant, must_roll = as_list(menus.miss), as_list(menus.instant), as_list(menus.must_roll)
    banks, zilches, dice, hands = as_list(bank), as_list(zilch), as_list(menus.dice), len(menus.risk)
    first_menu, chance, base = as_list(menus.first_menu), as_list(menus.chance), as_list(menus.base)
    first_call, first_extra, extra = (
        as_list(menus.first_call),
        as_list(menus.first_extra),
        as_list(menus.extra),
    )
    bests[len(chance)], columns = NO_BANK, bank.shape[1]
    for stake in range(levels, levels + menus.biggest):
        for hand in range(hands):
            worths[stake * hands + hand] = max(banks[stake][min(dice[hand], columns) - 1], zilches[stake])
    for stake in range(levels - 1, -1, -1):
        above, lost = worths[stake * hands : (stake + menus.biggest + 1) * hands], zilches[stake]
        for hand in range(hands):
            most = NO_BANK
            for place in range(first_call[hand] - 1, first_call[hand + 1]):
                throw = hand if place < first_call[hand] else place
                if 1 - miss[throw] * (1 - lost) <= most:
                    break
                total, keep = miss[throw] * lost + instant[hand], as_index(first_extra[first_menu[throw]])
                # Uncompiled, nearly all of the time goes here, and any call would double it.
                for menu in range(as_index(first_menu[throw]), as_index(first_menu[throw + 1])):
                    value, stop = bests[base[menu]], first_extra[menu + one]
                    while keep < stop:
                        other = above[extra[keep]]
                        value = other if other > value else value
                        keep += one
                    bests[menu] = value
                    total += chance[menu] * (value if value > NO_BANK else lost)
                most = max(most, total)
            rolling[stake, hand] = most
            if not must_roll[hand]:
                most = max(most, banks[stake][min(dice[hand], columns) - 1])
            worths[stake * hands + hand] = most


@compiled
def chance_with(reach: Floats, must_roll: Flags, need: int, hand: int) -> float:
    """The chance of banking enough, after a keep that leaves this much still needed."""
    if need <= 0 and not must_roll[hand]:
        return 1.0
    return float(reach[min(max(need, 0), len(reach) - 1), hand])


def _reach(menus: Menus, most_levels: int) -> Steps[tuple[Floats, bool]]:
    """And whether it came to a negligible chance within these levels."""
    reach, best = np.zeros((most_levels, len(menus.risk))), np.zeros(len(menus.chance) + 1)
    reach[0] = 1 - least_risk(menus)
    for start in range(0, most_levels, _LEVELS_IN_A_STEP):
        yield
        if levels := _fill_reach(menus, reach[: start + _LEVELS_IN_A_STEP], start, best):
            return reach[:levels].copy(), True
    return reach, False


@compiled
def _fill_reach(menus: Menus, reach: Floats, start: int, best: Floats) -> int:
    """From this row on. Returns how many rows it took, or 0 if it takes more."""
    bests, chance, base = as_list(best), as_list(menus.chance), as_list(menus.base)
    first_extra, extra, must_roll = as_list(menus.first_extra), as_list(menus.extra), as_list(menus.must_roll)
    hands = len(menus.risk)
    for need in range(start, len(reach)):
        likeliest = 0.0
        for hand in range(hands):
            most = 0.0
            for place in range(menus.first_call[hand] - 1, menus.first_call[hand + 1]):
                throw, total = hand if place < menus.first_call[hand] else place, float(menus.instant[hand])
                if 1 - menus.miss[throw] <= most:
                    break
                for menu in range(menus.first_menu[throw], menus.first_menu[throw + 1]):
                    value = bests[base[menu]]
                    for offset in extra[first_extra[menu] : first_extra[menu + 1]]:
                        gain, left = divmod(as_int(offset), hands)
                        value = max(value, chance_with(reach, must_roll, need - gain, left))
                    bests[menu] = value
                    total += chance[menu] * value
                most = max(most, total)
            reach[need, hand] = most
            likeliest = max(likeliest, most)
        if likeliest < _NEGLIGIBLE:
            return need + 1
    return 0
