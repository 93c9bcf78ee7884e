"""Whole games in compiled code, roll by roll, under every scoring and banking key.

Many games play a turn in step, one roll at a time. Their work is independent, and has hardly a branch that
depends on the dice, so the processor overlaps it. Unsigned indices are not checked for being negative.
"""

import threading
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy import uint64

from zilch.core.errors import ZilchError
from zilch.games.zilch.odds import HANDS
from zilch.games.zilch.scoring import ALL_DICE
from zilch.games.zilch.turn import ZILCHES_FOR_PENALTY

from ..coach.weighing import NO_DIFFERENCE
from ..solver.compiler import compiled, inlined
from ..solver.lanes import prefetch
from ..solver.menus import Ints, as_int
from ..solver.race import NO_LAST_TURN, OPENED, SCORE, ZILCHES, Ending, fill_prospects
from ..solver.solution import Solution
from ..solver.turn import HOT, plan_turn
from .dice import MIX, REMIX, STRIDE
from .habits import PERFECT, Seat, choose
from .on_engine import NEVER_ENDS
from .playbook import rank_in_safe_play
from .setting import GAMES_AT_ONCE, GROUP, STAKES_REMEMBERED, Match, Room, match_of, new_room

_MOST_TURNS = 200_000
_RANKS_A_LINE = 16
# In place of the dice left, once a turn has ended.
_ZILCHED, _BANKED = 6, 7
_FREE = -1
_STRIDE, _MIX, _REMIX = uint64(STRIDE), uint64(MIX), uint64(REMIX)
_WAYS = np.array([6**count for count in HANDS], uint64)
_FIRST_ROLL = np.cumsum(_WAYS) - _WAYS

Game = Any
"""A record of the type `GAME`."""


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
    at, book, size = match.habits, match.playbook, len(match.race.wins)
    number, ended = first, 0
    for slot in range(GAMES_AT_ONCE):
        room.games[slot]["turns"] = _FREE
    while ended < count:
        by_habit = by_the_book = 0
        for slot in range(min(count, GAMES_AT_ONCE)):
            game, seats = room.games[slot], room.seats[slot]
            if game["turns"] > _MOST_TURNS:
                return
            if game["turns"] != _FREE and _end_turn(match, game, seats):
                wins[game["leader"]] += 1
                game["turns"], ended = _FREE, ended + 1
            if game["turns"] == _FREE:
                if number == first + count:
                    continue
                _begin_game(match, game, seats, number)
                number += 1

            seat, kind = _seat(game, seats), match.kinds[uint64(game["mover"])]
            game["stake"], game["dice"] = 0, HOT
            if kind != PERFECT or seat.ends_the_game:
                is_calm = not seat.is_last_turn and (seat.opened or at.least_first == at.least)
                game["start"] = (
                    kind * ZILCHES_FOR_PENALTY + seat.zilches * (at.penalty > 0)
                ) * STAKES_REMEMBERED
                game["stop"] = min(at.target - seat.score, STAKES_REMEMBERED * at.unit) if is_calm else 0
                room.by_habit[by_habit], by_habit = slot, by_habit + 1
            elif len(book.first):
                turn = game["own"] * size + game["other"]
                game["start"], game["stop"] = book.first[uint64(turn)], book.first[uint64(turn + 1)]
                room.by_the_book[by_the_book], by_the_book = slot, by_the_book + 1
            else:
                _turn_by_plan(match, room, game, seats, seat)
        _turns_by_habit(match, room, by_habit)
        _turns_by_the_book(match, room, by_the_book)


@inlined
def _begin_game(match: Match, game: Game, seats: Ints, number: int) -> None:
    game["stream"] = _mixed(match.seed + uint64(number) * _STRIDE)
    game["mover"], game["leader"], game["to_lead"] = number % len(seats) * match.swap, -1, NO_LAST_TURN
    game["turns"] = game["turns_left"] = 0
    game["own"], game["other"] = match.scores[0] // match.habits.unit, match.scores[1] // match.habits.unit
    for side in range(len(seats)):
        seats[side, SCORE], seats[side, OPENED], seats[side, ZILCHES] = (
            match.scores[side],
            match.scores[side] != 0,
            0,
        )


@inlined
def _end_turn(match: Match, game: Game, seats: Ints) -> bool:
    """Whether that ends the game."""
    at, mover, banks = match.habits, uint64(game["mover"]), game["dice"] - _ZILCHED
    zilches, banked = (seats[mover, ZILCHES] + 1) * (1 - banks), game["stake"] * banks
    score = seats[mover, SCORE] + banked * at.unit - at.penalty * (zilches == ZILCHES_FOR_PENALTY)
    seats[mover, SCORE], seats[mover, ZILCHES] = score, zilches * (zilches < ZILCHES_FOR_PENALTY)
    seats[mover, OPENED] |= banks
    if game["leader"] >= 0:
        game["turns_left"] -= 1
        if score >= game["to_lead"]:
            game["leader"], game["to_lead"] = mover, score + at.margin
    elif score >= at.target:
        game["leader"], game["to_lead"], game["turns_left"] = (
            mover,
            score + at.margin,
            (len(seats) - 1) * at.final_round,
        )
    game["mover"] = (game["mover"] + 1) * (game["mover"] + 1 < len(seats))
    game["own"], game["other"], game["turns"] = game["other"], game["own"] + banked, game["turns"] + 1
    return bool(game["leader"] >= 0 and not game["turns_left"])


@inlined
def _seat(game: Game, seats: Ints) -> Seat:
    own = seats[uint64(game["mover"])]
    return Seat(
        own[SCORE], own[OPENED], own[ZILCHES], game["leader"] >= 0, game["turns_left"] == 1, game["to_lead"]
    )


@inlined
def _mixed(state: uint64) -> uint64:
    state = (state ^ state >> uint64(30)) * _MIX
    state = (state ^ state >> uint64(27)) * _REMIX
    return state ^ state >> uint64(31)


@inlined
def _throw(match: Match, game: Game) -> int:
    """The menu of the next roll."""
    game["stream"] = uint64(game["stream"]) + _STRIDE
    roll = (_mixed(uint64(game["stream"])) >> uint64(16)) * _WAYS[uint64(game["dice"])] >> uint64(48)
    return int(match.menu_of_roll[_FIRST_ROLL[uint64(game["dice"])] + roll])


@compiled
def _turns_by_habit(match: Match, room: Room, rolling: int) -> None:
    """A choice is its gain << 3 | the dice left. One that no target or minimum bears on is remembered."""
    menus, zilch = match.menus, len(match.menus.chance)
    while rolling:
        were_rolling, rolling = rolling, 0
        for place in range(were_rolling):
            slot = room.by_habit[place]
            game = room.games[uint64(slot)]
            menu, stake = _throw(match, game), game["stake"]
            is_usual = (stake + match.most_gain[uint64(menu)]) * match.habits.unit < game["stop"]
            memory = uint64((game["start"] + stake * is_usual) * (zilch + 1) + menu)
            choice = as_int(room.remembered[memory])
            if choice * is_usual == 0:
                choice = _ZILCHED
                if menu != zilch:
                    kind, seat = match.kinds[game["mover"]], _seat(game, room.seats[slot])
                    keep, banks = choose(menus, match.habits, kind, seat, stake, menu)
                    choice = menus.gain[keep] << 3 | (_BANKED if banks else menus.left[keep])
                if is_usual:
                    room.remembered[memory] = choice
            game["stake"], game["dice"] = stake + (choice >> 3), choice & 7
            room.by_habit[uint64(rolling)], rolling = slot, rolling + (choice & 7 < _ZILCHED)


@compiled
def _turns_by_the_book(match: Match, room: Room, rolling: int) -> None:
    ranks = match.playbook.ranks
    while rolling:
        were_rolling, rolling = rolling, 0
        # All roll before any chooses, which leaves time to fetch the ranks from memory.
        for place in range(were_rolling):
            game = room.games[uint64(room.by_the_book[place])]
            game["menu"], row = _throw(match, game), game["start"] + game["stake"] * ALL_DICE
            most = row + match.most_gain[uint64(game["menu"])] * ALL_DICE
            for wanted in (row + ALL_DICE, row + ALL_DICE + _RANKS_A_LINE, most - ALL_DICE, most + HOT):
                prefetch(ranks, wanted)
        for place in range(were_rolling):
            slot = room.by_the_book[place]
            game = room.games[uint64(slot)]
            menu, stake = uint64(game["menu"]), game["stake"]
            row, best = game["start"] + stake * ALL_DICE, 0
            # The keep goes in the low bits of its rank, so that one comparison finds both.
            if row + match.most_gain[menu] * ALL_DICE < game["stop"] or menu == len(match.menus.chance):
                for group in range(match.first_group[menu], match.first_group[menu + uint64(1)]):
                    for member in range(GROUP):
                        offset = match.option[uint64(group * GROUP + member)]
                        best = max(best, as_int(ranks[uint64(row + offset)]) << 32 | offset)
            else:
                best = _best_past_the_book(match, game)
            gain, left = divmod(uint64(best & 0xFFFFFFFF), uint64(ALL_DICE))
            dice = max(as_int(left), _BANKED * (best >> 32 & 1), _ZILCHED * (best == 0))
            game["stake"], game["dice"] = stake + as_int(gain), dice
            room.by_the_book[uint64(rolling)], rolling = slot, rolling + (dice < _ZILCHED)


@inlined
def _best_past_the_book(match: Match, game: Game) -> int:
    menus, best = match.menus, 0
    for keep in range(menus.first_keep[game["menu"]], menus.first_keep[game["menu"] + 1]):
        stake, dice = game["stake"] + menus.gain[keep], menus.left[keep]
        if game["start"] + stake * ALL_DICE < game["stop"]:
            rank = as_int(match.playbook.ranks[game["start"] + stake * ALL_DICE + dice])
        else:
            rank = rank_in_safe_play(match.endgame, match.race.wins, game["own"], game["other"], stake, dice)
        best = max(best, rank << 32 | menus.gain[keep] * ALL_DICE + dice)
    return best


@compiled
def _turn_by_plan(match: Match, room: Room, game: Game, seats: Ints, seat: Seat) -> None:
    """As the coach plans it, for a turn that is in no playbook."""
    menus, planned_from = match.menus, as_int(-1)
    while game["dice"] < _ZILCHED:
        menu, stake = _throw(match, game), game["stake"]
        if menu == len(menus.chance):
            game["dice"] = _ZILCHED
        elif seat.is_last_turn and match.habits.single_roll:
            game["stake"], game["dice"] = match.most_gain[menu], _BANKED
        else:
            if planned_from < 0 or stake - planned_from > (len(room.rolling) - menus.biggest) // 4:
                planned_from = stake
                _plan(match, room, game, seats, seat, stake)
            keep, banks = _follow_plan(match, room, seat, stake, planned_from, menu)
            game["stake"], game["dice"] = stake + menus.gain[keep], _BANKED if banks else menus.left[keep]


@inlined
def _plan(match: Match, room: Room, game: Game, seats: Ints, seat: Seat, stake: int) -> None:
    at, sides = match.habits, len(match.kinds)
    for place in range(sides):
        for column in range(3):
            room.from_mover[place, column] = seats[(game["mover"] + place) % sides, column]
    least, cost = (
        at.least if seat.opened else at.least_first,
        at.penalty * (seat.zilches == ZILCHES_FOR_PENALTY - 1),
    )
    ending = Ending(max(least, 1), as_int(1), cost, as_int(0), seat.to_lead, max(game["turns_left"] - 1, 0))
    fill_prospects(match.race, room.from_mover, ending, stake * at.unit, room.bank, room.zilch, room.chances)
    plan_turn(match.menus, at.must_roll_hot, room.bank, room.zilch, room.rolling, room.worth, room.best)


@inlined
def _follow_plan(
    match: Match, room: Room, seat: Seat, stake: int, planned_from: int, menu: int
) -> tuple[int, bool]:
    menus, chosen, banks, best, worst = match.menus, 0, False, -1.0, 1.0
    for keep in range(menus.first_keep[menu], menus.first_keep[menu + 1]):
        level, dice = min(stake - planned_from + menus.gain[keep], len(room.rolling) - 1), menus.left[keep]
        bank = -1.0 if match.habits.must_roll_hot and dice == HOT else room.bank[level]
        worst = min(worst, room.rolling[level, dice], bank if bank >= 0 else 1.0)
        if max(bank, room.rolling[level, dice]) > best:
            chosen, banks, best = (
                keep,
                bank >= room.rolling[level, dice],
                max(bank, room.rolling[level, dice]),
            )
    if best - worst < NO_DIFFERENCE:
        return choose(menus, match.habits, as_int(PERFECT), seat, stake, menu)
    return chosen, banks
