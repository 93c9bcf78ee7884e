"""Where one side of a duel can stand between turns. A solved table has a row and a column for each."""

from math import ceil, log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from zilch.games.zilch.play.turn import ZILCHES_FOR_PENALTY
from zilch.games.zilch.rule_set import Rules

from .compiler import inlined
from .menus import Ints, Singles
from .turn import Turns

_UNSEEN = 1e-5
_LEAST_RISK = 0.45
"""Of a zilch in a turn, as of one who is far behind."""
_RARE_STAKE = 0.005
_MOST_PENALTIES = 1000


class Standings(NamedTuple):
    """In units. They come in blocks, one for each count of zilches, without a sabotage and then with one.

    A block has the scores of a side that has not opened, up to 0, and then those from the floor up.
    """

    target: int
    floor: int
    unopened: int
    """How many rows are for a side that has not opened; none if that changes nothing."""
    rows: int
    """In a block."""
    zilch_counts: int
    blocks: int
    exact_from: int
    """Below this score the floor may show."""


def plain_standings(target: int, *, has_opening: bool = False) -> Standings:
    """Where scores only rise, 0 is the score of a side that has not opened."""
    return Standings(target, int(has_opening), int(has_opening), target, 1, 1, 0)


def standings_of(rules: Rules, turns: Turns, target: int, least_first: int) -> Standings:
    """The floor is as deep as a game gets once in a hundred thousand."""
    has_opening = rules.piggyback or least_first > max(turns.at_least(rules.min_bank), 1)
    by_penalties = by_doubling = 0
    if penalty := turns.at_least(rules.third_zilch_penalty):
        # A side that has not opened rolls on boldly, and may fall again and again.
        risk = max(1 - float(turns.reach[least_first, turns.menus.full]), _LEAST_RISK)
        falls = log(_UNSEEN) / (ZILCHES_FOR_PENALTY * log(min(risk, 1 - 1e-9)))
        by_penalties = penalty * min(ceil(falls), _MOST_PENALTIES)
    if rules.double_down == "turn":
        by_doubling = 2 * (least_first + int(np.count_nonzero(turns.tail > _RARE_STAKE)))
    unseen = by_penalties + by_doubling
    depth = unseen + (target - 1 if rules.double_down == "total" else 0)
    unopened, floor = has_opening * (unseen + 1), -depth if depth else int(has_opening)
    zilch_counts = ZILCHES_FOR_PENALTY if penalty else 1
    return Standings(
        target=target,
        floor=floor,
        unopened=unopened,
        rows=unopened + target - floor,
        zilch_counts=zilch_counts,
        blocks=zilch_counts * (1 + rules.sabotage),
        exact_from=min(floor, 0) + unseen * 3 // 5,
    )


def holds(standings: Standings, score: int, opened: bool) -> bool:
    """Whether this has a row of its own, and one where the floor does not show."""
    if opened or not standings.unopened:
        return score >= max(standings.exact_from, standings.floor)
    return standings.exact_from - min(standings.floor, 0) - standings.unopened < score <= 0


def grid_of(standings: Standings, stride: int) -> Ints:
    """Every so many rows of a block, with the ends of its parts and the score of 0, where play changes."""
    unopened, rows = standings.unopened, standings.rows
    zero = row_of(standings, 0, True)
    parts = (range(unopened - 1, 0, -stride), range(zero, unopened, -stride), range(rows - 1, zero, -stride))
    return np.array(sorted({0, unopened, *(row for part in parts for row in part)} - {rows}), np.int64)


@inlined
def score_of(standings: Standings, row: int) -> int:
    return row - standings.unopened + (1 if row < standings.unopened else standings.floor)


@inlined
def row_of(standings: Standings, score: int, opened: bool) -> int:
    """The floor stands for any score below it."""
    if opened or not standings.unopened:
        return standings.unopened + max(score - standings.floor, 0)
    return min(max(standings.unopened - 1 + score, 0), standings.unopened - 1)


@inlined
def block_start(standings: Standings, zilches: int, has_sabotage: int) -> int:
    """What the table does not tell apart is left out."""
    block = zilches % standings.zilch_counts + has_sabotage * standings.zilch_counts
    return block % standings.blocks * standings.rows


def first_rides(standings: Standings) -> Ints:
    """By the standing of a side that has just banked: where the stakes that it can have left begin."""
    rows = np.arange(standings.rows, dtype=np.int64)
    stakes = (rows - standings.unopened + max(standings.floor, 0) + 1) * (rows >= standings.unopened)
    has_banked = np.arange(standings.blocks) % standings.zilch_counts == 0
    return np.append(0, np.outer(has_banked, stakes).cumsum()).astype(np.int64)


def solved_rows(standings: Standings, grid: Ints) -> NDArray[np.intp]:
    """The grid's, in every block."""
    return (np.arange(standings.blocks)[:, None] * standings.rows + grid).ravel().astype(np.intp)


def filled_in(standings: Standings, grid: Ints, solved: Singles, axis: int) -> Singles:
    """All rows or columns from the solved ones, along straight lines."""
    known = solved_rows(standings, grid)
    places = np.interp(np.arange(standings.blocks * standings.rows), known, np.arange(len(known)))
    below, above = np.floor(places).astype(np.intp), np.ceil(places).astype(np.intp)
    shares = (places - below).astype(np.float32).reshape(-1, *[1] * (solved.ndim - 1 - axis))
    return np.asarray(solved.take(below, axis) * (1 - shares) + solved.take(above, axis) * shares)
