"""Positions of a duel in the kernel's lanes: what their banks and zilches lead to, and a turn's worth."""

from typing import NamedTuple

import numpy as np

from .casts import as_int
from .compiler import compiled, private
from .contest import Contest, Table
from .endgame import reply_to
from .kernel import NO_BANK, NO_KEEP, Bench, new_bench, roll_down, roll_under_sabotage
from .lanes import LANES, add_scaled, less, load, store
from .menus import Floats, Ints
from .standings import block_start, row_of, score_of

_SURE = 1e-7


class Positions(NamedTuple):
    """By lane, with the benches that their turns are played on."""

    movers: Ints
    others: Ints
    """Each side's row in its block."""
    spread: Floats
    """Twins try the zilch this far either side of the table's value, which gives the slope."""
    gain: Floats
    """Of the whole turn, over a zilch that is not doubled."""
    benches: tuple[Bench, Bench, Bench, Bench]
    """The turn as it is and doubled, each with the opponent's sabotage to come and then spent."""


class Setting(NamedTuple):
    """What all lanes share."""

    seat: int
    mover_block: int
    other_block: int
    width: int
    """How many positions there are. If they fill only half of the lanes, the other half are their twins."""


def new_positions(contest: Contest) -> Positions:
    end, standings = contest.end, contest.standings
    stakes = standings.rows + contest.safe.boldness.shape[3] + contest.beyond + contest.menus.biggest + 2

    def bench(doubled: bool) -> Bench:
        step = int(doubled and contest.doubling_risks_the_stake)
        return new_bench(
            contest.menus, stakes, rides=contest.piggyback, zilch_step=step, has_finish=end.exact_finish
        )

    rows = np.zeros((2, LANES), np.int64)
    benches = bench(False), bench(False), bench(True), bench(True)
    return Positions(rows[0], rows[1], np.zeros(LANES), np.zeros(LANES), benches)


@compiled
def play_turns(contest: Contest, table: Table, positions: Positions, setting: Setting) -> None:
    """Fills `gain`."""
    plain, start = positions.benches[0], contest.menus.full * LANES
    for doubled in range(contest.end.last_bank_counts):
        bench, spent = positions.benches[2 * doubled], positions.benches[2 * doubled + 1]
        _play(contest, table, positions, setting, bench, doubled, as_int(0))
        if setting.other_block >= contest.standings.zilch_counts:
            _play(contest, table, positions, setting, spent, doubled, as_int(1))
            roll_under_sabotage(contest.menus, contest.dice, bench, spent, as_int(0))
        for lane in range(LANES):
            gain = float(bench.rolling[start + lane]) + (plain.zilched[lane] - bench.zilched[lane])
            positions.gain[lane] = max(positions.gain[lane], gain) if doubled else gain


@private
def note_rides(contest: Contest, table: Table, positions: Positions, setting: Setting) -> None:
    """From the turns that were last played. Between twins, they are those of the zilch as it now stands."""
    standings, menus, twin = contest.standings, contest.menus, LANES - setting.width
    if setting.other_block % standings.zilch_counts:
        return
    plain, others = positions.benches[0], setting.other_block * standings.rows
    for doubled in range(contest.end.last_bank_counts if setting.other_block else 0):
        bench, spent = positions.benches[2 * doubled], positions.benches[2 * doubled + 1]
        for stake in range(1, min(_biggest_ride(contest, positions) + 1, bench.levels[0], spent.levels[0])):
            roll_under_sabotage(menus, contest.dice, bench, spent, stake)
    for lane in range(setting.width):
        mover, other = (
            setting.mover_block * standings.rows + positions.movers[lane],
            others + positions.others[lane],
        )
        if positions.movers[lane] < standings.unopened:
            continue
        share, apart = 1.0, plain.zilched[lane] - plain.zilched[lane + twin]
        if apart:
            share = (table.wins[-1 - setting.seat, other, mover] - plain.zilched[lane + twin]) / apart
        rides = table.rides[setting.seat, mover, table.first_ride[other] : table.first_ride[other + 1]]
        for doubled in range(contest.end.last_bank_counts):
            bench = positions.benches[2 * doubled]
            zilch = 1 - share * bench.zilched[lane] - (1 - share) * bench.zilched[lane + twin]
            for stake in range(1, min(len(rides), bench.finish[lane]) if bench.has_finish else len(rides)):
                for hand in range(menus.full):
                    at = (stake * bench.rolling_step + hand) * LANES + lane
                    chance = zilch + share * bench.rolling[at] + (1 - share) * bench.rolling[at + twin]
                    rides[stake, hand] = max(rides[stake, hand], chance) if doubled else chance


@compiled
def safe_from(contest: Contest, boldness: Floats, mover: int, other: int, counts: int, loses: float) -> int:
    """The stake from which safe play is best. `loses` is the opponent's chance after a zilch."""
    end = contest.end
    low, high = end.least_first * end.last_bank_counts, len(boldness) - 1
    if end.exact_finish:
        return end.target - mover
    to_target = -((mover - end.target) // counts)
    # A roll that can win at once may be worth its risk at any lead. The turn is then followed to the horizon.
    if boldness[high] > max(loses, _SURE):
        return max(to_target, end.replies.shape[2] - 1)
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if boldness[middle] <= max(loses, _SURE) else (middle + 1, high)
    return max(to_target, end.least_first, -((mover + end.margin - other - low) // counts))


@private
def _biggest_ride(contest: Contest, positions: Positions) -> int:
    standings, most = contest.standings, 0
    for other in positions.others:
        most = max(most, score_of(standings, other) - min(standings.floor, 0))
    return most


@private
def _play(
    contest: Contest,
    table: Table,
    positions: Positions,
    setting: Setting,
    bench: Bench,
    doubled: int,
    spent: int,
) -> None:
    standings, menus, twin = contest.standings, contest.menus, LANES - setting.width
    others = (setting.other_block - spent * standings.zilch_counts) * standings.rows
    boldness = contest.safe.boldness[setting.seat, setting.mover_block // standings.zilch_counts, doubled]
    levels = _biggest_ride(contest, positions) + 1 if contest.piggyback and not bench.has_finish else 1
    for lane in range(setting.width):
        mover, other = (
            score_of(standings, positions.movers[lane]),
            score_of(standings, positions.others[lane]),
        )
        after = _after_zilch(contest, setting, positions.movers[lane], doubled, as_int(0))
        loses = table.wins[-1 - setting.seat, others + positions.others[lane], after]
        is_same = not spent and after == setting.mover_block * standings.rows + positions.movers[lane]
        spread = positions.spread[lane] * (is_same and twin > 0)
        bench.zilched[lane], bench.zilched[lane + twin] = loses + spread, loses - spread
        bench.finish[lane] = bench.finish[lane + twin] = contest.end.target - mover
        levels = max(levels, safe_from(contest, boldness, mover, other, 1 + doubled, loses - spread))
    bench.levels[0] = levels = levels + contest.beyond * (not bench.has_finish)
    for lane in range(setting.width):
        _lay_out(
            contest,
            table,
            setting,
            bench,
            lane,
            positions.movers[lane],
            others,
            positions.others[lane],
            doubled,
        )
    if bench.has_finish:
        levels = _roll_down_from_the_target(contest, bench)
    else:
        _end_in_safe_play(contest, bench)
    roll_down(menus, bench, levels, as_int(0))


@private
def _after_zilch(contest: Contest, setting: Setting, row: int, doubled: int, stake: int) -> int:
    """The mover's standing."""
    standings, score = contest.standings, score_of(contest.standings, row)
    has_sabotage, zilches = divmod(setting.mover_block, standings.zilch_counts)
    score -= 2 * doubled * (max(score, 0) if contest.doubling_risks_the_score else stake)
    score -= contest.penalty * (zilches + 1 == standings.zilch_counts)
    return block_start(standings, zilches + 1, has_sabotage) + row_of(
        standings, score, row >= standings.unopened
    )


@private
def _lay_out(
    contest: Contest,
    table: Table,
    setting: Setting,
    bench: Bench,
    lane: int,
    row: int,
    others: int,
    other_row: int,
    doubled: int,
) -> None:
    """One lane's `banked`, `zilched` and `caught`, and its twin's."""
    standings, end, menus, twin = contest.standings, contest.end, contest.menus, LANES - setting.width
    mover, counts, top = score_of(standings, row), 1 + doubled, bench.levels[0] + menus.biggest
    has_sabotage, is_other_open = (
        setting.mover_block // standings.zilch_counts,
        other_row >= standings.unopened,
    )
    their_wins = table.wins[-1 - setting.seat, others + other_row]
    banker = block_start(standings, as_int(0), has_sabotage) + row_of(standings, mover + 1, True) - 1
    need, least = (
        mover + end.margin - score_of(standings, other_row),
        end.least if is_other_open else end.least_first,
    )
    to_target, is_answered = -((mover - end.target) // counts), setting.seat == 0
    step = np.uint64(bench.columns * LANES)
    banked, twins = bench.banked[lane + step - LANES :], bench.banked[lane + twin + step - LANES :]
    for stake in range(np.uint64(1), np.uint64(to_target)):
        banked[stake * step] = twins[stake * step] = their_wins[np.uint64(banker + counts * as_int(stake))]
    for stake in range(to_target, top):
        reply = (
            reply_to(end, has_sabotage, need + counts * stake, least, as_int(0), menus.full + 1) * is_answered
        )
        banked[np.uint64(stake) * step] = twins[np.uint64(stake) * step] = reply
    for stake in range(max(end.least if row >= standings.unopened else end.least_first, 1)):
        banked[np.uint64(stake) * step] = twins[np.uint64(stake) * step] = NO_BANK
    for stake in range(top if contest.piggyback else 0):
        fresh, first = banked[np.uint64(stake) * step], stake * bench.columns * LANES + lane
        ride = table.first_ride[banker + counts * stake] + stake if 0 < stake < to_target else 0
        for hand in range(menus.full):
            if stake < to_target:
                chance = table.rides[-1 - setting.seat, others + other_row, ride, hand]
            else:
                chance = reply_to(end, has_sabotage, need + counts * stake, least, stake, hand + 1)
                chance *= is_answered and is_other_open
            bench.banked[first + hand * LANES] = bench.banked[first + hand * LANES + twin] = max(
                fresh, chance
            )
    for stake in range(1, top * bench.zilch_step):
        after = _after_zilch(contest, setting, row, doubled, stake)
        bench.zilched[stake * LANES + lane] = bench.zilched[stake * LANES + lane + twin] = their_wins[after]
    for hand in range(0 if bench.has_finish else len(menus.risk)):
        caught = contest.safe.caught[setting.seat, has_sabotage, doubled, hand]
        for past in range(menus.biggest if contest.safe.may_roll[hand] else 0):
            at, needs = (
                (past * len(menus.risk) + hand) * LANES + lane,
                need + counts * (bench.levels[0] + past),
            )
            bench.caught[at] = bench.caught[at + twin] = caught[min(needs, len(caught) - 1)]


@private
def _end_in_safe_play(contest: Contest, bench: Bench) -> None:
    """The stakes that a keep can reach beyond the levels."""
    hands, levels, win = len(contest.menus.risk), bench.levels[0], load(bench.zilched, 0)
    for stake in range(levels, levels + contest.menus.biggest):
        for hand in range(hands):
            if contest.safe.may_roll[hand]:
                zilched = load(bench.zilched, stake * bench.zilch_step)
                loses = load(bench.caught, (stake - levels) * hands + hand)
                loses = add_scaled(loses, zilched, np.float32(contest.safe.risk[hand]))
            else:
                loses = load(bench.banked, stake * bench.columns + bench.column[hand])
            store(bench.worth, stake * hands + hand, less(win, loses))


@private
def _roll_down_from_the_target(contest: Contest, bench: Bench) -> int:
    """The stakes that finish exactly in some lane. Returns the lowest."""
    menus, hands, levels, lowest = contest.menus, len(contest.menus.risk), bench.levels[0], bench.levels[0]
    for finish in bench.finish:
        lowest = min(lowest, finish)
    for place in range(levels * hands, (levels + menus.biggest) * hands):
        store(bench.worth, place, load(bench.best, len(menus.chance)))
    for stake in range(levels, lowest - 1, -1):
        roll_down(menus, bench, min(stake + 1, levels), stake)
        for lane in range(LANES):
            for hand in range(hands if bench.finish[lane] <= stake else 0):
                worth = bench.zilched[lane] if bench.finish[lane] == stake else NO_KEEP
                bench.worth[(stake * hands + hand) * LANES + lane] = worth
    return int(lowest)
