"""Each side's chance between turns, for any scores and any number of sides.

For a duel that the table covers, that is a look-up. All else is an estimate that is built on the same table.
"""

from math import sqrt
from typing import NamedTuple

from zilch.games.zilch.turn import ZILCHES_FOR_PENALTY

from .compiler import compiled
from .lanes import Singles
from .menus import Floats, Ints, as_int
from .turn import NO_BANK

SCORE, OPENED, ZILCHES = range(3)
"""The columns of `seats`, which has a row for each side in playing order, the mover's first."""
NO_LAST_TURN = -(2**62)


class Race(NamedTuple):
    """In points, unless it says units."""

    wins: Singles
    """The solved duel. If that was to a lower target, it stands for the end of this one."""
    reply: Floats
    unit: int
    target: int
    margin: int
    least: int
    least_first: int
    final_round: bool
    single_roll: bool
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
    bank_counts: int
    zilch_costs: int
    zilch_costs_stakes: int
    to_lead: int
    still_to_play: int


@compiled
def fill_prospects(
    race: Race, seats: Ints, ending: Ending, stake: int, bank: Floats, zilch: Floats, chances: Floats
) -> None:
    """The mover's chance after a bank and after a zilch, for each unit from this stake up."""
    score, opened, zilches = seats[0, SCORE], seats[0, OPENED], seats[0, ZILCHES]
    for level in range(len(bank)):
        points = stake + level * race.unit
        seats[0, SCORE], seats[0, OPENED], seats[0, ZILCHES] = score + ending.bank_counts * points, 1, 0
        bank[level] = _after_turn(race, seats, ending, chances) if points >= ending.least_bank else NO_BANK
        if level and not ending.zilch_costs_stakes:
            zilch[level] = zilch[0]
        else:
            seats[0, SCORE] = score - ending.zilch_costs - ending.zilch_costs_stakes * points
            seats[0, OPENED], seats[0, ZILCHES] = opened, (zilches + 1) % ZILCHES_FOR_PENALTY
            zilch[level] = _after_turn(race, seats, ending, chances)
    seats[0, SCORE], seats[0, OPENED], seats[0, ZILCHES] = score, opened, zilches


@compiled
def fill_chances(race: Race, seats: Ints, first: int, chances: Floats) -> None:
    """Every side's, when this one is to move and no final round has begun."""
    count = len(seats)
    # The odds of losing to each rival in a duel add up, as in a Plackett-Luce model.
    for side in range(count):
        chances[side] = 1
    for place in range(count):
        one = (first + place) % count
        for later in range(place + 1, count):
            other = (first + later) % count
            wins = min(
                max(_duel(race, _standing(race, seats, one), _standing(race, seats, other)), 1e-12), 1 - 1e-12
            )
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
    score, replies = seats[0, SCORE], ending.still_to_play
    if ending.to_lead == NO_LAST_TURN:
        if score < race.target:
            fill_chances(race, seats, as_int(1), chances)
            return float(chances[0])
        replies = len(seats) - 1 if race.final_round else 0
    elif score < ending.to_lead:
        return 0.0
    unbeaten = 1.0
    for side in range(1, replies + 1):
        least = 0 if race.single_roll else race.least if seats[side, OPENED] else race.least_first
        need = max(score + race.margin - seats[side, SCORE], least)
        unbeaten *= 1 - race.reply[min(-(-need // race.unit), len(race.reply) - 1)] if need > 0 else 0.0
    return unbeaten


@compiled
def _standing(race: Race, seats: Ints, side: int) -> float:
    """The score in units, less what holds it back."""
    handicap = race.drag[seats[side, ZILCHES]] + (0.0 if seats[side, OPENED] else race.unopened)
    return float(seats[side, SCORE] / race.unit + handicap)


@compiled
def _duel(race: Race, mover: float, other: float) -> float:
    size, target = len(race.wins), -(-race.target // race.unit)
    # With an opening, the table's first row is of a side that has not opened.
    span = size - 1 if race.unopened and size > 1 else size
    to_go, other_to_go = target - mover, target - other
    is_first, is_other_first = (
        size == target and mover == race.unopened,
        size == target and other == race.unopened,
    )
    if (is_first or to_go <= span) and (is_other_first or other_to_go <= span):
        return _between(
            race.wins, 0.0 if is_first else size - to_go, 0.0 if is_other_first else size - other_to_go
        )
    # Luck grows with the root of the distance, so a shorter race with a lead scaled by that root is as open.
    lead = (other_to_go - to_go + race.half_turn) * sqrt(span / max(to_go, other_to_go)) - race.half_turn
    return _between(race.wins, size - span + max(lead, 0.0), size - span + max(-lead, 0.0))


@compiled
def _between(wins: Singles, row: float, column: float) -> float:
    last = len(wins) - 1
    row, column = min(row, last), min(column, last)
    top, left = int(row), int(column)
    bottom, right, down, across = min(top + 1, last), min(left + 1, last), row - top, column - left
    upper = wins[top, left] * (1 - across) + wins[top, right] * across
    lower = wins[bottom, left] * (1 - across) + wins[bottom, right] * across
    return float(upper * (1 - down) + lower * down)
