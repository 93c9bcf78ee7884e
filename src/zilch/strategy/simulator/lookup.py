"""The bots' choices as a table: a turn has a page, each stake on it a row, and each menu an entry in it.

An entry is filled when it is first needed. Page 0 and row 0 stay empty, for what cannot be remembered.
"""

from threading import Event
from typing import NamedTuple

import numpy as np
from numpy import uint64
from numpy.typing import NDArray

from zilch.games.zilch.play.turn import ZILCHES_FOR_PENALTY

from ..solver.casts import as_int
from ..solver.compiler import compiled, private_inlined
from ..solver.menus import Ints
from ..solver.threads import on_all_cores
from .course import HAND_BITS, UNKNOWN, ZILCHED, Game, table_of
from .habits import KINDS, NO_LIMIT, POINTS, ROOKIE, Habits, Seat
from .playbook import rank_in_safe_play
from .setting import Match

Words = NDArray[np.uint64]
Rows = NDArray[np.uint16]

BANKS = 2**32
"""The bit of `ranked` that says so."""

_ROWS = 2**16
_CHOICES = 2**16
"""Small entries keep the table in the processor's cache. The rare keep that gains more is not remembered."""
_DISTANCES = 256
_AIMS = 3
_TO_A_REPLY, _TO_A_WIN, _TO_THE_LEAD = range(_AIMS)
_FIRST_OF_THE_BOOK = 1 + len(KINDS) * 2 * ZILCHES_FOR_PENALTY * _AIMS * _DISTANCES
_USUAL_ROLLS_A_PAGE, _ROWS_A_LINE = 6, 32


class Lookup(NamedTuple):
    """One thread's."""

    rows: Rows
    """By page and stake. The last stake stands for all beyond, and has row 0."""
    choices: NDArray[np.uint16]
    """By row and menu, a choice in one number. It is XORed with UNKNOWN, so the table starts as zeros."""
    menus: int
    used: Ints
    """Just one: the highest row that is taken."""


def rows_of_the_book(match: Match) -> Rows:
    """By turn and stake. Of millions, only thousands differ in any choice, and the others share rows."""
    menus, at, size = match.menus, match.habits, match.race.end.target
    lines = 1 + int(_USUAL_ROLLS_A_PAGE * at.usual_roll / at.unit / _ROWS_A_LINE)
    stakes, turns = min(lines * _ROWS_A_LINE, _DISTANCES), max(len(match.playbook.first) - 1, 0)
    rows = np.zeros((turns, stakes), np.uint16)
    if not turns:
        return rows
    hashes = np.zeros((turns // size, size, stakes), np.uint64)
    factors = np.random.default_rng(0).integers(2**64, size=len(menus.chance), dtype=np.uint64)
    gain, left = np.divmod(menus.extra, len(menus.risk))
    reached = stakes + np.array([gain[left == hand].max(initial=0) for hand in range(len(menus.risk))], int)

    def hash_turns(mover: int, _stop: Event) -> None:
        after = np.empty((len(reached), reached.max()), np.int64)
        best = np.full((len(factors) + 1, stakes), ZILCHED)
        _hash_rows(match, mover, reached, gain, left, factors, after, best, hashes[mover])

    on_all_cores(hash_turns, len(hashes), lambda: None)
    _number_rows(hashes.reshape(rows.shape), np.zeros((_ROWS, 2), np.uint64), rows)
    return rows


def new_lookup(match: Match, of_the_book: Rows) -> Lookup:
    rows = np.zeros((_FIRST_OF_THE_BOOK + len(of_the_book), of_the_book.shape[1]), np.uint16)
    rows[_FIRST_OF_THE_BOOK:] = of_the_book
    menus, used = len(match.menus.chance) + 2, np.array([of_the_book.max(initial=0)], np.int64)
    return Lookup(rows, np.zeros(_ROWS * menus, np.uint16), menus, used)


@private_inlined
def page_in_the_book(match: Match, game: Game) -> int:
    size = match.race.end.target
    return int(_FIRST_OF_THE_BOOK + (table_of(match, game) * size + game["own"]) * size + game["other"])


@private_inlined
def page_of_habit(at: Habits, kind: int, seat: Seat, stakes: int) -> tuple[int, int]:
    """All that `choose` minds of a turn, as a number; and the stake from which a keep makes it mind more."""
    aim, short, far = _TO_A_WIN if seat.wins_at_the_target else _TO_A_REPLY, at.target - seat.score, NO_LIMIT
    if seat.is_last_turn:
        if kind == ROOKIE or seat.is_single_roll or at.exact_finish or not seat.ends_the_game:
            return 0, 0
        aim, short = _TO_THE_LEAD, seat.to_lead - at.margin - seat.score
    elif not at.exact_finish:
        if kind >= POINTS and aim == _TO_A_REPLY:
            short = 0
        elif short >= (stakes - 1) * at.unit:
            short, far = (stakes - 1) * at.unit, stakes - 1
    distance, rest = divmod(short, at.unit)
    if rest or not 0 <= distance < _DISTANCES:
        return 0, 0
    side = (kind * 2 + seat.opened) * ZILCHES_FOR_PENALTY + seat.zilches * (at.penalty > 0)
    return 1 + (side * _AIMS + aim) * _DISTANCES + distance, far


@private_inlined
def remember(lookup: Lookup, page: int, stake: int, menu: int, choice: int) -> None:
    if not page or stake >= lookup.rows.shape[1] - 1 or choice >= _CHOICES:
        return
    row = as_int(lookup.rows[page, stake])
    if not row and lookup.used[0] < _ROWS - 1:
        row = lookup.used[0] + 1
        lookup.rows[page, stake], lookup.used[0] = row, row
    if row:
        lookup.choices[row * lookup.menus + menu] = choice ^ UNKNOWN


@private_inlined
def ranked(match: Match, table: int, own: int, other: int, stake: int, hand: int) -> int:
    """A stake and hand in one number, with their rank above them, so the highest is the book's choice."""
    menus, end, book = match.menus, match.race.end, match.playbook
    turn = uint64((table * end.target + own) * end.target + other)
    place = book.first[turn] + stake * len(menus.risk) + hand
    if place < book.first[turn + uint64(1)]:
        rank = as_int(book.ranks[uint64(place)])
    elif end.exact_finish and own + stake > end.target:
        return ZILCHED
    else:
        loses = float(match.race.table.wins[-1 - table, other, own])
        rank = rank_in_safe_play(menus, end, match.safe, table, own + stake - other, loses, hand)
    return rank * BANKS | stake << HAND_BITS | hand


@compiled
def _hash_rows(
    match: Match,
    mover: int,
    reached: Ints,
    gain: NDArray[np.uint32],
    left: NDArray[np.uint32],
    factors: Words,
    after: Ints,
    best: Ints,
    hashes: Words,
) -> None:
    """For one seat and score. The inner loops run along the stakes, so that they become vector code."""
    menus, stakes, all_factors = match.menus, uint64(hashes.shape[1]), uint64(0)
    table, own = divmod(mover, len(hashes))
    for factor in factors:
        all_factors += factor
    for other in range(len(hashes)):
        for hand in range(len(reached)):
            for stake in range(reached[hand]):
                after[hand, stake] = ranked(match, table, own, other, stake, hand)
        for menu in range(len(factors)):
            base, factor = menus.base[menu], factors[menu]
            for level in range(stakes):
                best[menu, level] = best[base, level]
            for keep in range(menus.first_extra[menu], menus.first_extra[menu + 1]):
                kept = after[left[keep], uint64(gain[keep]) :]
                for level in range(stakes):
                    best[menu, level] = max(best[menu, level], kept[level])
            for level in range(stakes):
                hashes[other, level] += uint64(best[menu, level] & 2 * BANKS - 1) * factor
        for level in range(stakes):
            # A row holds what each choice gains, whatever the stake was.
            hashes[other, level] -= (level << uint64(HAND_BITS)) * all_factors


@compiled
def _number_rows(hashes: Words, seen: Words, rows: Rows) -> None:
    """`seen` is a hash table of hashes and their rows. Once it is half full, the rest keep row 0."""
    used = 0
    for turn in range(len(rows)):
        for stake in range(rows.shape[1] - 1):
            place = hashes[turn, stake] >> uint64(48)
            while seen[place, 1] and seen[place, 0] != hashes[turn, stake]:
                place = (place + uint64(1)) % uint64(_ROWS)
            if not seen[place, 1] and used < _ROWS // 2:
                used += 1
                seen[place, 0], seen[place, 1] = hashes[turn, stake], used
            rows[turn, stake] = seen[place, 1]
