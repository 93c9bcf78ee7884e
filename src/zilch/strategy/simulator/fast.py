"""Whole games in compiled code, roll by roll, under every scoring and banking key.

`slots` does all that can be looked up. Here is the rest: choices that are new, and turns that are special.
"""

import threading
from collections.abc import Callable, Sequence

import numpy as np

from zilch.core.errors import ZilchError
from zilch.games.zilch.play.turn import ZILCHES_FOR_PENALTY

from ..coach.weighing import NO_DIFFERENCE
from ..solver.casts import as_int
from ..solver.compiler import compiled, private, private_inlined
from ..solver.menus import Ints, Menus
from ..solver.race import SEAT, TURNS, Ending, fill_prospects
from ..solver.solution import Solution
from ..solver.turn import plan_turn
from .course import (
    BANKED,
    HAND_BITS,
    UNKNOWN,
    WON,
    ZILCHED,
    Game,
    begin_game,
    end_turn,
    seat_of,
    table_of,
    take,
    throw,
)
from .failure import NEVER_ENDS
from .habits import NO_KEEP, PERFECT, Seat, choose, room_for
from .lookup import (
    BANKS,
    Lookup,
    new_lookup,
    page_in_the_book,
    page_of_habit,
    ranked,
    remember,
    rows_of_the_book,
)
from .setting import MOST_TURNS, Match, Room, match_of, new_room
from .slots import Slots, catch_up, new_slots, note_page, pass_the_dice, roll_all

_FREE = -1


def compiled_games(
    solution: Solution, bots: tuple[str, ...], seed: int, swap: bool, scores: Sequence[int] = ()
) -> Callable[[int, int], list[int]]:
    """A function from the first game's number and a count to each bot's wins, for any thread to call.

    Without `swap`, the games can start from `scores`.
    """
    match, own = match_of(solution, bots, seed, swap, scores), threading.local()
    rows = rows_of_the_book(match)

    def play(first: int, count: int) -> list[int]:
        if not hasattr(own, "room"):
            own.room = new_room(match.menus, len(bots), solution.turns.near_horizon + match.menus.biggest)
            own.lookup, own.slots = new_lookup(match, rows), new_slots(match)
        wins = np.zeros(len(bots), np.int64)
        _play_games(match, own.room, own.lookup, own.slots, first, count, wins)
        if wins.sum() < count:
            raise ZilchError(NEVER_ENDS.format(MOST_TURNS, "turns"))
        return list(map(int, wins))

    return play


@compiled
def _play_games(
    match: Match, room: Room, lookup: Lookup, slots: Slots, first: int, count: int, wins: Ints
) -> None:
    """Stops early if a game does not end."""
    in_use = min(count, len(slots.games))
    number, ended, waiting = first, 0, in_use
    for slot in range(in_use):
        slots.waiting[slot], slots.games[slot]["turns"], slots.games[slot]["hand"] = slot, _FREE, UNKNOWN
    while ended < count:
        for slot in slots.waiting[:waiting]:
            game, seats = slots.games[slot], slots.seats[slot]
            game["stream"] = slots.streams[slot]
            if game["turns"] != _FREE:
                catch_up(match, game, seats)
                if game["hand"] == UNKNOWN:
                    take(game, _new_choice(match, lookup, game, seats))
            while game["hand"] >= UNKNOWN:
                if game["turns"] > MOST_TURNS:
                    return
                if game["turns"] != _FREE and end_turn(match, game, seats):
                    wins[game["leader"]] += 1
                    game["turns"], ended = _FREE, ended + 1
                # A slot that gets no new game rolls on, on the empty page.
                game["stake"], game["hand"], game["page"] = 0, match.menus.full, 0
                if game["turns"] == _FREE and number < first + count:
                    begin_game(match, game, seats, number)
                    number += 1
                if game["turns"] != _FREE:
                    _begin_turn(match, room, lookup, slots, game, seats)
            slots.streams[slot] = game["stream"]
        waiting = roll_all(slots, in_use, lookup, match.ways, match.first_roll, match.menu_of_roll)
        waiting = pass_the_dice(slots, waiting, lookup, match.menus.full)


@private_inlined
def _goes_by_habit(match: Match, game: Game) -> bool:
    return bool(match.kinds[game["mover"]] != PERFECT or (game["turns_left"] == 1 and game["leader"] >= 0))


@private_inlined
def _begin_turn(match: Match, room: Room, lookup: Lookup, slots: Slots, game: Game, seats: Ints) -> None:
    seat, by_habit = seat_of(match, game, seats), _goes_by_habit(match, game)
    if by_habit:
        game["page"], _ = page_of_habit(match.habits, match.kinds[game["mover"]], seat, lookup.rows.shape[1])
    elif len(match.playbook.first):
        game["page"] = page_in_the_book(match, game)
    else:
        _turn_by_plan(match, room, game, seats, seat)
    note_page(match, slots, game, as_int(game["page"] > 0 and not by_habit))


@private_inlined
def _new_choice(match: Match, lookup: Lookup, game: Game, seats: Ints) -> int:
    menus, stake, menu, page = match.menus, game["stake"], game["menu"], game["page"]
    if menu > len(menus.chance):
        # It is not remembered, so that `pass_the_dice` never meets it.
        return WON
    if menu == len(menus.chance):
        choice = ZILCHED
    elif _goes_by_habit(match, game):
        kind, seat = match.kinds[game["mover"]], seat_of(match, game, seats)
        keep, banks = choose(menus, match.habits, kind, seat, stake, menu)
        choice = _in_one_number(menus, keep, banks)
        _, far = page_of_habit(match.habits, kind, seat, lookup.rows.shape[1])
        page *= stake + match.most_gain[menu] < far
    else:
        table, best = table_of(match, game), ZILCHED
        for keep in range(menus.first_keep[menu], menus.first_keep[menu + 1]):
            after = stake + menus.gain[keep]
            best = max(best, ranked(match, table, game["own"], game["other"], after, menus.left[keep]))
        choice = max(best % BANKS - (stake << HAND_BITS), ZILCHED) | (BANKED if best & BANKS else 0)
    remember(lookup, page, stake, menu, choice)
    return int(choice)


@private_inlined
def _in_one_number(menus: Menus, keep: int, banks: bool) -> int:
    if keep == NO_KEEP:
        return ZILCHED
    return int(menus.gain[keep] << HAND_BITS | (BANKED if banks else menus.left[keep]))


@private
def _turn_by_plan(match: Match, room: Room, game: Game, seats: Ints, seat: Seat) -> None:
    """As the coach plans it, for a turn that is in no playbook."""
    menus, planned_from = match.menus, as_int(-1)
    while game["hand"] < ZILCHED:
        menu, stake = throw(match, game), game["stake"]
        if menu >= len(menus.chance):
            game["hand"] = ZILCHED + menu - len(menus.chance)
        elif seat.is_single_roll:
            game["stake"], game["hand"] = match.most_gain[menu], BANKED
        else:
            if planned_from < 0 or stake - planned_from > (len(room.rolling) - menus.biggest) // 4:
                planned_from = stake
                plan_from(match, room, game, seats, seat, stake)
            keep, banks = _follow_plan(match, room, seat, stake, planned_from, menu)
            take(game, _in_one_number(menus, keep, banks))


@private_inlined
def plan_from(match: Match, room: Room, game: Game, seats: Ints, seat: Seat, stake: int) -> None:
    """Fills the room's `bank`, `zilch` and `rolling`, by the units that are added to this stake."""
    at, sides = match.habits, len(match.kinds)
    for place in range(sides):
        for column in range(3):
            room.from_mover[place, column] = seats[(game["mover"] + place) % sides, column]
        room.from_mover[place, SEAT] = (game["seat"] + place) % sides
        room.from_mover[place, TURNS] = -((game["turns"] + place - match.last_turn) // sides)
    ending = Ending(
        max(at.least[seat.opened], 1),
        as_int(1),
        at.penalty * (seat.zilches == ZILCHES_FOR_PENALTY - 1),
        as_int(0),
        seat.to_lead,
        max(game["turns_left"] - 1, 0),
        seat.is_last_turn and game["leader"] < 0,
    )
    finish = fill_prospects(
        match.race, room.from_mover, ending, stake * at.unit, room.bank, room.zilch, room.chances
    )
    plan_turn(match.menus, room.bank, room.zilch, room.rolling[:finish], room.worth, room.best)


@private_inlined
def _follow_plan(
    match: Match, room: Room, seat: Seat, stake: int, planned_from: int, menu: int
) -> tuple[int, bool]:
    menus, chosen, banks, best, worst = match.menus, NO_KEEP, False, -1.0, 1.0
    most = room_for(match.habits, seat, stake)
    for keep in range(menus.first_keep[menu], menus.first_keep[menu + 1]):
        if menus.gain[keep] == most:
            return keep, True
        if menus.gain[keep] > most:
            continue
        level, hand = min(stake - planned_from + menus.gain[keep], len(room.rolling) - 1), menus.left[keep]
        bank, rolling = -1.0 if menus.must_roll[hand] else room.bank[level, 0], room.rolling[level, hand]
        worst = min(worst, rolling, bank if bank >= 0 else 1.0)
        if max(bank, rolling) > best:
            chosen, banks, best = keep, bank >= rolling, max(bank, rolling)
    if best - worst < NO_DIFFERENCE:
        return choose(menus, match.habits, as_int(PERFECT), seat, stake, menu)
    return chosen, banks
