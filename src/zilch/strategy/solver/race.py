"""Each side's chance between turns, for any scores and any number of sides.

For a duel that the table covers, that is a look-up. All else is an estimate that is built on the same table.
"""

from collections.abc import Sequence
from math import exp, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from zilch.games.zilch.play.turn import ZILCHES_FOR_PENALTY

from .casts import as_int
from .compiler import compiled, inlined
from .contest import Table
from .endgame import Endgame, reply_to
from .menus import Floats, Ints, Singles
from .standings import Standings, block_start, row_of
from .turn import NO_BANK

COLUMNS = 6
SCORE, OPENED, ZILCHES, SEAT, TURNS, SABOTAGE = range(COLUMNS)
"""The columns of `seats`, which has a row for each side in playing order, the mover's first.

SEAT is the side's place in a round, from 0. TURNS is how many it has left, if the rounds are limited.
"""
NO_LAST_TURN = -(2**62)

_SPREAD_OF_A_TURN = 0.7
"""Beside its mean, as the scale of a logistic curve."""


class Race(NamedTuple):
    """In points, unless it says units."""

    table: Table
    """The solved duel. If that was to another target, its end stands for the end of this one."""
    standings: Standings
    end: Endgame
    whole_turn: Floats
    """By units, the chance that a turn banks as many."""
    leads: Singles
    """From `solve_leads` if the rounds are limited, and otherwise empty."""
    lead_unit: float
    unit: int
    target: int
    margin: int
    least: int
    least_first: int
    final_round: bool
    equal_turns: bool
    half_turn: float
    """In units: about what it is worth to move first."""
    unopened: float
    """In units: what it is worth not to have opened, 0 or less. It counts where the table cannot tell."""
    drag: Floats
    """The same for zilches in a row."""
    sabotage: float
    """What having one multiplies the odds by, if the table cannot tell."""
    ride: Ints
    """In points, what the offer of a piggyback is worth, by its stake in units and its dice less 1."""
    sureness: float
    """Below 1 where a lead is less safe than the duels say."""


class Ending(NamedTuple):
    """What the end of the mover's turn would mean; see `Terms` in the view."""

    least_bank: int
    bank_counts: int = 1
    zilch_costs: int = 0
    zilch_costs_stakes: int = 0
    to_lead: int = NO_LAST_TURN
    still_to_play: int = 0
    is_last_round: bool = False


def seats_of(
    standings: Sequence[tuple[int, int, int]], seat: int = 0, rounds_left: int = 0, sabotages: ArrayLike = 0
) -> Ints:
    """From each side's score, opening and zilches, and the mover's seat. Their round is among those left."""
    seats = np.zeros((len(standings), COLUMNS), np.int64)
    seats[:, :SEAT], seats[:, SABOTAGE] = standings, sabotages
    seats[:, SEAT] = (seat + np.arange(len(standings))) % len(standings)
    seats[:, TURNS] = np.maximum(rounds_left - (seats[:, SEAT] < seat), 0)
    return seats


def prospects(race: Race, seats: Ints, ending: Ending, stake: int, levels: int) -> tuple[Floats, Floats, int]:
    """`fill_prospects` with room of its own."""
    bank, zilch = np.empty((levels, race.ride.shape[1] + 1)), np.empty(levels)
    return bank, zilch, fill_prospects(race, seats, ending, stake, bank, zilch, np.empty(len(seats)))


@compiled
def fill_prospects(
    race: Race, seats: Ints, ending: Ending, stake: int, bank: Floats, zilch: Floats, chances: Floats
) -> int:
    """The mover's chance after a bank and after a zilch, for each unit from this stake up.

    A bank has a column for each number of dice that the next side could ride on, and a last for all else.
    Returns the level of an exact finish, or the one past the last.
    """
    score, opened, zilches = as_int(seats[0, SCORE]), seats[0, OPENED], seats[0, ZILCHES]
    finish, rides, no_ride, full = len(bank), race.ride.shape[1], as_int(0), race.end.replies.shape[1]
    if race.end.exact_finish:
        finish = min(max(-((score + stake - race.target) // race.unit), 0), finish)
    seats[0, TURNS] -= 1
    for level in range(len(bank)):
        points = stake + level * race.unit
        seats[0, SCORE], seats[0, OPENED], seats[0, ZILCHES] = score + ending.bank_counts * points, 1, 0
        can_bank = level == finish or (level < finish and points >= ending.least_bank)
        fresh = _after_turn(race, seats, ending, chances, no_ride, full) if can_bank else NO_BANK
        for column in range(rides + 1):
            bank[level, column] = fresh
            if column < rides and can_bank and points >= race.unit and len(seats) > 1 and seats[1, OPENED]:
                ridden = _after_turn(race, seats, ending, chances, points // race.unit, column + 1)
                bank[level, column] = min(fresh, ridden)
        if level > finish or (level and not ending.zilch_costs_stakes):
            zilch[level] = zilch[level - 1]
        else:
            seats[0, SCORE] = score - ending.zilch_costs - ending.zilch_costs_stakes * points
            seats[0, OPENED], seats[0, ZILCHES] = opened, (zilches + 1) % ZILCHES_FOR_PENALTY
            zilch[level] = _after_turn(race, seats, ending, chances, no_ride, full)
    seats[0, SCORE], seats[0, OPENED], seats[0, ZILCHES] = score, opened, zilches
    seats[0, TURNS] += 1
    return finish


@compiled
def fill_chances(race: Race, seats: Ints, first: int, chances: Floats) -> None:
    """Every side's, when this one is to move and no final round has begun."""
    count, sureness = len(seats), race.sureness
    # The odds of losing to each rival in a duel add up, as in a Plackett-Luce model.
    for side in range(count):
        chances[side] = 0
    for place in range(count):
        one = (first + place) % count
        for later in range(place + 1, count):
            other = (first + later) % count
            wins = min(max(_duel(race, seats, one, other), 1e-12), 1 - 1e-12)
            odds = wins / (1 - wins) if sureness == 1 else (wins / (1 - wins)) ** sureness
            if seats[one, SABOTAGE] != seats[other, SABOTAGE]:
                odds *= race.sabotage if seats[one, SABOTAGE] else 1 / race.sabotage
            chances[one] += 1 / odds
            chances[other] += odds
    total = 0.0
    for side in range(count):
        chances[side] = 1 / (1 + _in_a_field(float(chances[side]), count - 2))
        total += chances[side]
    for side in range(count):
        chances[side] /= total


@inlined
def _in_a_field(odds: float, more_rivals: int) -> float:
    """Added up, the odds are too kind to those at the back. The figures are fitted to games of classic."""
    if not more_rivals:
        return odds
    return odds * (1 + (0.45 + 0.57 * more_rivals) * odds / (odds + 5.5)) / (1 + 0.55 * more_rivals)


@compiled
def _after_turn(race: Race, seats: Ints, ending: Ending, chances: Floats, ride: int, dice: int) -> float:
    """If the next side starts with a stake of so many units, and with so many dice."""
    score, replies = as_int(seats[0, SCORE]), ending.still_to_play
    if ending.is_last_round and (score < race.target or not replies):
        return _after_a_last_round_turn(race, seats, replies)
    if ending.to_lead == NO_LAST_TURN or ending.is_last_round:
        if score < race.target and ride:
            return _before_a_piggyback(race, seats, chances, ride, dice)
        if score < race.target:
            fill_chances(race, seats, as_int(1), chances)
            return float(chances[0])
        replies = len(seats) - 1 - as_int(seats[0, SEAT]) * race.equal_turns if race.final_round else 0
    elif score < ending.to_lead:
        return 0.0
    unbeaten, end = 1.0, race.end
    for side in range(1, replies + 1):
        need = -((as_int(seats[side, SCORE]) - score - race.margin) // race.unit)
        least, sabotage = end.least if seats[side, OPENED] else end.least_first, as_int(seats[0, SABOTAGE])
        unbeaten *= 1 - reply_to(end, sabotage, need, least, ride, dice) if need > 0 else 0
        ride, dice = 0, end.replies.shape[1]
    return unbeaten


@inlined
def _before_a_piggyback(race: Race, seats: Ints, chances: Floats, stake: int, dice: int) -> float:
    table, at, score = race.table, race.standings, as_int(seats[1, SCORE])
    if len(table.rides) and len(seats) == 2:
        rider = _block(race, seats, as_int(1)) + min(row_of(at, score // race.unit, True), at.rows - 1)
        banker = _block(race, seats, as_int(0)) + row_of(at, as_int(seats[0, SCORE]) // race.unit, True)
        ride = min(table.first_ride[banker] + stake, table.first_ride[banker + 1] - 1)
        return 1 - float(table.rides[seats[1, SEAT] * (len(table.rides) - 1), rider, ride, dice - 1])
    gain = race.ride[min(stake, len(race.ride) - 1), dice - 1]
    if not gain:
        return 1.0
    seats[1, SCORE] = score + gain
    fill_chances(race, seats, as_int(1), chances)
    seats[1, SCORE] = score
    return float(chances[0])


@compiled
def _after_a_last_round_turn(race: Race, seats: Ints, replies: int) -> float:
    """A tie counts half."""
    unbeaten = 1.0
    for side in range(1, len(seats)):
        behind = as_int(seats[0, SCORE] - seats[side, SCORE])
        least = race.least if seats[side, OPENED] else race.least_first
        beaten = 0.0
        for need in (behind, behind + 1):
            if need <= 0:
                beaten += 0.5
            elif side <= replies:
                beaten += 0.5 * _chance_of(race.whole_turn, race.unit, max(need, least))
        unbeaten *= 1 - beaten
    return unbeaten


@compiled
def _chance_of(by_units: Floats, unit: int, need: int) -> float:
    return float(by_units[min(-(-need // unit), len(by_units) - 1)]) if need > 0 else 1.0


@inlined
def _standing(race: Race, seats: Ints, side: int) -> float:
    """The score in units, with what helps it or holds it back."""
    handicap = float(race.drag[seats[side, ZILCHES]]) + (0.0 if seats[side, OPENED] else race.unopened)
    return as_int(seats[side, SCORE]) / race.unit + handicap


@inlined
def _block(race: Race, seats: Ints, side: int) -> int:
    return block_start(race.standings, as_int(seats[side, ZILCHES]), as_int(seats[side, SABOTAGE]))


@inlined
def _duel(race: Race, seats: Ints, one: int, another: int) -> float:
    """With limited rounds it blends two games, by the chance that the target comes first."""
    mover, other = _standing(race, seats, one), _standing(race, seats, another)
    by_target = _to_the_target(race, seats, one, another, mover, other)
    if not len(race.leads):
        return by_target
    turns = as_int(seats[one, TURNS] + seats[another, TURNS])
    each, a_turn = max(turns, 1) / 2, max(2 * race.half_turn, 1e-3)
    short = (race.target / race.unit - max(mover, other)) / a_turn - each
    share = 1 / (1 + exp(min(short / (_SPREAD_OF_A_TURN * sqrt(each)), 50.0)))
    return share * by_target + (1 - share) * _to_the_last_round(race, max(turns, 0), mover - other)


@inlined
def _to_the_last_round(race: Race, turns: int, lead: float) -> float:
    row = min(turns, len(race.leads) - 1 - turns % 2)
    if row < turns:
        spare_turn = 2 * race.half_turn * (turns % 2)
        lead = (lead + spare_turn) * sqrt(row / turns) - spare_turn
    column = lead * race.unit / race.lead_unit + race.leads.shape[1] // 2
    return _between(race.leads, float(row), max(column, 0.0))


@inlined
def _to_the_target(race: Race, seats: Ints, one: int, another: int, mover: float, other: float) -> float:
    at, target = race.standings, -(-race.target // race.unit)
    top, left = _block(race, seats, one), _block(race, seats, another)
    seat = len(race.table.wins) - 1 if seats[one, SEAT] > seats[another, SEAT] else 0
    wins = race.table.wins[seat, top : top + at.rows, left : left + at.rows]
    row, column = _row(race, seats, one, mover), _row(race, seats, another, other)
    if row < 0 or column < 0:
        # Luck grows with the root of the distance, so a lead is scaled by that root for a shorter race.
        span = at.target - max(at.floor, 0)
        lead = (mover - other + race.half_turn) * sqrt(span / (target - min(mover, other))) - race.half_turn
        row, column = at.rows - span + max(lead, 0.0), at.rows - span + max(-lead, 0.0)
    return _between(wins, row, column)


@inlined
def _row(race: Race, seats: Ints, side: int, standing: float) -> float:
    """In its block, or -1 if the table does not reach so far from the target."""
    at, score = race.standings, as_int(seats[side, SCORE])
    shift = at.target + -race.target // race.unit
    if at.unopened and not shift and not seats[side, OPENED] and score <= 0:
        return float(row_of(at, score // race.unit, False))
    if standing + shift < at.floor and (shift or at.floor >= 0):
        return -1.0
    return at.unopened + max(standing + shift - at.floor, 0.0)


@inlined
def _between(wins: Singles, row: float, column: float) -> float:
    last, last_column = len(wins) - 1, wins.shape[1] - 1
    row, column = min(row, last), min(column, last_column)
    top, left = int(row), int(column)
    bottom, right, down, across = min(top + 1, last), min(left + 1, last_column), row - top, column - left
    # Uncompiled, NumPy would multiply in 32 bits.
    upper = float(wins[top, left]) * (1 - across) + float(wins[top, right]) * across
    lower = float(wins[bottom, left]) * (1 - across) + float(wins[bottom, right]) * across
    return upper * (1 - down) + lower * down
