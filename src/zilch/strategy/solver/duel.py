"""The chance of winning a duel from every pair of scores, in vector code on all cores.

Scores only rise, so pairs are solved from the top down. The two turns of a pair depend on each other through
the zilch alone, and Newton steps settle that. Pairs with the same sum are independent: sixteen of them fill
one vector, each with two nearby values of its zilch, which gives the slope. Values are held as the gain over
a zilch, so that 32-bit floats keep their precision even where a turn hardly ever banks.
"""

from concurrent.futures import ThreadPoolExecutor
from threading import Event
from typing import NamedTuple

import numpy as np

from zilch.games.zilch.scoring import ALL_DICE

from .compiler import compiled, cores
from .endgame import Endgame
from .lanes import LANES, Singles, add_scaled, aligned_zeros, larger, load, store, zeros
from .menus import Floats, Menus
from .turn import HOT

STRIP = LANES // 2
"""Pairs in a vector. The table has this many spare columns on each side, for lanes that hold no pair."""

_SURE = 1e-7
_PLAIN_STEPS = 6
_MOST_STEPS = 60
_SUMS_AT_A_TIME = 16


class Bench(NamedTuple):
    """One thread's room to work in."""

    worth: Singles
    """By stake, dice and lane."""
    bank: Singles
    best: Singles
    chance: Singles
    zilch: Floats
    """For the lower scores' turns and for the higher ones', as are the rest."""
    spread: Floats
    """The zilch is tried this far either side of its guess, and a step within that settles the pair."""
    gain: Floats
    slope: Floats


def solve_duel(menus: Menus, end: Endgame) -> tuple[Singles, bool]:
    """The mover's chance by their score and the opponent's, and whether every pair settled."""
    table = by_sums(end, np.zeros((end.target, end.target), np.float32))
    starts = range(end.target - STRIP, -STRIP, -STRIP)
    stages = range(2 * end.target - 2, -1, -_SUMS_AT_A_TIME)
    done = [[Event() for _ in stages] for _ in starts]

    def solve_strip(strip: int) -> bool:
        """The pairs with sixteen higher scores. It follows one stage behind the strip above."""
        bench, settled = new_bench(menus, end), True
        try:
            for stage, top in enumerate(stages):
                if strip:
                    done[strip - 1][stage].wait()
                settled &= _solve_sums(menus, end, table, bench, starts[strip], top)
                done[strip][stage].set()
        finally:
            for event in done[strip]:
                event.set()
        return settled

    with ThreadPoolExecutor(cores()) as pool:
        settled = all(list(pool.map(solve_strip, range(len(starts)))))
    mover, other = np.indices((end.target, end.target), np.int32, sparse=True)
    return table[mover + other, STRIP + mover], settled


def work_to_solve(menus: Menus, end: Endgame) -> int:
    """About how many steps of the inner loop it takes, lanes aside."""
    levels = end.target // 2 + end.least_first + int(np.count_nonzero(end.boldness > 0.25))
    return (end.target + STRIP) ** 2 * (levels * (len(menus.chance) + len(menus.extra)) + 50 * menus.biggest)


def new_bench(menus: Menus, end: Endgame) -> Bench:
    stakes = _most_levels(end) + menus.biggest
    return Bench(
        aligned_zeros(stakes * ALL_DICE),
        aligned_zeros(stakes),
        aligned_zeros(len(menus.chance) + 1),
        menus.chance.astype(np.float32),
        *np.zeros((4, 2, STRIP)),
    )


def _most_levels(end: Endgame) -> int:
    return end.target + len(end.reply)


def by_sums(end: Endgame, wins: Singles) -> Singles:
    """The table by the scores' sum and the mover's score. Past the target, it holds the reply."""
    table = np.zeros((2 * end.target + _most_levels(end), end.target + 2 * STRIP), np.float32)
    for mover in range(end.target):
        least = 0 if end.single_roll else end.least if mover else end.least_first
        need = np.arange(end.target, len(table) - mover) + end.margin - mover
        table[mover : mover + end.target, STRIP + mover] = wins[mover]
        table[mover + end.target :, STRIP + mover] = end.reply.take(np.maximum(need, least), mode="clip")
    return table


@compiled
def _solve_sums(menus: Menus, end: Endgame, table: Singles, bench: Bench, start: int, top: int) -> bool:
    """The pairs whose higher score is one of the sixteen from `start`, for a few sums from `top` down."""
    settled = True
    for total in range(min(top, 2 * (start + STRIP - 1)), max(top - _SUMS_AT_A_TIME, start - 1, -1), -1):
        first, last = max((total + 1) // 2 - start, 0), min(total - start + 1, STRIP)
        # In the higher scores' turns the lanes run backwards, so that the opponents' scores rise in both.
        for lane in range(first, last):
            high = start + lane
            bench.zilch[0, lane] = 1 - _guess(table, end.target, high, total - high)
            bench.zilch[1, STRIP - 1 - lane] = 1 - _guess(table, end.target, total - high, high)
        for steps in range(_MOST_STEPS):
            try_turns(menus, end, table, bench, 0, total, start, first, last)
            try_turns(
                menus, end, table, bench, 1, total, total - start - STRIP + 1, STRIP - last, STRIP - first
            )
            # Newton's steps can circle round a kink, and shorter ones cannot.
            if _step(bench, first, last, min(1, _PLAIN_STEPS / (steps + 1))):
                break
        else:
            settled = False
        for lane in range(first, last):
            table[total, STRIP + start + lane] = 1 - bench.zilch[0, lane]
            table[total, STRIP + total - start - lane] = 1 - bench.zilch[1, STRIP - 1 - lane]
    return settled


@compiled
def _guess(table: Singles, target: int, mover: int, other: int) -> float:
    """From the neighbours with a point more."""
    total, column = mover + other, STRIP + mover
    if mover + 1 < target and other + 1 < target:
        guess = table[total + 1, column] + table[total + 1, column + 1] - table[total + 2, column + 1]
        return min(max(float(guess), 0.0), 1.0)
    if mover + 1 < target:
        return float(table[total + 1, column + 1])
    return float(table[total + 1, column]) if other + 1 < target else 0.5


@compiled
def _step(bench: Bench, first: int, last: int, share: float) -> bool:
    """One Newton step for each pair, toward: either turn's gain = 1 - both zilches. Have all settled?"""
    settled = True
    for lane in range(first, last):
        mirror = STRIP - 1 - lane
        gain, other_gain = bench.gain[0, lane], bench.gain[1, mirror]
        banks, other_banks = bench.slope[0, lane], bench.slope[1, mirror]
        rest = 1 - bench.zilch[0, lane] - bench.zilch[1, mirror]
        ends = max(banks + other_banks - banks * other_banks, 1e-30)
        step = (gain - other_gain + other_banks * (rest - gain)) / ends
        other_step = (other_gain - gain + banks * (rest - other_gain)) / ends
        bench.zilch[0, lane] = min(max(bench.zilch[0, lane] + share * step, 0.0), 1.0)
        bench.zilch[1, mirror] = min(max(bench.zilch[1, mirror] + share * other_step, 0.0), 1.0)
        settled &= abs(step) <= bench.spread[0, lane] and abs(other_step) <= bench.spread[1, mirror]
    return settled


@compiled
def safe_from(end: Endgame, mover: int, other: int, zilch: float) -> int:
    """The stake from which safe play is best."""
    low, high = end.least_first, len(end.boldness) - 1
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if end.boldness[middle] <= max(1 - zilch, _SURE) else (middle + 1, high)
    return max(end.target - mover, end.least_first, low - end.margin + other - mover)


@compiled
def try_turns(
    menus: Menus,
    end: Endgame,
    table: Singles,
    bench: Bench,
    side: int,
    total: int,
    start: int,
    first: int,
    last: int,
) -> None:
    """The turns against the sixteen scores from `start`, of which `first` to `last` are real.

    Fills that side's gain over a zilch, and its slope, which is the chance of banking.
    """
    zilch, spread, worth, bank = bench.zilch[side], bench.spread[side], bench.worth, bench.bank
    levels = 0
    for lane in range(STRIP):
        # Where one side is all but beaten, small differences change the best play.
        spread[lane] = min(max(2e-3 * min(zilch[lane], 1 - zilch[lane]), 1e-6), 2e-5)
    for lane in range(first, last):
        levels = max(levels, safe_from(end, total - start - lane, start + lane, zilch[lane] + spread[lane]))
    _lay_out_safe_play(menus, end, bench, side, total - 2 * start + end.margin, levels)
    for stake in range(levels):
        others, row = table[total + stake, STRIP + start :], bank[stake * LANES :]
        for lane in range(STRIP):
            gain = (1 - zilch[lane] - others[lane]) if stake >= max(end.least, 1) else -1.0
            row[lane], row[STRIP + lane] = gain + spread[lane], gain - spread[lane]
    unopened = total - start
    if first <= unopened < last:
        for stake in range(end.least_first):
            bank[stake * LANES + unopened] = bank[stake * LANES + STRIP + unopened] = -1

    _roll_down(menus, bench, levels, end.must_roll_hot)
    for lane in range(STRIP):
        if_low, if_high = float(worth[HOT * LANES + lane]), float(worth[HOT * LANES + STRIP + lane])
        bench.gain[side, lane] = (if_low + if_high) / 2
        bench.slope[side, lane] = min(max((if_low - if_high) / (2 * spread[lane]), 0.0), 1.0)


@compiled
def _lay_out_safe_play(menus: Menus, end: Endgame, bench: Bench, side: int, need: int, levels: int) -> None:
    """The stakes that a keep can reach beyond `levels`. `need` is the first lane's opponent's at stake 0."""
    zilch, spread, worth, last = bench.zilch[side], bench.spread[side], bench.worth, len(end.reply) - 1
    for stake in range(levels, levels + menus.biggest):
        cold, hot = worth[stake * ALL_DICE * LANES :], worth[(stake * ALL_DICE + HOT) * LANES :]
        for lane in range(STRIP):
            needs = np.uint64(min(max(need + stake - 2 * lane, 0), last))
            gain = 1 - zilch[lane] - end.reply[needs]
            cold[lane], cold[STRIP + lane] = gain + spread[lane], gain - spread[lane]
            gain = (1 - end.hot_risk) * (1 - zilch[lane]) - end.hot_reply[needs]
            hot[lane] = gain + (1 - end.hot_risk) * spread[lane]
            hot[STRIP + lane] = gain - (1 - end.hot_risk) * spread[lane]
        for dice in range(1, HOT):
            store(worth, stake * ALL_DICE + dice, load(worth, stake * ALL_DICE))


@compiled
def _roll_down(menus: Menus, bench: Bench, levels: int, must_roll_hot: bool) -> None:
    """The inner loop, where nearly all of the time goes. Unsigned indices need no check of their sign."""
    worth, best = bench.worth, bench.best
    for stake in range(levels - 1, -1, -1):
        row, keep = stake * ALL_DICE, np.uint64(0)
        for dice in range(ALL_DICE):
            total = zeros()
            for menu in range(np.uint64(menus.first_menu[dice]), np.uint64(menus.first_menu[dice + 1])):
                value = load(best, menus.base[menu])
                stop = np.uint64(menus.first_extra[menu + np.uint64(1)])
                while keep < stop:
                    value = larger(value, load(worth, row + menus.extra[keep]))
                    keep += np.uint64(1)
                store(best, menu, value)
                total = add_scaled(total, value, bench.chance[menu])
            is_forced = must_roll_hot and dice == HOT
            store(worth, row + dice, total if is_forced else larger(total, load(bench.bank, stake)))
