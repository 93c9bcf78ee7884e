"""The bots that need no duel table, in compiled code. A test holds them to the real ones, game for game."""

from typing import NamedTuple

import numpy as np

from zilch.games.zilch.play.turn import ZILCHES_FOR_PENALTY
from zilch.games.zilch.rules.banking import least_bank
from zilch.games.zilch.rules.odds import greedy_outcomes
from zilch.games.zilch.rules.scoring import scoring_of

from ..bots.zilch_bots import CAUTIOUS_NERVE, RECKLESS_NERVE, SAFE_ENOUGH
from ..outlook import (
    MOST_UNITS,
    ROLLS_AHEAD,
    chance_to_gain,
    coarse_unit,
    with_room,
    worth_of_rolling,
)
from ..solver.compiler import private_inlined
from ..solver.hands import hands_of
from ..solver.menus import Floats, Ints, Menus
from ..solver.solution import Solution
from ..solver.turn import chance_with

NO_KEEP = -1
NO_LIMIT = 2**32
KINDS = ("rookie", "cautious", "reckless", "points", "perfect")
ROOKIE, CAUTIOUS, RECKLESS, POINTS, PERFECT = range(len(KINDS))


class Habits(NamedTuple):
    """The rules, in points, and the tables that the bots consult."""

    unit: int
    target: int
    margin: int
    least: Ints
    """The least bank, by whether the side has opened."""
    penalty: int
    single_roll: bool
    exact_finish: bool
    usual_roll: float
    worth_of_rolling: Floats
    gain_unit: int
    chance_to_gain: Floats
    edge: Floats
    reach: Floats
    risk: Floats
    """By the units that an exact finish leaves room for, and hand. The last row stands for all beyond."""
    share: Floats
    prize: Floats
    """Likewise, from `with_room`."""


class Seat(NamedTuple):
    score: int
    opened: int
    zilches: int
    is_last_turn: bool
    is_single_roll: bool
    ends_the_game: bool
    to_lead: int
    wins_at_the_target: bool


def habits_of(solution: Solution) -> Habits:
    rules, turns, scoring = solution.rules, solution.turns, scoring_of(solution.rules)
    unit, edge = coarse_unit(scoring), solution.points.edge
    stakes = np.arange(edge.shape[2] + ROLLS_AHEAD * turns.menus.biggest)
    worth = np.zeros((len(stakes), scoring.dice))
    for _ in range(ROLLS_AHEAD):
        going_on, worth = np.maximum(worth, stakes[:, None] * turns.unit), np.zeros_like(worth)
        for count in scoring.hands:
            for (points, left), chance in greedy_outcomes(scoring, count).items():
                worth[:, count - 1] += chance * going_on[:, left - 1].take(
                    stakes + points // turns.unit, mode="clip"
                )
    dice = [hand.dice for hand in hands_of(rules.but(instant_win=()))]
    gains = [
        [chance_to_gain(scoring, units * unit, count) for count in dice] for units in range(MOST_UNITS + 1)
    ]
    rooms = range(turns.menus.biggest + 2) if rules.exact_finish else [NO_LIMIT]
    outlooks = np.array([[with_room(scoring, count, room * turns.unit) for count in dice] for room in rooms])
    return Habits(
        unit=turns.unit,
        target=rules.target,
        margin=rules.win_margin,
        least=np.array([least_bank(rules, opened=opened) for opened in (False, True)]),
        penalty=rules.third_zilch_penalty,
        single_roll=rules.final_single_roll,
        exact_finish=rules.exact_finish,
        usual_roll=worth_of_rolling(scoring, 0, scoring.dice, 1),
        worth_of_rolling=np.ascontiguousarray(worth[: edge.shape[2], np.array(dice) - 1]),
        gain_unit=unit,
        chance_to_gain=np.array(gains),
        edge=edge,
        reach=turns.reach,
        risk=np.array([_risk_with_room(turns.menus, 6 ** np.array(dice), room) for room in rooms]),
        share=outlooks[..., 0].copy(),
        prize=outlooks[..., 1].copy(),
    )


def _risk_with_room(menus: Menus, ways: Ints, room: int) -> Floats:
    """Rounded to whole rolls, so that it is the engine's figure to the last bit."""
    too_much = menus.expected(menus.most_of(-menus.gain) < -room)
    return np.asarray(np.round(np.add(menus.risk, too_much) * ways) / ways, np.float64)


@private_inlined
def room_for(at: Habits, seat: Seat, stake: int) -> int:
    """In units, the most that a keep may be worth."""
    return (at.target - seat.score) // at.unit - stake if at.exact_finish else NO_LIMIT


@private_inlined
def choose(menus: Menus, at: Habits, kind: int, seat: Seat, stake: int, menu: int) -> tuple[int, bool]:
    """The keep or NO_KEEP, and whether to bank after it. The stake is in units."""
    is_single, room = seat.is_single_roll, room_for(at, seat, stake)
    least = 0 if is_single else at.least[seat.opened]
    chosen, banks, best = NO_KEEP, False, (-2.0, False, 0.0)
    for keep in range(menus.first_keep[menu], menus.first_keep[menu + 1]):
        hand, points, spare = menus.left[keep], (stake + menus.gain[keep]) * at.unit, room - menus.gain[keep]
        if spare < 0:
            continue
        level, total = min(stake + menus.gain[keep], len(at.worth_of_rolling) - 1), seat.score + points
        can_bank = is_single or spare == 0 or (points >= least and not menus.must_roll[hand])
        short_by = max(0, seat.to_lead - total) if seat.is_last_turn else 0
        if kind == ROOKIE:
            carried_away = at.usual_roll < points < 3 * at.usual_roll and total < at.target
            return keep, is_single or (can_bank and not carried_away)

        row = min(spare, len(at.risk) - 1)
        risk = at.risk[row, hand]
        rolling = at.worth_of_rolling[level, hand]
        if kind >= POINTS:
            rolling = points + at.edge[seat.opened, seat.zilches, level, hand]
        if at.exact_finish:
            fits = min((1 - risk) * (spare * at.unit), at.share[row, hand] * rolling)
            rolling = min(rolling, (1 - risk) * points + fits) + at.prize[row, hand]

        if kind >= POINTS:
            rank, stops = (-2.0, False, 0.0), can_bank
            if can_bank and total >= at.target and seat.wins_at_the_target and not short_by:
                rank = (2.0, False, float(points))
            elif can_bank and seat.is_last_turn:
                rank = (-1.0 if short_by else 1.0 + seat.ends_the_game, False, float(points))
            elif can_bank:
                rank = (0.0, False, float(points))
            need = -(-max(short_by, min(least - points, spare * at.unit)) // at.unit)
            safety = chance_with(at.reach, menus.must_roll, need, hand) if seat.is_last_turn else 0.0
            if (safety, False, rolling) > rank and not is_single:
                rank, stops = (safety, False, rolling), False
        else:
            nerve = 1.0 if seat.is_last_turn else CAUTIOUS_NERVE if kind == CAUTIOUS else RECKLESS_NERVE
            cost = at.penalty * (seat.zilches == ZILCHES_FOR_PENALTY - 1)
            rolling = -1.0 if is_single else max(0.0, rolling * nerve - risk * cost * points / points)
            banking = float(points) if can_bank and not short_by else -1.0
            survival = 1.0
            if seat.is_last_turn and banking < 0:
                units = min(-(-max(1, short_by) // at.gain_unit), MOST_UNITS)
                survival = 0.0 if is_single else at.chance_to_gain[units, hand]
            targets = 1 if seat.wins_at_the_target or risk > SAFE_ENOUGH else 2
            is_enough = banking >= 0 and (seat.ends_the_game or total >= targets * at.target)
            rank = (survival, is_enough, max(rolling, banking))
            stops = is_single or (can_bank and (is_enough or rolling <= banking))
        if rank > best:
            chosen, banks, best = keep, stops, rank
    return chosen, banks
