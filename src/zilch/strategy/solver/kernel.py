"""A turn played to win, from 32 positions at once. Nearly all of the solver's time goes here.

Values are held as the gain over a zilch, so that 32-bit floats keep their precision even where a turn hardly
ever banks. Unsigned indices need no check of their sign.
"""

from typing import Any, NamedTuple

import numpy as np

from .compiler import compiled, private
from .lanes import (
    LANES,
    add_scaled,
    aligned_zeros,
    any_above,
    in_lanes,
    larger,
    less,
    load,
    smaller,
    store,
    where_above,
    zeros,
)
from .menus import Indices, Ints, Menus, Singles
from .rethrows import Rethrows

NO_BANK = 4.0
"""As the opponent's chance after a bank that is not allowed."""
NO_KEEP = -8.0
"""As the worth of a keep that is not allowed."""


class Bench(NamedTuple):
    """One turn's tables. Those of floats are by lane last."""

    banked: Singles
    """The opponent's chance after a bank, by stake and column."""
    columns: int
    column: Indices
    """By hand. There is one for each number of dice if the opponent can ride on them."""
    zilched: Singles
    """The opponent's chance after a zilch, by stake."""
    zilch_step: int
    """0 if the first stake's stands for all."""
    caught: Singles
    """From `SafePlay`, by stake past the last level and hand."""
    worth: Singles
    """After a keep, by stake and hand."""
    rolling: Singles
    rolling_step: int
    """0 if only the first stake's is wanted."""
    best: Singles
    """By menu, and then for no keep at all, an instant win and the border between legal keeps and others."""
    rethrown: Singles
    chance: Singles
    miss: Singles
    instant: Singles
    finish: Ints
    """By lane, the stake of an exact finish."""
    has_finish: bool
    levels: Ints
    """Just one: the stake from which play is safe."""


def new_bench(
    menus: Menus, stakes: int, *, rides: bool = False, zilch_step: int = 0, has_finish: bool = False
) -> Bench:
    hands, columns = len(menus.risk), menus.full + 1 if rides else 1
    best = aligned_zeros(len(menus.chance) + 3)
    best.reshape(-1, LANES)[-3::2] = [[NO_KEEP], [NO_KEEP / 2]]
    return Bench(
        banked=aligned_zeros(stakes * columns),
        columns=columns,
        column=((menus.dice - 1) * rides).astype(np.uint32),
        zilched=aligned_zeros(1 + stakes * zilch_step),
        zilch_step=zilch_step,
        caught=aligned_zeros(menus.biggest * hands),
        worth=aligned_zeros(stakes * hands),
        rolling=aligned_zeros((1 + stakes * rides) * hands),
        rolling_step=hands * rides,
        best=best,
        rethrown=aligned_zeros(menus.by_roll.shape[1]),
        chance=menus.chance.astype(np.float32),
        miss=menus.miss.astype(np.float32),
        instant=menus.instant.astype(np.float32),
        finish=np.zeros(LANES, np.int64),
        has_finish=has_finish,
        levels=np.zeros(1, np.int64),
    )


@compiled
def roll_down(menus: Menus, bench: Bench, top: int, bottom: int) -> None:
    """Fills `worth` and `rolling` for the stakes from `bottom` up to `top`, given `worth` for those above."""
    hands, win = len(menus.risk), load(bench.zilched, 0)
    for stake in range(top - 1, bottom - 1, -1):
        row, fall = stake * hands, less(win, load(bench.zilched, stake * bench.zilch_step))
        for hand in range(hands):
            sure = add_scaled(zeros(), win, bench.instant[hand])
            total = _throw(menus, bench, row, hand, sure, fall)
            for call in range(menus.first_call[hand], menus.first_call[hand + 1]):
                if not any_above(add_scaled(win, less(fall, win), bench.miss[call]), total):
                    break
                total = larger(total, _throw(menus, bench, row, call, sure, fall))
            store(bench.rolling, stake * bench.rolling_step + hand, total)
            if not menus.must_roll[hand]:
                total = larger(
                    total, less(win, load(bench.banked, stake * bench.columns + bench.column[hand]))
                )
            store(bench.worth, row + hand, total)


@in_lanes
def _throw(menus: Menus, bench: Bench, row: int, throw: int, sure: Any, fall: Any) -> Any:
    """`sure` is what instant wins add, and `fall` is what a zilch is worth at this stake."""
    worth, best, miss = bench.worth, bench.best, bench.miss[np.uint64(throw)]
    first, last = (
        np.uint64(menus.first_menu[np.uint64(throw)]),
        np.uint64(menus.first_menu[np.uint64(throw + 1)]),
    )
    total, keep = add_scaled(sure, fall, miss), np.uint64(menus.first_extra[first])
    for menu in range(first, last):
        value = load(best, menus.base[menu])
        stop = np.uint64(menus.first_extra[menu + np.uint64(1)])
        while keep < stop:
            value = larger(value, load(worth, row + menus.extra[keep]))
            keep += np.uint64(1)
        store(best, menu, value)
        total = add_scaled(total, value, bench.chance[menu])
    if bench.has_finish:
        total = add_scaled(sure, fall, miss)
        for menu in range(first, last):
            total = add_scaled(total, _or_zilch(menus, bench, load(best, menu), fall), bench.chance[menu])
    return total


@in_lanes
def _or_zilch(menus: Menus, bench: Bench, value: Any, fall: Any) -> Any:
    return where_above(value, load(bench.best, len(menus.chance) + 2), value, fall)


@private
def roll_under_sabotage(menus: Menus, dice: Rethrows, bench: Bench, spent: Bench, stake: int) -> None:
    """Turns `rolling` at this stake into that of a first roll: of all dice at 0, and otherwise of fewer.

    `spent` is the same turn once the opponent has used their sabotage.
    """
    row, no_keep = stake * len(menus.risk), len(menus.chance)
    win, spent_win = load(bench.zilched, 0), load(spent.zilched, 0)
    fall = less(win, load(bench.zilched, stake * bench.zilch_step))
    spent_fall = less(spent_win, load(spent.zilched, stake * spent.zilch_step))
    store(bench.best, no_keep + 1, win)
    store(spent.best, no_keep + 1, spent_win)
    for hand in range(menus.full if stake else menus.full + 1):
        total = load(bench.best, no_keep)
        for place in range(menus.first_call[hand] - 1, menus.first_call[hand + 1]):
            throw = hand if place < menus.first_call[hand] else place
            if not any_above(add_scaled(win, less(fall, win), bench.miss[throw]), total):
                break
            # These fill `best`, where a hand's menus start from those of smaller hands.
            _throw(menus, bench, row, throw, fall, fall)
            _throw(menus, spent, row, throw, fall, fall)
            if not stake and hand != menus.full:
                break
            _rethrow(menus, dice, spent, hand + 1, throw, spent_fall, less(win, spent_win))
            total = larger(total, _first_roll(menus, dice, bench, spent, hand + 1, throw, fall))
        store(bench.rolling, stake * bench.rolling_step + hand, total)


@in_lanes
def _rethrow(
    menus: Menus, dice: Rethrows, spent: Bench, count: int, throw: int, fall: Any, shift: Any
) -> None:
    """Fills `rethrown`, by the dice that a sabotage leaves alone."""
    by_roll, sixth = menus.by_roll[throw], np.float32(1 / 6)
    for rest in range(dice.first[count] - dice.first[count - 1]):
        total = shift
        for roll in dice.more[dice.first[count - 1] + rest]:
            total = add_scaled(total, _or_zilch(menus, spent, load(spent.best, by_roll[roll]), fall), sixth)
        store(spent.rethrown, rest, total)


@in_lanes
def _first_roll(
    menus: Menus, dice: Rethrows, bench: Bench, spent: Bench, count: int, throw: int, fall: Any
) -> Any:
    total, first = zeros(), dice.first[count]
    for roll in range(dice.first[count + 1] - first):
        menu = menus.by_roll[throw, roll]
        kept = value = load(bench.best, menu)
        if menu < len(menus.chance):
            for die in range(count):
                value = smaller(value, load(spent.rethrown, dice.less[first + roll, die]))
        # A zilch cannot be sabotaged.
        value = where_above(kept, load(bench.best, len(menus.chance) + 2), value, fall)
        total = add_scaled(total, value, dice.chance[first + roll])
    return total
