"""The bots that need no duel table, in compiled code. A test holds them to the real ones, game for game."""

from typing import NamedTuple

import numpy as np

from zilch.games.zilch.odds import HANDS, greedy_outcomes
from zilch.games.zilch.scoring import ALL_DICE, scoring_of
from zilch.games.zilch.turn import ZILCHES_FOR_PENALTY

from ..bots.outlook import MOST_UNITS, ROLLS_AHEAD, chance_to_gain, coarse_unit, worth_of_rolling
from ..bots.zilch_bots import CAUTIOUS_NERVE, RECKLESS_NERVE, SAFE_ENOUGH
from ..solver.compiler import inlined
from ..solver.menus import Floats, Menus
from ..solver.solution import Solution
from ..solver.turn import HOT, chance_with

KINDS = ("rookie", "cautious", "reckless", "points", "perfect")
ROOKIE, CAUTIOUS, RECKLESS, POINTS, PERFECT = range(len(KINDS))


class Habits(NamedTuple):
    """The rules, in points, and the tables that the bots consult."""

    unit: int
    target: int
    margin: int
    least: int
    least_first: int
    penalty: int
    must_roll_hot: bool
    final_round: bool
    single_roll: bool
    usual_roll: float
    worth_of_rolling: Floats
    gain_unit: int
    chance_to_gain: Floats
    edge: Floats
    reach: Floats


class Seat(NamedTuple):
    score: int
    opened: int
    zilches: int
    is_last_turn: bool
    ends_the_game: bool
    to_lead: int


def habits_of(solution: Solution) -> Habits:
    rules, turns, scoring = solution.rules, solution.turns, scoring_of(solution.rules)
    unit, edge = coarse_unit(scoring), solution.points.edge
    stakes = np.arange(edge.shape[2] + ROLLS_AHEAD * turns.menus.biggest)
    worth = np.zeros((len(stakes), ALL_DICE))
    for _ in range(ROLLS_AHEAD):
        going_on, worth = np.maximum(worth, stakes[:, None] * turns.unit), np.zeros_like(worth)
        for count in HANDS:
            for (points, left), chance in greedy_outcomes(scoring, count).items():
                worth[:, count - 1] += chance * going_on[:, left - 1].take(
                    stakes + points // turns.unit, mode="clip"
                )
    gains = [
        [chance_to_gain(scoring, units * unit, count) for count in HANDS] for units in range(MOST_UNITS + 1)
    ]
    return Habits(
        unit=turns.unit,
        target=rules.target,
        margin=rules.win_margin,
        least=rules.min_bank,
        least_first=max(rules.min_bank, rules.opening),
        penalty=rules.third_zilch_penalty,
        must_roll_hot=turns.must_roll_hot,
        final_round=rules.final_round,
        single_roll=rules.final_single_roll,
        usual_roll=worth_of_rolling(scoring, 0, ALL_DICE, 1),
        worth_of_rolling=worth[: edge.shape[2]],
        gain_unit=unit,
        chance_to_gain=np.array(gains),
        edge=edge,
        reach=turns.reach,
    )


@inlined
def choose(menus: Menus, at: Habits, kind: int, seat: Seat, stake: int, menu: int) -> tuple[int, bool]:
    """The keep, and whether to bank after it. The stake is in units."""
    is_single = seat.is_last_turn and at.single_roll
    least = 0 if is_single else at.least if seat.opened else at.least_first
    chosen, banks, best = 0, False, (-2.0, False, 0.0)
    for keep in range(menus.first_keep[menu], menus.first_keep[menu + 1]):
        dice, points = menus.left[keep], (stake + menus.gain[keep]) * at.unit
        level, total = min(stake + menus.gain[keep], len(at.worth_of_rolling) - 1), seat.score + points
        can_bank = is_single or (points >= least and not (at.must_roll_hot and dice == HOT))
        short_by = max(0, seat.to_lead - total) if seat.is_last_turn else 0

        if kind == ROOKIE:
            carried_away = at.usual_roll < points < 3 * at.usual_roll and total < at.target
            return keep, is_single or (can_bank and not carried_away)
        if kind >= POINTS:
            rank, stops = (-2.0, False, 0.0), can_bank
            if can_bank and seat.is_last_turn:
                rank = (-1.0 if short_by else 1.0 + seat.ends_the_game, False, float(points))
            elif can_bank:
                rank = (1.0 if total >= at.target and not at.final_round else 0.0, False, float(points))
            need = -(-max(short_by, least - points) // at.unit)
            safety = chance_with(at.reach, at.must_roll_hot, need, dice) if seat.is_last_turn else 0.0
            if_rolled = (safety, False, points + at.edge[seat.opened, seat.zilches, level, dice])
            if if_rolled > rank and not is_single:
                rank, stops = if_rolled, False
        else:
            nerve = 1.0 if seat.is_last_turn else CAUTIOUS_NERVE if kind == CAUTIOUS else RECKLESS_NERVE
            cost = at.penalty * (seat.zilches == ZILCHES_FOR_PENALTY - 1)
            rolling = max(
                0.0, at.worth_of_rolling[level, dice] * nerve - menus.risk[dice] * cost * points / points
            )
            rolling, banking = (
                -1.0 if is_single else rolling,
                float(points) if can_bank and not short_by else -1.0,
            )
            survival = 1.0
            if seat.is_last_turn and banking < 0:
                units = min(-(-max(1, short_by) // at.gain_unit), MOST_UNITS)
                survival = 0.0 if is_single else at.chance_to_gain[units, dice]
            targets = 1 if not at.final_round or menus.risk[dice] > SAFE_ENOUGH else 2
            is_enough = banking >= 0 and (seat.ends_the_game or total >= targets * at.target)
            rank = (survival, is_enough, max(rolling, banking))
            stops = is_single or (can_bank and (is_enough or rolling <= banking))
        if rank > best:
            chosen, banks, best = keep, stops, rank
    return chosen, banks
