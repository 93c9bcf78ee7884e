"""The duel solved the plain way, as the reference for tests and the benchmark. The product never runs it.

It works on one pair of scores at a time, in 64-bit floats, tries every keep, and banks any stake that is far
past the target.
"""

from typing import NamedTuple

import numpy as np

from zilch.games.zilch.rules import Rules
from zilch.games.zilch.scoring import ALL_DICE, scoring_of

from .compiler import compiled
from .menus import Floats, Menus, menus_of

_HOT = ALL_DICE - 1
_SETTLED = 1e-7


class _Room(NamedTuple):
    bank: Floats
    """By stake, the chance of winning after a bank; -1 where none is allowed."""
    wins: Floats
    """By stake and dice in hand, the chance of winning."""
    zilches: Floats
    """The chance that the same play ends in a zilch."""


def solve_plainly(rules: Rules, past_target: int = 10_000) -> Floats:
    """The mover's chance of winning, by their score and the opponent's, both in steps of the scoring."""
    scoring = scoring_of(rules)
    menus, must = menus_of(scoring, scoring.step), rules.hot_dice == "must"
    target, margin, least, least_first, cap = (
        -(-points // scoring.step)
        for points in (
            rules.target,
            rules.win_margin,
            rules.min_bank,
            max(rules.min_bank, rules.opening),
            rules.target + past_target,
        )
    )
    stakes = cap + menus.biggest + margin + least_first
    room = _Room(np.zeros(stakes), np.zeros((2 * stakes, ALL_DICE)), np.zeros((2 * stakes, ALL_DICE)))

    def reply(need: int) -> float:
        if not rules.final_round:
            return 0
        if rules.final_single_roll:
            of_six = slice(menus.first_menu[_HOT], len(menus.chance))
            return float(menus.chance[of_six] @ (menus.gain[menus.first_keep[of_six]] >= need))
        levels = need + cap - target
        return _turn(
            menus, must, room._replace(bank=np.where(np.arange(2 * stakes) >= need, 1.0, -1)), 0, levels
        )[0]

    # The columns from the target on are the last turn of the game.
    wins = np.zeros((target, cap + menus.biggest))
    replies = np.array([reply(need) for need in range(stakes)])
    for mover in range(target):
        floor = 0 if rules.final_single_roll else least if mover else least_first
        wins[mover, target:] = replies[np.maximum(np.arange(target, wins.shape[1]) + margin - mover, floor)]
    _solve_pairs(menus, must, least, least_first, wins, room)
    return wins[:, :target]


@compiled
def _solve_pairs(menus: Menus, must: bool, least: int, least_first: int, wins: Floats, room: _Room) -> None:
    target = len(wins)
    for high in range(target - 1, -1, -1):
        for low in range(high, -1, -1):
            mine = wins[low + 1, high] if low < high else 0.5
            theirs = wins[high, low + 1] if low < high else 0.5
            for steps in range(1000):
                value, slope = _turn_of(
                    menus, must, least if low else least_first, wins, room, low, high, 1 - theirs
                )
                other, other_slope = _turn_of(
                    menus, must, least if high else least_first, wins, room, high, low, 1 - mine
                )
                # Where the two tangents meet.
                step = (value - mine - slope * (other - theirs)) / (1 - slope * other_slope)
                other_step = other - theirs - other_slope * step
                share = min(1, 6 / (steps + 1))
                mine, theirs = mine + share * step, theirs + share * other_step
                if max(abs(step), abs(other_step)) < _SETTLED:
                    break
            wins[low, high], wins[high, low] = mine, theirs


@compiled
def _turn_of(
    menus: Menus, must: bool, least: int, wins: Floats, room: _Room, mover: int, other: int, zilch: float
) -> tuple[float, float]:
    stakes = wins.shape[1] - mover
    for stake in range(stakes):
        room.bank[stake] = 1 - wins[other, mover + stake] if stake >= max(least, 1) else -1
    return _turn(menus, must, room, zilch, stakes - menus.biggest)


@compiled
def _turn(menus: Menus, must: bool, room: _Room, zilch: float, levels: int) -> tuple[float, float]:
    """The chance of winning at the start of a turn, and the chance that the turn zilches."""
    for stake in range(levels + menus.biggest - 1, -1, -1):
        for dice in range(ALL_DICE):
            wins, zilches = menus.risk[dice] * zilch, menus.risk[dice]
            for menu in range(menus.first_menu[dice], menus.first_menu[dice + 1] if stake < levels else 0):
                best, its_zilches = -1.0, 0.0
                for keep in range(menus.first_keep[menu], menus.first_keep[menu + 1]):
                    after = stake + menus.gain[keep], menus.left[keep]
                    if room.wins[after] > best:
                        best, its_zilches = room.wins[after], room.zilches[after]
                wins += menus.chance[menu] * best
                zilches += menus.chance[menu] * its_zilches
            if stake >= levels or (room.bank[stake] >= wins and not (must and dice == _HOT)):
                wins, zilches = room.bank[stake], 0.0
            room.wins[stake, dice], room.zilches[stake, dice] = wins, zilches
    return room.wins[0, _HOT], room.zilches[0, _HOT]
