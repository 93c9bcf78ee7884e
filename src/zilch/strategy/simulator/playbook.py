"""Every turn of a solved duel, written out, so that the perfect bot only has to look its moves up."""

from concurrent.futures import ThreadPoolExecutor
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..solver.casts import as_int
from ..solver.compiler import compiled, cores, inlined
from ..solver.duel import STRIP, Bench, by_sums, most_levels, new_bench, safe_from, try_turns
from ..solver.endgame import Endgame, by_seat
from ..solver.lanes import LANES
from ..solver.menus import Ints, Menus, Singles
from ..solver.solution import Duel

_MOST_BYTES = 400e6


class Playbook(NamedTuple):
    first: Ints
    """Where each turn starts in `ranks`, by seat, mover and other. It ends where safe play takes over."""
    ranks: NDArray[np.int32]
    """By stake and hand: the higher, the likelier a win. It is odd where a bank is best."""


NO_PLAYBOOK = Playbook(np.zeros(0, np.int64), np.zeros(0, np.int32))


def playbook_of(duel: Duel) -> Playbook:
    menus, end = duel.turns.menus, duel.endgame
    ends, first = by_seat(end), np.zeros(duel.wins.size + 1, np.int64)
    for seat in range(end.seats):
        _measure(menus, ends[seat], duel.wins[-1 - seat], first[seat * end.target**2 :])
    if first[-1] * 4 > _MOST_BYTES:
        return NO_PLAYBOOK
    book, tables = Playbook(first, np.empty(first[-1], np.int32)), by_sums(end, duel.wins)

    def write_strip(seat: int, start: int) -> None:
        bench = new_bench(menus, most_levels(end) + menus.biggest)
        _write(
            menus,
            ends[seat],
            tables[-1 - seat],
            bench,
            start,
            book._replace(first=first[seat * end.target**2 :]),
        )

    with ThreadPoolExecutor(cores()) as pool:
        list(
            pool.map(
                lambda strip: write_strip(*strip), product(range(end.seats), range(0, end.target, STRIP))
            )
        )
    return book


@inlined
def rank_in_safe_play(
    menus: Menus, end: Endgame, wins: Singles, seat: int, mover: int, other: int, stake: int, hand: int
) -> int:
    """Of a stake that reaches the target."""
    need, loses = (
        min(mover + stake + end.margin - other, len(end.reply) - 1),
        wins[end.seats - 1 - seat, other, mover],
    )
    if end.exact_finish:
        return _rank(1.0, True)
    # A second seat that has a table of its own is not answered.
    caught, if_banked = (0.0, 0.0) if seat else (end.caught[hand, need], end.reply[need])
    return _rank((1 - end.risk[hand]) * loses - caught, caught >= if_banked and not menus.must_roll[hand])


@inlined
def _rank(gain: float, banks: bool) -> int:
    return int(min(max(gain, 0), 1) * 2**29) * 2 + banks


@compiled
def _measure(menus: Menus, end: Endgame, their_wins: Singles, first: Ints) -> None:
    for turn in range(end.target**2):
        mover, other = divmod(turn, end.target)
        first[turn + 1] = first[turn] + len(menus.risk) * safe_from(
            end, mover, other, 1.0 - their_wins[other, mover]
        )


@compiled
def _write(menus: Menus, end: Endgame, table: Singles, bench: Bench, start: int, book: Playbook) -> None:
    """The turns against the sixteen scores from `start`."""
    for total in range(start, start + STRIP + end.target - 1):
        first, last = (
            max(total - start - end.target + 1, 0),
            min(total - start + 1, end.target - start, STRIP),
        )
        for lane in range(first, last):
            bench.zilch[0, lane] = 1.0 - table[total, STRIP + start + lane]
        try_turns(menus, end, table, bench, as_int(0), total, start, first, last)
        for lane in range(first, last):
            turn = (total - start - lane) * end.target + start + lane
            for place in range(book.first[turn + 1] - book.first[turn]):
                stake, hand = divmod(place, len(menus.risk))
                gain = bench.worth[place * LANES + lane]
                banks = gain <= bench.bank[stake * LANES + lane] and not menus.must_roll[hand]
                gain = (gain + bench.worth[place * LANES + STRIP + lane]) / 2
                book.ranks[book.first[turn] + place] = _rank(gain, banks)
