"""Many compiled games at once, a roll at a time, for as long as tables say what happens.

Each loop does one small thing for all games, with hardly a branch that depends on the dice, so the processor
overlaps their work. Unsigned indices are not checked for being negative.
"""

from typing import NamedTuple

import numpy as np
from numpy import uint64
from numpy.typing import NDArray

from ..solver.casts import as_int
from ..solver.compiler import private, private_inlined
from ..solver.lanes import prefetch
from ..solver.menus import Ints
from ..solver.race import OPENED, SCORE
from .course import HAND_MASK, UNKNOWN, Game, advanced, bits_of, is_banked, roll_from, take
from .lookup import Lookup, Words
from .setting import GAME, Match

_GAMES_AT_ONCE = 128
_PAGE, _PER_OTHER = range(2)


class Slots(NamedTuple):
    """One thread's games under way."""

    games: NDArray[np.void]
    seats: Ints
    streams: Words
    """Each game's, side by side for vector code."""
    scratch: Words
    waiting: Words
    """The slots whose turn has ended, or whose choice is unknown."""
    pages: NDArray[np.int32]
    """By who moves from which seat, and their score: the page if the other has none, and what a unit adds."""


def new_slots(match: Match) -> Slots:
    streams, scratch, waiting = np.zeros((3, _GAMES_AT_ONCE), np.uint64)
    return Slots(
        games=np.zeros(_GAMES_AT_ONCE, GAME),
        seats=np.zeros((_GAMES_AT_ONCE, len(match.kinds), 3), np.int64),
        streams=streams,
        scratch=scratch,
        waiting=waiting,
        pages=np.zeros((4 * -(-match.habits.target // match.habits.unit), 2), np.int32),
    )


@private
def roll_all(
    slots: Slots, count: int, lookup: Lookup, ways: Words, first_roll: Words, menu_of_roll: NDArray[np.int16]
) -> int:
    """Returns how many then wait."""
    games, scratch, waiting = slots.games, slots.scratch, 0
    last_stake, menus = lookup.rows.shape[1] - 1, lookup.menus
    for slot in range(count):
        stream = advanced(slots.streams[slot])
        slots.streams[slot], scratch[slot] = stream, bits_of(stream)
    for slot in range(count):
        game = games[slot]
        hand = uint64(game["hand"])
        row = as_int(lookup.rows[uint64(game["page"]), uint64(min(game["stake"], last_stake))])
        menu = as_int(menu_of_roll[first_roll[hand] + roll_from(scratch[slot], ways[hand])])
        game["menu"], scratch[slot] = menu, row * menus + menu
        prefetch(lookup.choices, row * menus + menu)
    for slot in range(count):
        game, choice = games[slot], lookup.choices[scratch[slot]] ^ UNKNOWN
        take(game, choice)
        slots.waiting[uint64(waiting)], waiting = slot, waiting + (choice & HAND_MASK >= UNKNOWN)
    return waiting


@private
def pass_the_dice(slots: Slots, waiting: int, lookup: Lookup, full: int) -> int:
    """Starts each next turn that `note_page` allows, as most of a duel's are. Returns how many still wait."""
    pages, target, left = slots.pages, len(slots.pages) // 4, 0
    for slot in slots.waiting[:waiting]:
        game = slots.games[slot]
        hand, side, other = game["hand"], 3 * target - game["side"], game["other"]
        own, place = game["own"] + game["stake"] * is_banked(hand), uint64(side + other)
        is_plain = hand != UNKNOWN and own < target and game["turns"] < game["calm_turns"]
        if is_plain and pages[place, _PAGE]:
            page = pages[place, _PAGE] + own * pages[place, _PER_OTHER]
            game["own"], game["other"], game["side"], game["turns"] = other, own, side, game["turns"] + 1
            game["stake"], game["hand"], game["page"] = 0, full, page
            prefetch(lookup.rows, page * lookup.rows.shape[1])
        else:
            slots.waiting[uint64(left)], left = slot, left + 1
    return left


@private_inlined
def note_page(match: Match, slots: Slots, game: Game, per_other: int) -> None:
    """As a turn starts. Until a plain duel's last turns, the two scores say all that there is to say."""
    game["calm_turns"] = 0 if game["turns_left"] else match.calm_turns
    if game["calm_turns"]:
        game["side"] = (2 * game["mover"] + game["seat"]) * (len(slots.pages) // 4)
        noted = slots.pages[game["side"] + game["own"]]
        noted[_PAGE], noted[_PER_OTHER] = game["page"] - game["other"] * per_other, per_other


@private_inlined
def catch_up(match: Match, game: Game, seats: Ints) -> None:
    """With the turns that `pass_the_dice` started."""
    if game["calm_turns"]:
        game["seat"], game["mover"] = game["turns"] & 1, game["turns"] + game["number"] * match.swap & 1
        for side, units in ((game["mover"], game["own"]), (1 - game["mover"], game["other"])):
            seats[side, SCORE], seats[side, OPENED] = units * match.habits.unit, units > 0
