"""Every turn of a solved duel, written out, so that the perfect bot only has to look its moves up."""

from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from zilch.games.zilch.scoring import ALL_DICE

from ..solver.compiler import compiled, cores, inlined
from ..solver.duel import STRIP, Bench, by_sums, new_bench, safe_from, try_turns
from ..solver.endgame import Endgame
from ..solver.lanes import LANES, Singles
from ..solver.menus import Ints, Menus, as_int
from ..solver.solution import Duel
from ..solver.turn import HOT

_MOST_BYTES = 400e6


class Playbook(NamedTuple):
    first: Ints
    """Where each turn starts in `ranks`, by mover * target + other. It ends where safe play takes over."""
    ranks: NDArray[np.int32]
    """By stake and dice: the higher, the likelier a win. It is odd where a bank is best."""


NO_PLAYBOOK = Playbook(np.zeros(0, np.int64), np.zeros(0, np.int32))


def playbook_of(duel: Duel) -> Playbook:
    menus, end = duel.turns.menus, duel.endgame
    first = np.zeros(end.target**2 + 1, np.int64)
    _measure(end, duel.wins, first)
    if first[-1] * 4 > _MOST_BYTES:
        return NO_PLAYBOOK
    book, table = Playbook(first, np.empty(first[-1], np.int32)), by_sums(end, duel.wins)

    def write_strip(start: int) -> None:
        _write(menus, end, table, new_bench(menus, end), start, book)

    with ThreadPoolExecutor(cores()) as pool:
        list(pool.map(write_strip, range(0, end.target, STRIP)))
    return book


@inlined
def rank_in_safe_play(end: Endgame, wins: Singles, mover: int, other: int, stake: int, dice: int) -> int:
    need, loses = min(mover + stake + end.margin - other, len(end.reply) - 1), wins[other, mover]
    if dice == HOT and end.rolls_hot[need]:
        return _rank((1 - end.hot_risk) * loses - end.hot_reply[need], False)
    return _rank(loses - end.reply[need], True)


@inlined
def _rank(gain: float, banks: bool) -> int:
    return int(min(max(gain, 0), 1) * 2**29) * 2 + banks


@compiled
def _measure(end: Endgame, wins: Singles, first: Ints) -> None:
    for turn in range(end.target**2):
        mover, other = divmod(turn, end.target)
        first[turn + 1] = first[turn] + ALL_DICE * safe_from(end, mover, other, 1.0 - wins[other, mover])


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
                stake, dice = divmod(place, ALL_DICE)
                gain = bench.worth[place * LANES + lane]
                banks = gain <= bench.bank[stake * LANES + lane] and not (end.must_roll_hot and dice == HOT)
                gain = (gain + bench.worth[place * LANES + STRIP + lane]) / 2
                book.ranks[book.first[turn] + place] = _rank(gain, banks)
