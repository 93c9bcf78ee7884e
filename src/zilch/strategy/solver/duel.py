"""The chance of winning a duel from every pair of standings, in vector code on all cores.

Banks only raise scores, so pairs are solved from the top down, and pairs whose rows have the same sum are
independent. The two turns of a pair depend on each other through the zilch alone, and Newton steps
settle that. Where scores can also fall, the whole table is swept again until nothing moves.

Where the seats are alike, a pair is a lower and a higher row. Where they are not, the first seat's row takes
the place of the lower and the second's that of the higher, and there are twice as many pairs.
"""

from itertools import product
from math import inf, log
from threading import Event
from typing import NamedTuple

import numpy as np

from .casts import as_int
from .compiler import compiled, private
from .contest import Contest, Table, scores_fall, shapes_of, table_of
from .lanes import LANES
from .menus import Floats, Ints, Singles
from .positions import Positions, Setting, new_positions, note_rides, play_turns
from .standings import filled_in, grid_of, score_of, solved_rows
from .threads import Watch, on_all_cores

TWINS = LANES // 2

_PLAIN_STEPS = 6
_MOST_STEPS = 60
_SUMS_AT_A_TIME = 16
_MOST_SWEEPS = 60
_STILL, _STILL_FOR_AN_ESTIMATE = 3e-6, 1e-3
_FIRST_STRIDE, _FIRST_STILL = 4, 1e-4
_TOO_SLOW, _FLICKER = 0.8, 1e-5


class _Sweep(NamedTuple):
    grid: Ints
    """The rows that are solved. Columns between them are filled in along a straight line."""
    blocks: Ints
    """Pairs of blocks, each after those that its zilch or a sabotage leads to."""
    slopes: Singles
    """As the table, the chance of no zilch."""
    width: int
    """With twins, the slopes are found. Without, those of an earlier sweep are used."""
    is_first: bool
    """Whether the table holds no guesses yet."""


def solve_duel(contest: Contest, watch: Watch, stride: int = 1) -> tuple[Table, bool]:
    """And whether every pair settled. With a stride it is an estimate from every so many scores."""
    wins, rides = (np.zeros(shape, np.float32) for shape in shapes_of(contest))
    standings, table = contest.standings, table_of(contest.standings, wins, rides)
    if stride == 1 and not scores_fall(contest):
        return table, _sweep(contest, table, _first_sweep(contest, wins, stride, is_first=True), watch) <= 1
    scores = np.tile([score_of(standings, row) for row in range(standings.rows)], standings.blocks)
    wins[:] = 0.5 + np.tanh(np.subtract.outer(scores, scores) / standings.target) / 2
    if stride > 1:
        return table, _sweep_until_still(contest, table, stride, _STILL_FOR_AN_ESTIMATE, watch)
    # A coarse game costs little, and gives the first sweep something better to fall back to than that guess.
    _sweep_until_still(
        contest._replace(piggyback=False), table, _FIRST_STRIDE, _FIRST_STILL, lambda _share: watch(0)
    )
    return table, _sweep_until_still(contest, table, stride, _STILL, watch)


def _first_sweep(contest: Contest, wins: Singles, stride: int, *, is_first: bool) -> _Sweep:
    standings = contest.standings
    sabotages, zilches = np.divmod(np.arange(standings.blocks), standings.zilch_counts)
    blocks = sorted(
        product(range(standings.blocks), repeat=2),
        key=lambda pair: (sabotages[list(pair)].sum(), -zilches[list(pair)].sum()),
    )
    # With the penalty, a zilch always leads to another block, whose value is known.
    slopes, width = (wins, LANES) if contest.penalty else (np.zeros_like(wins), TWINS)
    return _Sweep(grid_of(standings, stride), np.array(blocks, np.int64), slopes, width, is_first)


def _sweep_until_still(contest: Contest, table: Table, stride: int, still: float, watch: Watch) -> bool:
    first = sweep = _first_sweep(contest, table.wins, stride, is_first=False)
    done, step, change = 0.0, 0.1, inf

    def report(share: float) -> None:
        watch(done + share * step)

    for _ in range(_MOST_SWEEPS):
        before, change = change, _sweep(contest, table, sweep, report)
        # The last bits of 32-bit floats can flicker for ever.
        if is_still := change < still or before <= change < _FLICKER:
            break
        # The change shrinks by about the same factor each time, so its logarithm shows how far it has got.
        done = max(done + step, 1 - log(change / still) / log(0.1 / still))
        step = min(step, (1 - done) / 2)
        # Where the best play has changed since the slopes were found, steps overshoot for ever.
        sweep = first if change > _TOO_SLOW * before and sweep is not first else first._replace(width=LANES)
    if stride > 1:
        solved = table.wins[:, solved_rows(contest.standings, sweep.grid)]
        table.wins[:] = filled_in(contest.standings, sweep.grid, solved, axis=1)
    return is_still


def _sweep(contest: Contest, table: Table, sweep: _Sweep, watch: Watch) -> float:
    """Returns the biggest change, or more than 1 if some pair did not settle."""
    size = len(sweep.grid)
    starts = range(size - sweep.width, -sweep.width, -sweep.width)
    stages = range(2 * size - 2, -1, -_SUMS_AT_A_TIME)
    done = [[Event() for _ in stages] for _ in starts]
    changes = [0.0] * len(starts)

    def solve_strip(strip: int, stop: Event) -> None:
        """The pairs with as many higher rows as fill the lanes. It stays a stage behind the strip above."""
        lows, highs = new_positions(contest), new_positions(contest)
        try:
            for stage, top in enumerate(stages):
                if strip:
                    done[strip - 1][stage].wait()
                if stop.is_set():
                    return
                change = _solve_sums(contest, table, sweep, lows, highs, starts[strip], top)
                changes[strip] = max(changes[strip], change)
                done[strip][stage].set()
        finally:
            for event in done[strip]:
                event.set()

    def report() -> None:
        # The strips of higher rows have more pairs.
        weights = [start + sweep.width for start in starts]
        watch(float(np.average([sum(map(Event.is_set, strip)) / len(stages) for strip in done], 0, weights)))

    on_all_cores(solve_strip, len(starts), report)
    return max(changes)


@compiled
def _solve_sums(
    contest: Contest, table: Table, sweep: _Sweep, lows: Positions, highs: Positions, start: int, top: int
) -> float:
    """The pairs whose higher row is one of those from `start`, for a few sums from `top` down."""
    size, seats, width, change = len(sweep.grid), contest.end.seats, sweep.width, 0.0
    highest = start + width - 1 + (start + width - 1 if seats == 1 else size - 1)
    for total in range(min(top, highest), max(top - _SUMS_AT_A_TIME, start - 1, -1), -1):
        least_high = (total + 1) // 2 if seats == 1 else max(total - size + 1, 0)
        first, last = max(least_high, start), min(total, start + width - 1)
        for lane in range(LANES):
            # Spare lanes repeat the last pair.
            higher = min(first + lane % width, last)
            lows.movers[lane] = highs.others[lane] = sweep.grid[total - higher]
            lows.others[lane] = highs.movers[lane] = sweep.grid[higher]
        for blocks in sweep.blocks:
            low, high = (
                Setting(0, blocks[0], blocks[1], width),
                Setting(seats - 1, blocks[1], blocks[0], width),
            )
            change = max(
                change, _solve_pairs(contest, table, sweep, lows, highs, low, high, last - first + 1)
            )
    return change


@private
def _solve_pairs(
    contest: Contest,
    table: Table,
    sweep: _Sweep,
    lows: Positions,
    highs: Positions,
    low: Setting,
    high: Setting,
    pairs: int,
) -> float:
    standings, wins, change, settled = contest.standings, table.wins, 0.0, False
    lower, higher = low.mover_block * standings.rows, high.mover_block * standings.rows
    for lane in range(pairs if sweep.is_first else 0):
        one, other = lows.movers[lane], highs.movers[lane]
        wins[0, lower + one, higher + other] = _guess(wins[0, lower:, higher:], standings.rows, one, other)
        wins[-1, higher + other, lower + one] = _guess(wins[-1, higher:, lower:], standings.rows, other, one)
    for steps in range(_MOST_STEPS):
        for lane in range(sweep.width):
            one, other = lower + lows.movers[lane], higher + highs.movers[lane]
            lows.spread[lane], highs.spread[lane] = (
                _spread(wins[-1, other, one]),
                _spread(wins[0, one, other]),
            )
        play_turns(contest, table, lows, low)
        play_turns(contest, table, highs, high)
        settled = True
        for lane in range(pairs):
            one, other = lower + lows.movers[lane], higher + highs.movers[lane]
            mine, theirs = _next_guess(contest, sweep, lows, highs, lane, one, other)
            step, other_step = mine - wins[0, one, other], theirs - wins[-1, other, one]
            if sweep.width == TWINS:
                settled &= abs(step) <= highs.spread[lane] and abs(other_step) <= lows.spread[lane]
            if score_of(standings, min(lows.movers[lane], highs.movers[lane])) >= standings.exact_from:
                change = max(change, abs(step), abs(other_step))
            # Newton's steps can circle round a kink, and shorter ones cannot.
            share = min(1, _PLAIN_STEPS / (steps + 1))
            _write(sweep.grid, wins[0, one, higher:], highs.movers[lane], mine - (1 - share) * step)
            _write(sweep.grid, wins[-1, other, lower:], lows.movers[lane], theirs - (1 - share) * other_step)
        if settled:
            break
    if contest.piggyback:
        note_rides(contest, table, lows, low)
        note_rides(contest, table, highs, high)
    return min(change, 1.0) if settled else 2.0


@private
def _next_guess(
    contest: Contest, sweep: _Sweep, lows: Positions, highs: Positions, lane: int, one: int, other: int
) -> tuple[float, float]:
    """For the lower row's turn and the higher's. A Newton step toward: either's gain = both chances - 1."""
    twin = lane + LANES - sweep.width
    low_zilched, high_zilched = lows.benches[0].zilched, highs.benches[0].zilched
    gain, other_gain = (lows.gain[lane] + lows.gain[twin]) / 2, (highs.gain[lane] + highs.gain[twin]) / 2
    theirs = (float(low_zilched[lane]) + float(low_zilched[twin])) / 2
    mine = (float(high_zilched[lane]) + float(high_zilched[twin])) / 2
    if contest.penalty:
        return 1 - theirs + gain, 1 - mine + other_gain
    if twin != lane:
        sweep.slopes[0, one, other] = _slope(lows.gain, low_zilched, lane, twin)
        sweep.slopes[-1, other, one] = _slope(highs.gain, high_zilched, lane, twin)
    banks, other_banks = float(sweep.slopes[0, one, other]), float(sweep.slopes[-1, other, one])
    rest, ends = mine + theirs - 1, max(banks + other_banks - banks * other_banks, 1e-30)
    return (
        mine - (other_gain - gain + banks * (rest - other_gain)) / ends,
        theirs - (gain - other_gain + other_banks * (rest - gain)) / ends,
    )


@private
def _slope(gain: Floats, zilched: Singles, lane: int, twin: int) -> float:
    return min(max((gain[lane] - gain[twin]) / (zilched[lane] - zilched[twin]), 0.0), 1.0)


@private
def _spread(chance: float) -> float:
    """Where one side is all but beaten, small differences change the best play."""
    return min(max(2e-3 * min(chance, 1 - chance), 1e-6), 2e-5)


@private
def _guess(wins: Singles, rows: int, mover: int, other: int) -> float:
    """From the neighbours with a point more."""
    if mover + 1 < rows and other + 1 < rows:
        guess = wins[mover, other + 1] + wins[mover + 1, other] - wins[mover + 1, other + 1]
        return min(max(float(guess), 0.0), 1.0)
    if mover + 1 < rows:
        return float(wins[mover + 1, other])
    return float(wins[mover, other + 1]) if other + 1 < rows else 0.5


@private
def _write(grid: Ints, wins: Singles, column: int, chance: float) -> None:
    """And fills in the columns up to the grid's next."""
    wins[column] = chance = min(max(chance, 0.0), 1.0)
    if len(grid) <= grid[-1] and column < grid[-1]:
        following = as_int(grid[np.searchsorted(grid, column) + 1])
        for between in range(column + 1, following):
            wins[between] = chance + (wins[following] - chance) * (between - column) / (following - column)
