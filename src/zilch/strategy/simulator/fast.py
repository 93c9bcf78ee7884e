"""Whole games in compiled code, roll by roll, under every scoring and banking key.

Many games play a turn in step, one roll at a time. Their work is independent, and has hardly a branch that
depends on the dice, so the processor overlaps it. Unsigned indices are not checked for being negative.
"""

import threading
from collections.abc import Callable, Sequence

import numpy as np
from numpy import uint64

from zilch.core.errors import ZilchError
from zilch.games.zilch.play.turn import ZILCHES_FOR_PENALTY

from ..coach.weighing import NO_DIFFERENCE
from ..solver.casts import as_int
from ..solver.compiler import compiled, inlined
from ..solver.lanes import prefetch
from ..solver.menus import Ints, Menus
from ..solver.race import SEAT, TURNS, Ending, fill_prospects
from ..solver.solution import Solution
from ..solver.turn import plan_turn
from .course import BANKED, HAND_MASK, ZILCHED, Game, begin_game, end_turn, seat_of, table_of, throw
from .habits import NO_KEEP, PERFECT, Seat, choose, room_for
from .on_engine import NEVER_ENDS
from .playbook import rank_in_safe_play
from .setting import GAMES_AT_ONCE, GROUP, HAND_BITS, STAKES_REMEMBERED, Match, Room, match_of, new_room

_MOST_TURNS = 200_000
_RANKS_A_LINE = 16
_FREE = -1


def compiled_games(
    solution: Solution, bots: tuple[str, ...], seed: int, swap: bool, scores: Sequence[int] = ()
) -> Callable[[int, int], list[int]]:
    """A function from the first game's number and a count to each bot's wins, for any thread to call.

    Without `swap`, the games can start from `scores`.
    """
    match, own = match_of(solution, bots, seed, swap, scores), threading.local()

    def play(first: int, count: int) -> list[int]:
        if not hasattr(own, "room"):
            own.room = new_room(match.menus, len(bots), solution.turns.near_horizon + match.menus.biggest)
        wins = np.zeros(len(bots), np.int64)
        _play_games(match, own.room, first, count, wins)
        if wins.sum() < count:
            raise ZilchError(NEVER_ENDS.format(_MOST_TURNS, "turns"))
        return list(map(int, wins))

    return play


@compiled
def _play_games(match: Match, room: Room, first: int, count: int, wins: Ints) -> None:
    """Stops early if a game does not end."""
    at, book, size = match.habits, match.playbook, match.race.end.target
    number, ended = first, 0
    for slot in range(GAMES_AT_ONCE):
        room.games[slot]["turns"] = _FREE
    while ended < count:
        by_habit = by_the_book = 0
        for slot in range(min(count, GAMES_AT_ONCE)):
            game, seats = room.games[slot], room.seats[slot]
            if game["turns"] > _MOST_TURNS:
                return
            if game["turns"] != _FREE and end_turn(match, game, seats):
                wins[game["leader"]] += 1
                game["turns"], ended = _FREE, ended + 1
            if game["turns"] == _FREE:
                if number == first + count:
                    continue
                begin_game(match, game, seats, number)
                number += 1

            seat, kind = seat_of(match, game, seats), match.kinds[uint64(game["mover"])]
            game["stake"], game["hand"] = 0, match.menus.full
            if kind != PERFECT or (seat.ends_the_game and game["leader"] >= 0):
                is_calm = not (seat.is_last_turn or at.exact_finish) and at.least[seat.opened] == at.least[1]
                game["start"] = (
                    kind * ZILCHES_FOR_PENALTY + seat.zilches * (at.penalty > 0)
                ) * STAKES_REMEMBERED
                game["stop"] = min(at.target - seat.score, STAKES_REMEMBERED * at.unit) if is_calm else 0
                room.by_habit[by_habit], by_habit = slot, by_habit + 1
            elif len(book.first):
                turn = (table_of(match, game) * size + game["own"]) * size + game["other"]
                game["start"], game["stop"] = book.first[uint64(turn)], book.first[uint64(turn + 1)]
                room.by_the_book[by_the_book], by_the_book = slot, by_the_book + 1
            else:
                _turn_by_plan(match, room, game, seats, seat)
        _turns_by_habit(match, room, by_habit)
        _turns_by_the_book(match, room, by_the_book)


@inlined
def _in_one_number(menus: Menus, keep: int, banks: bool) -> int:
    if keep == NO_KEEP:
        return ZILCHED
    return int(menus.gain[keep] << HAND_BITS | (BANKED if banks else menus.left[keep]))


@compiled
def _turns_by_habit(match: Match, room: Room, rolling: int) -> None:
    """A choice that no target or minimum bears on is remembered."""
    menus, zilch = match.menus, len(match.menus.chance)
    while rolling:
        were_rolling, rolling = rolling, 0
        for place in range(were_rolling):
            slot = room.by_habit[place]
            game = room.games[uint64(slot)]
            menu, stake = throw(match, game), game["stake"]
            is_usual = (stake + match.most_gain[uint64(menu)]) * match.habits.unit < game["stop"]
            memory = uint64((game["start"] + stake * is_usual) * (zilch + 2) + menu)
            choice = as_int(room.remembered[memory])
            if choice * is_usual == 0:
                choice = ZILCHED + menu - zilch
                if menu < zilch:
                    kind, seat = match.kinds[game["mover"]], seat_of(match, game, room.seats[slot])
                    keep, banks = choose(menus, match.habits, kind, seat, stake, menu)
                    choice = _in_one_number(menus, keep, banks)
                if is_usual:
                    room.remembered[memory] = choice
            game["stake"], game["hand"] = stake + (choice >> HAND_BITS), choice & HAND_MASK
            room.by_habit[uint64(rolling)], rolling = slot, rolling + (choice & HAND_MASK < ZILCHED)


@compiled
def _turns_by_the_book(match: Match, room: Room, rolling: int) -> None:
    ranks, hands, zilch = match.playbook.ranks, len(match.menus.risk), len(match.menus.chance)
    while rolling:
        were_rolling, rolling = rolling, 0
        # All roll before any chooses, which leaves time to fetch the ranks from memory.
        for place in range(were_rolling):
            game = room.games[uint64(room.by_the_book[place])]
            game["menu"], row = throw(match, game), game["start"] + game["stake"] * hands
            most = row + match.most_gain[uint64(game["menu"])] * hands
            for wanted in (row + hands, row + hands + _RANKS_A_LINE, most - hands, most + hands - 1):
                prefetch(ranks, wanted)
        for place in range(were_rolling):
            slot = room.by_the_book[place]
            game = room.games[uint64(slot)]
            menu, stake = uint64(game["menu"]), game["stake"]
            row, best = game["start"] + stake * hands, ZILCHED + (game["menu"] > zilch)
            # The keep goes in the low bits of its rank, so that one comparison finds both.
            if row + match.most_gain[menu] * hands < game["stop"] or game["menu"] >= zilch:
                for group in range(match.first_group[menu], match.first_group[menu + uint64(1)]):
                    for member in range(GROUP):
                        at = uint64(group * GROUP + member)
                        best = max(
                            best, as_int(ranks[uint64(row + match.offset[at])]) << 32 | match.option[at]
                        )
            else:
                best = _best_past_the_book(match, game)
            hand = max(best & HAND_MASK, BANKED * (best >> 32 & 1))
            game["stake"], game["hand"] = stake + ((best & 0xFFFFFFFF) >> HAND_BITS), hand
            room.by_the_book[uint64(rolling)], rolling = slot, rolling + (hand < ZILCHED)


@inlined
def _best_past_the_book(match: Match, game: Game) -> int:
    menus, end, hands, best = match.menus, match.race.end, len(match.menus.risk), ZILCHED
    for keep in range(menus.first_keep[game["menu"]], menus.first_keep[game["menu"] + 1]):
        stake, hand = game["stake"] + menus.gain[keep], menus.left[keep]
        if game["start"] + stake * hands < game["stop"]:
            rank = as_int(match.playbook.ranks[game["start"] + stake * hands + hand])
        elif end.exact_finish and game["own"] + stake > end.target:
            continue
        else:
            seat = table_of(match, game)
            loses = float(match.race.table.wins[-1 - seat, game["other"], game["own"]])
            rank = rank_in_safe_play(
                menus, end, match.safe, seat, game["own"] + stake - game["other"], loses, hand
            )
        best = max(best, rank << 32 | menus.gain[keep] << HAND_BITS | hand)
    return best


@compiled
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
            choice = _in_one_number(menus, keep, banks)
            game["stake"], game["hand"] = stake + (choice >> HAND_BITS), choice & HAND_MASK


@inlined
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


@inlined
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
