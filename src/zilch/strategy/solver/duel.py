"""The chance of winning a duel from every pair of scores, in vector code on all cores.

Scores only rise, so pairs are solved from the top down. The two turns of a pair depend on each other through
the zilch alone, and Newton steps settle that. Pairs with the same sum are independent: sixteen of them fill
one vector, each with two nearby values of its zilch, which gives the slope. Values are held as the gain over
a zilch, so that 32-bit floats keep their precision even where a turn hardly ever banks.

Where the seats are alike, a pair is a lower and a higher score. Where they are not, the first seat's score
takes the place of the lower and the second's that of the higher, and there are twice as many pairs.
"""

from concurrent.futures import ThreadPoolExecutor
from threading import Event
from typing import NamedTuple

import numpy as np

from .casts import as_int
from .compiler import compiled, cores
from .endgame import Endgame, by_seat
from .lanes import LANES, add_scaled, aligned_zeros, larger, load, store, zeros
from .menus import Floats, Menus, Singles

STRIP = LANES // 2
"""Pairs in a vector. The table has this many spare columns on each side, for lanes that hold no pair."""

_SURE = 1e-7
_PLAIN_STEPS = 6
_MOST_STEPS = 60
_SUMS_AT_A_TIME = 16


class Bench(NamedTuple):
    """One thread's room to work in."""

    worth: Singles
    """By stake, hand and lane."""
    bank: Singles
    win: Singles
    best: Singles
    chance: Singles
    instant: Singles
    zilch: Floats
    """For the lower scores' turns and for the higher ones', as are the rest."""
    spread: Floats
    """The zilch is tried this far either side of its guess, and a step within that settles the pair."""
    gain: Floats
    slope: Floats


def solve_duel(menus: Menus, end: Endgame) -> tuple[Singles, bool]:
    """The mover's chance by their seat, their score and the opponent's, and whether every pair settled."""
    ends, tables = by_seat(end), by_sums(end, np.zeros((end.seats, end.target, end.target), np.float32))
    starts = range(end.target - STRIP, -STRIP, -STRIP)
    stages = range(2 * end.target - 2, -1, -_SUMS_AT_A_TIME)
    done = [[Event() for _ in stages] for _ in starts]

    def solve_strip(strip: int) -> bool:
        """The pairs with sixteen higher scores. It follows one stage behind the strip above."""
        bench, settled = new_bench(menus, most_levels(end) + menus.biggest), True
        try:
            for stage, top in enumerate(stages):
                if strip:
                    done[strip - 1][stage].wait()
                settled &= _solve_sums(menus, *ends, tables, bench, starts[strip], top)
                done[strip][stage].set()
        finally:
            for event in done[strip]:
                event.set()
        return settled

    with ThreadPoolExecutor(cores()) as pool:
        settled = all(list(pool.map(solve_strip, range(len(starts)))))
    mover, other = np.indices((end.target, end.target), np.int32, sparse=True)
    return np.stack([table[mover + other, STRIP + mover] for table in tables]), settled


def work_to_solve(menus: Menus, end: Endgame) -> int:
    """About how many steps of the inner loop it takes, lanes aside."""
    levels = end.target // 2 + end.least_first + int(np.count_nonzero(end.boldness > 0.25))
    a_turn = levels * (len(menus.chance) + len(menus.extra)) + 8 * len(menus.risk) * menus.biggest
    return end.seats * (end.target + STRIP) ** 2 * a_turn


def new_bench(menus: Menus, stakes: int) -> Bench:
    return Bench(
        aligned_zeros(stakes * len(menus.risk)),
        aligned_zeros(stakes),
        aligned_zeros(1),
        aligned_zeros(len(menus.chance) + 1),
        menus.chance.astype(np.float32),
        menus.instant.astype(np.float32),
        *np.zeros((4, 2, STRIP)),
    )


def most_levels(end: Endgame) -> int:
    return end.target + len(end.reply)


def by_sums(end: Endgame, wins: Singles) -> Singles:
    """Each seat's table by the scores' sum and the mover's score. Past the target, it holds the reply."""
    tables = np.zeros((end.seats, 2 * end.target + most_levels(end), end.target + 2 * STRIP), np.float32)
    for mover in range(end.target):
        least = 0 if end.single_roll else end.least if mover else end.least_first
        need = np.maximum(np.arange(end.target, tables.shape[1] - mover) + end.margin - mover, least)
        tables[:, mover : mover + end.target, STRIP + mover] = wins[:, mover]
        tables[-1, mover + end.target :, STRIP + mover] = end.reply.take(need, mode="clip")
    return tables


@compiled
def _solve_sums(
    menus: Menus, end: Endgame, high_end: Endgame, tables: Singles, bench: Bench, start: int, top: int
) -> bool:
    """The pairs whose higher score is one of the sixteen from `start`, for a few sums from `top` down."""
    settled, lows, highs, last_high = True, tables[0], tables[end.seats - 1], start + STRIP - 1
    highest = last_high + (last_high if end.seats == 1 else end.target - 1)
    for total in range(min(top, highest), max(top - _SUMS_AT_A_TIME, start - 1, -1), -1):
        least_high = (total + 1) // 2 if end.seats == 1 else max(total - end.target + 1, 0)
        first, last = max(least_high - start, 0), min(total - start + 1, STRIP)
        # In the higher scores' turns the lanes run backwards, so that the opponents' scores rise in both.
        for lane in range(first, last):
            high = start + lane
            bench.zilch[0, lane] = 1 - _guess(highs, end.target, high, total - high)
            bench.zilch[1, STRIP - 1 - lane] = 1 - _guess(lows, end.target, total - high, high)
        for steps in range(_MOST_STEPS):
            try_turns(menus, end, highs, bench, as_int(0), total, start, first, last)
            try_turns(
                menus, high_end, lows, bench, as_int(1), total, total - last_high, STRIP - last, STRIP - first
            )
            # Newton's steps can circle round a kink, and shorter ones cannot.
            if _step(bench, first, last, min(1, _PLAIN_STEPS / (steps + 1))):
                break
        else:
            settled = False
        for lane in range(first, last):
            highs[total, STRIP + start + lane] = 1 - bench.zilch[0, lane]
            lows[total, STRIP + total - start - lane] = 1 - bench.zilch[1, STRIP - 1 - lane]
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
    if end.exact_finish:
        return end.target - mover
    # A roll that can win at once may be worth its risk at any lead. The turn is then followed to the horizon.
    if end.boldness[high] > max(1 - zilch, _SURE):
        return max(end.target - mover, high)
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

    `table` is the opponents'. Fills that side's gain over a zilch, and its slope: the chance of no zilch.
    """
    zilch, spread, worth, bank = bench.zilch[side], bench.spread[side], bench.worth, bench.bank
    levels = 0
    for lane in range(STRIP):
        # Where one side is all but beaten, small differences change the best play.
        spread[lane] = min(max(2e-3 * min(zilch[lane], 1 - zilch[lane]), 1e-6), 2e-5)
        bench.win[lane], bench.win[STRIP + lane] = (
            1 - zilch[lane] + spread[lane],
            1 - zilch[lane] - spread[lane],
        )
    for lane in range(first, last):
        levels = max(levels, safe_from(end, total - start - lane, start + lane, zilch[lane] + spread[lane]))
    for stake in range(levels):
        others, row = table[total + stake, STRIP + start :], bank[stake * LANES :]
        for lane in range(STRIP):
            gain = (1 - zilch[lane] - others[lane]) if stake >= max(end.least, 1) else -1.0
            row[lane], row[STRIP + lane] = gain + spread[lane], gain - spread[lane]
    unopened = total - start
    if first <= unopened < last:
        for stake in range(end.least_first):
            bank[stake * LANES + unopened] = bank[stake * LANES + STRIP + unopened] = -1

    if end.exact_finish:
        levels = _roll_down_from_the_target(menus, bench, levels, first, last)
    else:
        _lay_out_safe_play(menus, end, bench, side, total - 2 * start + end.margin, levels)
    roll_down(menus, bench, levels, as_int(0))
    at_the_start = worth[menus.full * LANES :]
    for lane in range(STRIP):
        if_low, if_high = float(at_the_start[lane]), float(at_the_start[STRIP + lane])
        bench.gain[side, lane] = (if_low + if_high) / 2
        bench.slope[side, lane] = min(max((if_low - if_high) / (2 * spread[lane]), 0.0), 1.0)


@compiled
def _lay_out_safe_play(menus: Menus, end: Endgame, bench: Bench, side: int, need: int, levels: int) -> None:
    """The stakes that a keep can reach beyond `levels`. `need` is the first lane's opponent's at stake 0."""
    zilch, spread, worth, last = bench.zilch[side], bench.spread[side], bench.worth, len(end.reply) - 1
    hands = len(menus.risk)
    for stake in range(levels, levels + menus.biggest):
        banked = -1
        for hand in range(hands):
            place = stake * hands + hand
            if banked >= 0 and not end.may_roll[hand]:
                store(worth, place, load(worth, banked))
                continue
            row, caught, survives = worth[place * LANES :], end.caught[hand], 1 - end.risk[hand]
            for lane in range(STRIP):
                needs = np.uint64(min(max(need + stake - 2 * lane, 0), last))
                gain = survives * (1 - zilch[lane]) - caught[needs]
                row[lane], row[STRIP + lane] = gain + survives * spread[lane], gain - survives * spread[lane]
            banked = banked if end.may_roll[hand] else place


@compiled
def _roll_down_from_the_target(menus: Menus, bench: Bench, levels: int, first: int, last: int) -> int:
    """The stakes that finish exactly, from the last lane's at `levels`. Returns the first lane's.

    A keep that would pass the target counts as a zilch. No legal keep is worse, since one can always roll on.
    """
    worth, hands = bench.worth, len(menus.risk)
    for place in range(levels * hands, (levels + menus.biggest) * hands):
        store(worth, place, zeros())
    for finishing in range(last - 1, first - 1, -1):
        stake = levels - (last - 1 - finishing)
        if stake < levels:
            roll_down(menus, bench, stake + 1, stake)
        for hand in range(hands):
            row = worth[(stake * hands + hand) * LANES :]
            for lane in range(finishing):
                row[lane] = row[STRIP + lane] = 0
            row[finishing], row[STRIP + finishing] = bench.win[finishing], bench.win[STRIP + finishing]
    return levels - (last - 1 - first)


@compiled
def roll_down(menus: Menus, bench: Bench, top: int, bottom: int) -> None:
    """The inner loop, where nearly all of the time goes. Unsigned indices need no check of their sign."""
    worth, best, hands, win = bench.worth, bench.best, len(menus.risk), load(bench.win, 0)
    for stake in range(top - 1, bottom - 1, -1):
        row, keep = stake * hands, np.uint64(0)
        for hand in range(hands):
            total = add_scaled(zeros(), win, bench.instant[hand])
            for menu in range(np.uint64(menus.first_menu[hand]), np.uint64(menus.first_menu[hand + 1])):
                value = load(best, menus.base[menu])
                stop = np.uint64(menus.first_extra[menu + np.uint64(1)])
                while keep < stop:
                    value = larger(value, load(worth, row + menus.extra[keep]))
                    keep += np.uint64(1)
                store(best, menu, value)
                total = add_scaled(total, value, bench.chance[menu])
            store(
                worth, row + hand, total if menus.must_roll[hand] else larger(total, load(bench.bank, stake))
            )
