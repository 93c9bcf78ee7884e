"""Each side's chance between turns, for any scores and any number of sides.

For a duel that the table covers, that is a look-up. All else is an estimate that is built on the same table.
"""

from collections.abc import Sequence
from math import exp, sqrt
from typing import NamedTuple

import numpy as np

from zilch.games.zilch.play.turn import ZILCHES_FOR_PENALTY

from .casts import as_int
from .compiler import compiled
from .menus import Floats, Ints, Singles
from .turn import NO_BANK

COLUMNS = 5
SCORE, OPENED, ZILCHES, SEAT, TURNS = range(COLUMNS)
"""The columns of `seats`, which has a row for each side in playing order, the mover's first.

SEAT is the side's place in a round, from 0. TURNS is how many it has left, if the rounds are limited.
"""
NO_LAST_TURN = -(2**62)

_SPREAD_OF_A_TURN = 0.7
"""Beside its mean, as the scale of a logistic curve."""
_NO_SHARE = 1e-6


class Race(NamedTuple):
    """In points, unless it says units."""

    wins: Singles
    """The solved duel, by seat. If that was to a lower target, it stands for the end of this one."""
    reply: Floats
    whole_turn: Floats
    """The same as `reply` for a last round, whose turns are never single rolls."""
    leads: Singles
    """From `solve_leads` if the rounds are limited, and otherwise empty."""
    lead_unit: float
    unit: int
    target: int
    margin: int
    least: int
    least_first: int
    final_round: bool
    single_roll: bool
    equal_turns: bool
    exact_finish: bool
    half_turn: float
    """In units: about what it is worth to move first."""
    unopened: float
    """In units: what it is worth not to have opened, 0 or less."""
    drag: Floats
    """In units: the same for zilches in a row."""
    sureness: float
    """Below 1 where house rules make a lead less safe than the table says."""


class Ending(NamedTuple):
    """What the end of the mover's turn would mean; see `Terms` in the view."""

    least_bank: int
    bank_counts: int = 1
    zilch_costs: int = 0
    zilch_costs_stakes: int = 0
    to_lead: int = NO_LAST_TURN
    still_to_play: int = 0
    is_last_round: bool = False


def seats_of(standings: Sequence[tuple[int, int, int]], seat: int = 0, rounds_left: int = 0) -> Ints:
    """From each side's score, opening and zilches, and the mover's seat. Their round is among those left."""
    seats = [(seat + place) % len(standings) for place in range(len(standings))]
    rows = zip(standings, seats, strict=True)
    return np.array(
        [(*standing, own, max(rounds_left - (own < seat), 0)) for standing, own in rows], np.int64
    )


@compiled
def fill_prospects(
    race: Race, seats: Ints, ending: Ending, stake: int, bank: Floats, zilch: Floats, chances: Floats
) -> int:
    """The mover's chance after a bank and after a zilch, for each unit from this stake up.

    Returns the level of an exact finish, or the one past the last.
    """
    score, opened, zilches = as_int(seats[0, SCORE]), seats[0, OPENED], seats[0, ZILCHES]
    finish = len(bank)
    if race.exact_finish:
        finish = min(max(-((score + stake - race.target) // race.unit), 0), finish)
    seats[0, TURNS] -= 1
    for level in range(len(bank)):
        points = stake + level * race.unit
        seats[0, SCORE], seats[0, OPENED], seats[0, ZILCHES] = score + ending.bank_counts * points, 1, 0
        can_bank = level == finish or (level < finish and points >= ending.least_bank)
        bank[level] = _after_turn(race, seats, ending, chances) if can_bank else NO_BANK
        if level > finish or (level and not ending.zilch_costs_stakes):
            zilch[level] = zilch[level - 1]
        else:
            seats[0, SCORE] = score - ending.zilch_costs - ending.zilch_costs_stakes * points
            seats[0, OPENED], seats[0, ZILCHES] = opened, (zilches + 1) % ZILCHES_FOR_PENALTY
            zilch[level] = _after_turn(race, seats, ending, chances)
    seats[0, SCORE], seats[0, OPENED], seats[0, ZILCHES] = score, opened, zilches
    seats[0, TURNS] += 1
    return finish


@compiled
def fill_chances(race: Race, seats: Ints, first: int, chances: Floats) -> None:
    """Every side's, when this one is to move and no final round has begun."""
    count = len(seats)
    # The odds of losing to each rival in a duel add up, as in a Plackett-Luce model.
    for side in range(count):
        chances[side] = 1
    for place in range(count):
        one = (first + place) % count
        standing = _standing(race, seats, one)
        for later in range(place + 1, count):
            other = (first + later) % count
            table = race.wins[len(race.wins) - 1 if seats[one, SEAT] > seats[other, SEAT] else 0]
            turns = as_int(seats[one, TURNS] + seats[other, TURNS])
            wins = _duel(race, table, turns, standing, _standing(race, seats, other))
            wins = min(max(wins, 1e-12), 1 - 1e-12)
            odds = wins / (1 - wins) if race.sureness == 1 else (wins / (1 - wins)) ** race.sureness
            chances[one] += 1 / odds
            chances[other] += odds
    total = 0.0
    for side in range(count):
        total += 1 / chances[side]
    for side in range(count):
        chances[side] = 1 / chances[side] / total


@compiled
def _after_turn(race: Race, seats: Ints, ending: Ending, chances: Floats) -> float:
    score, replies = as_int(seats[0, SCORE]), ending.still_to_play
    if ending.is_last_round and (score < race.target or not replies):
        return _after_a_last_round_turn(race, seats, replies)
    if ending.to_lead == NO_LAST_TURN or ending.is_last_round:
        if score < race.target:
            fill_chances(race, seats, as_int(1), chances)
            return float(chances[0])
        replies = len(seats) - 1 - as_int(seats[0, SEAT]) * race.equal_turns if race.final_round else 0
    elif score < ending.to_lead:
        return 0.0
    unbeaten = 1.0
    for side in range(1, replies + 1):
        least = 0 if race.single_roll else race.least if seats[side, OPENED] else race.least_first
        need = max(score + race.margin - as_int(seats[side, SCORE]), least)
        unbeaten *= 1 - _chance_of(race.reply, race.unit, need)
    return unbeaten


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


@compiled
def _standing(race: Race, seats: Ints, side: int) -> float:
    """The score in units, less what holds it back."""
    handicap = float(race.drag[seats[side, ZILCHES]]) + (0.0 if seats[side, OPENED] else race.unopened)
    return as_int(seats[side, SCORE]) / race.unit + handicap


@compiled
def _duel(race: Race, wins: Singles, turns: int, mover: float, other: float) -> float:
    """With limited rounds it blends two games, by the chance that the target comes first."""
    if not len(race.leads):
        return _to_the_target(race, wins, mover, other)
    each, a_turn = max(turns, 1) / 2, max(2 * race.half_turn, 1e-3)
    short = (race.target / race.unit - max(mover, other)) / a_turn - each
    share = 1 / (1 + exp(min(short / (_SPREAD_OF_A_TURN * sqrt(each)), 50.0)))
    by_rounds = _to_the_last_round(race, max(turns, 0), mover - other)
    if share < _NO_SHARE:
        return by_rounds
    return share * _to_the_target(race, wins, mover, other) + (1 - share) * by_rounds


@compiled
def _to_the_last_round(race: Race, turns: int, lead: float) -> float:
    row = min(turns, len(race.leads) - 1 - turns % 2)
    if row < turns:
        spare_turn = 2 * race.half_turn * (turns % 2)
        lead = (lead + spare_turn) * sqrt(row / turns) - spare_turn
    column = lead * race.unit / race.lead_unit + race.leads.shape[1] // 2
    return _between(race.leads, float(row), max(column, 0.0))


@compiled
def _to_the_target(race: Race, wins: Singles, mover: float, other: float) -> float:
    size, target = len(wins), -(-race.target // race.unit)
    # With an opening, the table's first row is of a side that has not opened.
    span = size - 1 if race.unopened and size > 1 else size
    to_go, other_to_go = target - mover, target - other
    is_first, is_other_first = (
        size == target and mover == race.unopened,
        size == target and other == race.unopened,
    )
    if (is_first or to_go <= span) and (is_other_first or other_to_go <= span):
        return _between(
            wins, 0.0 if is_first else size - to_go, 0.0 if is_other_first else size - other_to_go
        )
    # Luck grows with the root of the distance, so a shorter race with a lead scaled by that root is as open.
    lead = (other_to_go - to_go + race.half_turn) * sqrt(span / max(to_go, other_to_go)) - race.half_turn
    return _between(wins, size - span + max(lead, 0.0), size - span + max(-lead, 0.0))


@compiled
def _between(wins: Singles, row: float, column: float) -> float:
    last, last_column = len(wins) - 1, wins.shape[1] - 1
    row, column = min(row, last), min(column, last_column)
    top, left = int(row), int(column)
    bottom, right, down, across = min(top + 1, last), min(left + 1, last_column), row - top, column - left
    # Uncompiled, NumPy would multiply in 32 bits.
    upper = float(wins[top, left]) * (1 - across) + float(wins[top, right]) * across
    lower = float(wins[bottom, left]) * (1 - across) + float(wins[bottom, right]) * across
    return upper * (1 - down) + lower * down
