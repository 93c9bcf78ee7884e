"""Every turn of a solved duel, written out, so that the perfect bot only has to look its moves up."""

from threading import Event
from typing import NamedTuple

import numpy as np
from numpy import uint64
from numpy.typing import NDArray

from ..solver.casts import as_int
from ..solver.compiler import compiled, private_inlined
from ..solver.contest import Contest, Table, contest_of
from ..solver.endgame import Endgame, SafePlay, reply_to
from ..solver.lanes import LANES
from ..solver.menus import Ints, Menus, Singles
from ..solver.positions import Positions, Setting, new_positions, play_turns, safe_from
from ..solver.solution import Solution
from ..solver.threads import on_all_cores

RANKS_IN_A_WIN = 2**29
_MOST_BYTES = 400e6


class Playbook(NamedTuple):
    first: Ints
    """Where each turn starts in `ranks`, by seat, mover and other. It ends where safe play takes over."""
    ranks: NDArray[np.int32]
    """By stake and hand: the higher, the likelier a win. It is odd where a bank is best."""


NO_PLAYBOOK = Playbook(np.zeros(0, np.int64), np.zeros(0, np.int32))


def playbook_of(solution: Solution) -> Playbook:
    """None is written where more than the two scores tells turns apart."""
    duel = solution.duel
    if solution.doubt or duel.standings.blocks > 1:
        return NO_PLAYBOOK
    contest, first = (
        contest_of(solution.rules, duel.turns, duel.endgame),
        np.zeros(duel.table.wins.size + 1, np.int64),
    )
    _measure(contest, duel.table.wins, first)
    if first[-1] * 4 > _MOST_BYTES:
        return NO_PLAYBOOK
    book, starts = Playbook(first, np.empty(first[-1], np.int32)), range(0, duel.standings.rows, LANES)

    def write_strip(strip: int, _stop: Event) -> None:
        _write(contest, duel.table, new_positions(contest), starts[strip], book)

    on_all_cores(write_strip, len(starts), lambda: None)
    return book


@private_inlined
def rank_in_safe_play(
    menus: Menus, end: Endgame, safe: SafePlay, seat: int, lead: int, loses: float, hand: int
) -> int:
    """Of a stake that reaches the target with this lead. `loses` is the opponent's chance after a zilch."""
    if end.exact_finish:
        return _rank(1.0, True)
    need, none = lead + end.margin, as_int(0)
    caught = safe.caught[seat, 0, 0, hand, min(need, safe.caught.shape[4] - 1)]
    # A second seat that has a table of its own is not answered.
    if_banked = 0.0 if seat else reply_to(end, none, need, none, none, menus.full + 1)
    return _rank((1 - safe.risk[hand]) * loses - caught, caught >= if_banked and not menus.must_roll[hand])


@private_inlined
def _rank(gain: float, banks: bool) -> int:
    return int(min(max(gain, 0), 1) * RANKS_IN_A_WIN) * 2 + banks


@compiled
def _measure(contest: Contest, wins: Singles, first: Ints) -> None:
    for turn in range(wins.size):
        seat, pair = divmod(turn, contest.end.target**2)
        mover, other = divmod(pair, contest.end.target)
        boldness, loses = contest.safe.boldness[seat, 0, 0], float(wins[-1 - seat, other, mover])
        levels = safe_from(contest, boldness, mover, other, as_int(1), loses)
        first[turn + 1] = first[turn] + len(contest.menus.risk) * levels


@compiled
def _write(contest: Contest, table: Table, positions: Positions, start: int, book: Playbook) -> None:
    """The turns against as many scores from `start` as fill the lanes."""
    menus, size, bench = contest.menus, contest.end.target, positions.benches[0]
    hands = len(menus.risk)
    for row in range(contest.end.seats * size):
        seat, mover = divmod(row, size)
        for lane in range(LANES):
            positions.movers[lane], positions.others[lane] = mover, min(start + lane, size - 1)
        play_turns(contest, table, positions, Setting(seat, as_int(0), as_int(0), as_int(LANES)))
        for lane in range(min(LANES, size - start)):
            turn, zilched = row * size + start + lane, bench.zilched[lane]
            ranks = book.ranks[book.first[turn] : book.first[turn + 1]]
            for stake in range(len(ranks) // hands):
                if_banked = zilched - bench.banked[uint64(stake * LANES + lane)]
                for hand in range(hands):
                    gain = bench.worth[uint64((stake * hands + hand) * LANES + lane)]
                    banks = (gain <= if_banked) & ~menus.must_roll[hand]
                    ranks[uint64(stake * hands + hand)] = _rank(gain, banks)
