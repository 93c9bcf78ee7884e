"""The course of a compiled game: its dice, whose turn it is, and who has won."""

from typing import Any

from numpy import uint64

from zilch.games.zilch.play.turn import ZILCHES_FOR_PENALTY

from ..solver.compiler import private_inlined
from ..solver.menus import Ints
from ..solver.race import NO_LAST_TURN, OPENED, SCORE, ZILCHES
from .dice import MIX, REMIX, STRIDE
from .habits import Seat
from .setting import Match

HAND_BITS = 8
"""A choice in one number is its gain, shifted by these, and the hand that it leaves."""
HAND_MASK = 2**HAND_BITS - 1
# In place of the hand: a choice is still to be made, or the turn has ended.
UNKNOWN, ZILCHED, WON, BANKED = range(HAND_MASK - 3, HAND_MASK + 1)

_STRIDE, _MIX, _REMIX = uint64(STRIDE), uint64(MIX), uint64(REMIX)

Game = Any
"""A record of the type `GAME`."""


@private_inlined
def begin_game(match: Match, game: Game, seats: Ints, number: int) -> None:
    game["stream"] = _mixed(match.seed + uint64(number) * _STRIDE)
    game["mover"], game["leader"], game["to_lead"] = number % len(seats) * match.swap, -1, NO_LAST_TURN
    game["number"], game["turns"], game["turns_left"], game["seat"] = number, 0, 0, 0
    game["own"], game["other"] = match.scores[0] // match.habits.unit, match.scores[1] // match.habits.unit
    for side in range(len(seats)):
        seats[side, SCORE], seats[side, OPENED], seats[side, ZILCHES] = (
            match.scores[side],
            match.scores[side] != 0,
            0,
        )
    _mind_the_last_round(match, game, seats)


@private_inlined
def take(game: Game, choice: int) -> None:
    game["stake"], game["hand"] = game["stake"] + (choice >> HAND_BITS), choice & HAND_MASK


@private_inlined
def is_banked(hand: int) -> int:
    """1 for BANKED, else 0. A comparison would be compiled to a branch, which no processor can foresee."""
    return (hand + 1) >> HAND_BITS


@private_inlined
def end_turn(match: Match, game: Game, seats: Ints) -> bool:
    """Whether that ends the game."""
    at, mover, banks = match.habits, uint64(game["mover"]), is_banked(game["hand"])
    if game["hand"] == WON:
        game["leader"] = mover
        return True
    zilches, banked = (seats[mover, ZILCHES] + 1) * (1 - banks), game["stake"] * banks
    score = seats[mover, SCORE] + banked * at.unit - at.penalty * (zilches == ZILCHES_FOR_PENALTY)
    seats[mover, SCORE], seats[mover, ZILCHES] = score, zilches * (zilches < ZILCHES_FOR_PENALTY)
    seats[mover, OPENED] |= banks
    if game["leader"] >= 0:
        game["turns_left"] -= 1
        if score >= game["to_lead"]:
            game["leader"], game["to_lead"] = mover, score + at.margin
    elif game["turns"] + 1 == match.last_turn:
        game["leader"], game["turns_left"] = _highest(game, seats), 0
    elif score >= at.target:
        game["leader"], game["to_lead"] = mover, score + at.margin
        game["turns_left"] = match.replies[uint64(game["seat"])]
    game["mover"] = (game["mover"] + 1) * (game["mover"] + 1 < len(seats))
    game["seat"] = (game["seat"] + 1) * (game["seat"] + 1 < len(seats))
    game["own"], game["other"], game["turns"] = game["other"], game["own"] + banked, game["turns"] + 1
    _mind_the_last_round(match, game, seats)
    return bool(game["leader"] >= 0 and not game["turns_left"])


@private_inlined
def _mind_the_last_round(match: Match, game: Game, seats: Ints) -> None:
    if game["turns"] + len(seats) >= match.last_turn and game["leader"] < 0:
        game["turns_left"], game["to_lead"] = match.last_turn - game["turns"], NO_LAST_TURN
        for side in range(len(seats)):
            if side != game["mover"]:
                game["to_lead"] = max(game["to_lead"], seats[side, SCORE] + 1)


@private_inlined
def _highest(game: Game, seats: Ints) -> int:
    """After the last seat's turn. A shared win is counted as `on_engine` counts it."""
    best, shared = NO_LAST_TURN, 0
    for side in range(len(seats)):
        if seats[side, SCORE] >= best:
            best, shared = seats[side, SCORE], 1 + shared * (seats[side, SCORE] == best)
    passed_over, side = game["number"] // len(seats) % shared, game["mover"]
    while passed_over >= 0:
        side = (side + 1) % len(seats)
        passed_over -= seats[side, SCORE] == best
    return int(side)


@private_inlined
def seat_of(match: Match, game: Game, seats: Ints) -> Seat:
    own = seats[uint64(game["mover"])]
    return Seat(
        own[SCORE],
        own[OPENED],
        own[ZILCHES],
        game["turns_left"] > 0,
        game["leader"] >= 0 and match.habits.single_roll,
        game["turns_left"] == 1,
        game["to_lead"],
        match.replies[uint64(game["seat"])] == 0,
    )


@private_inlined
def table_of(match: Match, game: Game) -> int:
    """Which of a solved duel's tables is the mover's."""
    return int(game["seat"] * (match.race.end.seats - 1))


@private_inlined
def _mixed(state: uint64) -> uint64:
    state = (state ^ state >> uint64(30)) * _MIX
    state = (state ^ state >> uint64(27)) * _REMIX
    return state ^ state >> uint64(31)


@private_inlined
def advanced(stream: uint64) -> uint64:
    return stream + _STRIDE


@private_inlined
def bits_of(stream: uint64) -> uint64:
    return _mixed(stream) >> uint64(16)


@private_inlined
def roll_from(bits: uint64, ways: uint64) -> uint64:
    return bits * ways >> uint64(48)


@private_inlined
def roll_number(match: Match, game: Game) -> uint64:
    """The next roll, as `numbered_roll` takes it."""
    game["stream"] = advanced(uint64(game["stream"]))
    return roll_from(bits_of(uint64(game["stream"])), match.ways[uint64(game["hand"])])


@private_inlined
def throw(match: Match, game: Game) -> int:
    """The menu of the next roll."""
    return int(match.menu_of_roll[match.first_roll[uint64(game["hand"])] + roll_number(match, game)])
