"""The duel solved the plain way, as the reference for tests and the benchmark. The product never runs it.

It works on one pair of scores at a time, in 64-bit floats, tries every keep, and banks any stake that is far
past the target.
"""

from typing import NamedTuple

import numpy as np

from zilch.games.zilch.rule_set import Rules
from zilch.games.zilch.rules.scoring import scoring_of

from .casts import as_int
from .compiler import compiled
from .menus import Floats, Menus, menus_of

_SETTLED = 1e-7
_NO_FINISH = 2**62


class _Room(NamedTuple):
    bank: Floats
    """By stake, the chance of winning after a bank; -1 where none is allowed."""
    wins: Floats
    """By stake and hand, the chance of winning."""
    zilches: Floats
    """The chance that the same play ends in a zilch."""


class _Banking(NamedTuple):
    least: int
    least_first: int
    exact_finish: bool


def solve_plainly(rules: Rules, past_target: int = 10_000) -> Floats:
    """The mover's chance of winning by their seat, their score and the opponent's, in steps of the scoring.

    If the seats are alike, there is one.
    """
    step = scoring_of(rules).step
    menus, final_round = menus_of(rules, step), rules.final_round and not rules.exact_finish
    target, margin, least, least_first, cap = (
        -(-points // step)
        for points in (
            rules.target,
            rules.win_margin,
            rules.min_bank,
            max(rules.min_bank, rules.opening),
            rules.target + past_target,
        )
    )
    stakes = cap + menus.biggest + margin + least_first
    room = _Room(np.zeros(stakes), *np.zeros((2, 2 * stakes, len(menus.risk))))

    def reply(need: int) -> float:
        if not final_round:
            return 0
        if rules.final_single_roll:
            of_all = slice(menus.first_menu[menus.full], menus.first_menu[menus.full + 1])
            is_enough = menus.gain[menus.first_keep[of_all]] >= need
            return float(menus.chance[of_all] @ is_enough + menus.instant[menus.full])
        bank = np.where(np.arange(2 * stakes) >= need, 1.0, -1)
        return _turn(menus, room._replace(bank=bank), 0.0, need + cap - target, _NO_FINISH)[0]

    # The columns from the target on are the last turn of the game. With equal turns the first seat has none.
    wins = np.zeros((2 if rules.equal_turns and final_round else 1, target, cap + menus.biggest))
    replies = np.array([reply(need) for need in range(stakes)])
    for mover in range(target):
        floor = 0 if rules.final_single_roll else least if mover else least_first
        needs = np.arange(target, wins.shape[2]) + margin - mover
        wins[-1, mover, target:] = replies[np.maximum(needs, floor)]
    _solve_pairs(menus, _Banking(least, least_first, rules.exact_finish), wins, room)
    return wins[:, :, :target]


@compiled
def _solve_pairs(menus: Menus, banking: _Banking, wins: Floats, room: _Room) -> None:
    firsts, seconds, target = wins[0], wins[len(wins) - 1], wins.shape[1]
    for second in range(target - 1, -1, -1):
        highest = second if len(wins) == 1 else target - 1
        for first in range(highest, -1, -1):
            mine = firsts[first + 1, second] if first < highest else 0.5
            theirs = seconds[second, first + 1] if first < highest else 0.5
            for steps in range(1000):
                value, slope = _turn_of(menus, banking, seconds, room, first, second, 1 - theirs)
                other, other_slope = _turn_of(menus, banking, firsts, room, second, first, 1 - mine)
                # Where the two tangents meet.
                step = (value - mine - slope * (other - theirs)) / (1 - slope * other_slope)
                other_step = other - theirs - other_slope * step
                share = min(1, 6 / (steps + 1))
                mine, theirs = mine + share * step, theirs + share * other_step
                if max(abs(step), abs(other_step)) < _SETTLED:
                    break
            firsts[first, second], seconds[second, first] = mine, theirs


@compiled
def _turn_of(
    menus: Menus, banking: _Banking, their_wins: Floats, room: _Room, mover: int, other: int, zilch: float
) -> tuple[float, float]:
    stakes, least = their_wins.shape[1] - mover, banking.least if mover else banking.least_first
    for stake in range(stakes):
        room.bank[stake] = 1 - their_wins[other, mover + stake] if stake >= max(least, 1) else -1
    if banking.exact_finish:
        return _turn(menus, room, zilch, len(their_wins) - mover, len(their_wins) - mover)
    return _turn(menus, room, zilch, stakes - menus.biggest, as_int(_NO_FINISH))


@compiled
def _turn(menus: Menus, room: _Room, zilch: float, levels: int, finish: int) -> tuple[float, float]:
    """The chance of winning at the start of a turn, and the chance that the turn zilches."""
    for stake in range(levels + menus.biggest - 1, -1, -1):
        for hand in range(len(menus.risk)):
            wins, zilches = menus.risk[hand] * zilch + menus.instant[hand], menus.risk[hand]
            for menu in range(menus.first_menu[hand], menus.first_menu[hand + 1] if stake < levels else 0):
                best, its_zilches, can_keep = zilch, 1.0, False
                for keep in range(menus.first_keep[menu], menus.first_keep[menu + 1]):
                    after = stake + menus.gain[keep], menus.left[keep]
                    if after[0] <= finish and (room.wins[after] > best or not can_keep):
                        best, its_zilches, can_keep = room.wins[after], room.zilches[after], True
                wins += menus.chance[menu] * best
                zilches += menus.chance[menu] * its_zilches
            if stake == finish:
                wins, zilches = 1.0, 0.0
            elif stake >= levels or (room.bank[stake] >= wins and not menus.must_roll[hand]):
                wins, zilches = room.bank[stake], 0.0
            room.wins[stake, hand], room.zilches[stake, hand] = wins, zilches
    return room.wins[0, menus.full], room.zilches[0, menus.full]
