"""A duel as the solver takes it: its rules as numbers, the tables that it fills, and what that will cost."""

from math import prod
from typing import NamedTuple

import numpy as np

from zilch.games.zilch.rule_set import Rules
from zilch.games.zilch.rules.banking import has_final_round

from .endgame import Endgame, SafePlay, safe_play_of
from .menus import Ints, Menus, Singles
from .rethrows import Rethrows, rethrows
from .standings import Standings, first_rides, standings_of
from .turn import Turns

_USUAL_SWEEPS, _SWEEPS_WITH_A_STRIDE = 4, 10
_LAYING_OUT_A_LEVEL = 100
_USEFUL_CALLS = 0.4
_SPARE_LANES = 16


class Contest(NamedTuple):
    """In units."""

    menus: Menus
    dice: Rethrows
    end: Endgame
    safe: SafePlay
    standings: Standings
    penalty: int
    doubling_risks_the_score: bool
    doubling_risks_the_stake: bool
    piggyback: bool
    beyond: int
    """How much further a turn is followed where `safe` is only nearly the best play."""


class Table(NamedTuple):
    """By the mover's seat, their standing and the opponent's. Seats that are alike count as one."""

    wins: Singles
    rides: Singles
    """The same for a turn that starts with a piggyback. For the opponent's standing it has that and the
    stake, as `first_ride` numbers them, and then the dice less 1. It is 0 where no piggyback is allowed.
    """
    first_ride: Ints


def contest_of(rules: Rules, turns: Turns, end: Endgame) -> Contest:
    is_safe_play_rough = (rules.piggyback and has_final_round(rules)) or (
        rules.double_down == "turn" and turns.menus.must_roll.any()
    )
    return Contest(
        menus=turns.menus,
        dice=rethrows(),
        end=end,
        safe=safe_play_of(turns.menus, end),
        standings=standings_of(rules, turns, end.target, end.least_first),
        penalty=turns.at_least(rules.third_zilch_penalty),
        doubling_risks_the_score=rules.double_down == "total",
        doubling_risks_the_stake=rules.double_down == "turn",
        piggyback=rules.piggyback,
        beyond=turns.near_horizon if is_safe_play_rough else 0,
    )


def shapes_of(contest: Contest) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Of `wins` and `rides`."""
    standings, seats = contest.standings, contest.end.seats
    size, stakes = standings.blocks * standings.rows, standings.rows - standings.unopened
    bankers = standings.blocks // standings.zilch_counts
    rides = bankers * (stakes * (stakes + 1) // 2 + stakes * max(standings.floor, 0)) * contest.piggyback
    return (seats, size, size), (seats, size, rides, contest.menus.full)


def bytes_of(contest: Contest) -> int:
    return 4 * sum(map(prod, shapes_of(contest)))


def table_of(standings: Standings, wins: Singles, rides: Singles | None = None) -> Table:
    if rides is None or not rides.size:
        return Table(wins, np.zeros((0, 0, 0, 0), np.float32), np.zeros(0, np.int64))
    return Table(wins, rides, first_rides(standings))


def scores_fall(contest: Contest) -> bool:
    return bool(contest.penalty) or contest.end.last_bank_counts > 1


def work_to_solve(contest: Contest, stride: int = 1) -> float:
    """About how many steps of the inner loop it takes, lanes aside."""
    menus, end, standings = contest.menus, contest.end, contest.standings
    span, plain = end.target - min(standings.floor, 0), int(menus.first_menu[len(menus.risk)])
    levels = span // 2 + end.least_first + int(np.count_nonzero(contest.safe.boldness[0, 0, 0] > 0.25))
    levels += contest.beyond + contest.piggyback * span // 4
    a_level = plain + int(menus.first_extra[plain])
    a_level += int(_USEFUL_CALLS * (len(menus.chance) + len(menus.extra) - a_level))
    a_level += _LAYING_OUT_A_LEVEL * (1 + 2 * contest.doubling_risks_the_stake + contest.piggyback)
    a_turn = float(levels * a_level * (1 + contest.piggyback / 2) + 8 * len(menus.risk) * menus.biggest)
    if standings.blocks > standings.zilch_counts:
        a_turn *= 1.5 + 2 * contest.piggyback
    a_turn *= (1 + end.last_bank_counts) / 2
    sweeps = _SWEEPS_WITH_A_STRIDE if stride > 1 else _USUAL_SWEEPS if scores_fall(contest) else 1
    return end.seats * (standings.blocks * (standings.rows / stride + _SPARE_LANES)) ** 2 * a_turn * sweeps
