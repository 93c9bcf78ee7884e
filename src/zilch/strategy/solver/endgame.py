"""A duel once the stake would pass the target: the opponent's reply, and where rolling stops paying.

Far enough ahead, the best play takes no risk that it can avoid. That play does not depend on the scores, so
it is worked out once, by lead, and the duel's solver stops where it takes over. This is why no cap shows in
the result.
"""

from itertools import product
from typing import NamedTuple

import numpy as np

from zilch.games.zilch.rule_set import Rules
from zilch.games.zilch.rules import banking

from .compiler import compiled, inlined, private
from .menus import Flags, Floats, Menus
from .rethrows import by_menu, chance_of_throw, chance_under_sabotage
from .turn import Turns, least_risk

_SAME_RISK = 1e-12
_MOST_PASSES = 2000
_NEEDS_AT_A_TIME = 128


class Endgame(NamedTuple):
    """In units."""

    target: int
    margin: int
    least: int
    least_first: int
    """The least bank of one who has not opened."""
    single_roll: bool
    exact_finish: bool
    seats: int
    """2 if only the first seat's win can be answered, so that each seat needs its own table. Otherwise 1."""
    last_bank_counts: int
    """A last turn has nothing to lose, so it is doubled if it may be."""
    replies: Floats
    """The chance that a last turn gains enough, by whether it can be sabotaged, its dice less 1 and the need.

    The last need stands for all beyond.
    """


class SafePlay(NamedTuple):
    """The last two are by seat, the mover's sabotages, whether they doubled, and the reply's need."""

    risk: Floats
    """By hand, the chance of a zilch that even safe play runs."""
    may_roll: Flags
    """By hand, whether safe play would ever roll it."""
    caught: Floats
    """By hand before the need: the chance of banking and then being caught."""
    boldness: Floats
    """From this lead on, safe play is best if a zilch would leave at least this chance of losing."""


def endgame_of(rules: Rules, turns: Turns) -> Endgame:
    # A minimum that no turn in a billion meets is lowered to one that can be computed with.
    least_first, least = (
        min(turns.at_least(banking.least_bank(rules, opened=opened)), turns.horizon)
        for opened in (False, True)
    )
    return Endgame(
        target=turns.at_least(rules.target),
        margin=turns.at_least(rules.win_margin),
        least=least,
        least_first=least_first,
        single_roll=rules.final_single_roll,
        exact_finish=rules.exact_finish,
        seats=2 if rules.equal_turns and banking.has_final_round(rules) else 1,
        last_bank_counts=1 if rules.double_down == "off" else 2,
        replies=_replies(rules, turns),
    )


def safe_play_of(menus: Menus, end: Endgame) -> SafePlay:
    """It knows no piggyback, and no zilch whose cost grows with the stake."""
    if_rolled, counts, sabotages = least_risk(menus), end.last_bank_counts, len(end.replies)
    needs = np.arange(counts * end.replies.shape[2])
    safe = SafePlay(
        risk=if_rolled * menus.must_roll,
        may_roll=menus.must_roll | (if_rolled == 0),
        caught=np.zeros((end.seats, sabotages, counts, len(if_rolled), len(needs))),
        boldness=np.zeros((end.seats, sabotages, counts, len(needs))),
    )
    for has_sabotage, doubles in product(range(sabotages), range(counts)):
        reply = end.replies[has_sabotage, menus.full].take(-(-needs // counts), mode="clip")
        caught, boldness = safe.caught[0, has_sabotage, doubles], safe.boldness[0, has_sabotage, doubles]
        _play_safe(menus, _Lead(safe.risk, safe.may_roll, if_rolled, 1 + doubles, reply, caught, boldness))
    return safe


@inlined
def reply_to(end: Endgame, has_sabotage: int, need: int, least: int, ride: int, dice: int) -> float:
    """The chance that a last turn makes up `need`, if it starts with the stake `ride` and so many dice."""
    halves = end.last_bank_counts - 1
    stake = max(need + halves >> halves, 0 if end.single_roll else least) - ride
    by_need = end.replies[min(has_sabotage, len(end.replies) - 1), dice - 1]
    return float(by_need[min(max(stake, 0), len(by_need) - 1)])


def _replies(rules: Rules, turns: Turns) -> Floats:
    menus, reach = turns.menus, turns.reach
    replies = np.zeros((1 + rules.sabotage, rules.dice, turns.horizon + 2))
    if not banking.has_final_round(rules):
        return replies
    replies[:, :, :-1] = reach[:, : rules.dice].T
    for first in range(0, len(reach) if rules.sabotage or rules.final_single_roll else 0, _NEEDS_AT_A_TIME):
        needs = np.arange(first, min(first + _NEEDS_AT_A_TIME, len(reach)))
        short, left = (needs - menus.gain[:, None]).astype(np.intp), menus.left[:, None].astype(np.intp)
        by_keep = (short <= 0).astype(np.float64)
        if not rules.final_single_roll:
            by_keep = np.where(by_keep * ~menus.must_roll[left], 1, reach[np.maximum(short, 0), left])
        values, can_keep = by_menu(menus, by_keep, 0), np.arange(len(menus.chance) + 2) < len(menus.chance)
        for dice in range(1, rules.dice + 1) if rules.piggyback else (rules.dice,):
            throws = menus.throws_of(dice - 1)
            replies[0, dice - 1, needs] = np.max(
                [chance_of_throw(menus, one, dice, values) for one in throws], 0
            )
            if rules.sabotage:
                chances = [
                    chance_under_sabotage(menus, one, dice, values, values, can_keep[:, None])
                    for one in throws
                ]
                replies[1, dice - 1, needs] = np.max(chances, 0)
    if rules.instant_win:
        # No lead is safe from an instant win.
        replies[:, :, -1] = replies[:, :, -2]
    return replies


class _Lead(NamedTuple):
    """One of the tables of safe play, and what it is made from."""

    risk: Floats
    may_roll: Flags
    if_rolled: Floats
    bank_counts: int
    reply: Floats
    caught: Floats
    boldness: Floats


@compiled
def _play_safe(menus: Menus, lead: _Lead) -> None:
    last = len(lead.reply) - 1
    # Keeps lead from the last row back to it, so that one is repeated until it holds.
    for hand in range(len(lead.risk)):
        lead.caught[hand, last] = lead.reply[last]
    for _ in range(_MOST_PASSES):
        if _play_safe_at(menus, lead, last) < 1e-16:
            break
    for need in range(last - 1, -1, -1):
        _play_safe_at(menus, lead, need)
        lead.boldness[need] = max(lead.boldness[need], lead.boldness[need + 1])


@private
def _play_safe_at(menus: Menus, lead: _Lead, need: int) -> float:
    """A choice has a risk of a zilch and a chance of being caught. Safe play minds the risk first.

    Returns how much the row changed.
    """
    change, lead.boldness[need] = 0.0, 0.0
    for hand in range(len(lead.risk)):
        # A bank runs no risk. Where it is not open, no call lowers the risk, so the plain throw comes first.
        safest = lead.if_rolled[hand] if lead.may_roll[hand] else 0.0
        caught = 2.0 if menus.must_roll[hand] else lead.reply[need]
        for place in range(menus.first_call[hand] - 1, menus.first_call[hand + 1]):
            throw = hand if place < menus.first_call[hand] else place
            risk, if_thrown = _throw_safely(menus, lead, need, throw)
            if risk < safest + _SAME_RISK:
                caught = min(caught, if_thrown)
            else:
                lead.boldness[need] = max(lead.boldness[need], (caught - if_thrown) / (risk - safest))
        change = max(change, abs(caught - lead.caught[hand, need]))
        lead.caught[hand, need] = caught
    return change


@private
def _throw_safely(menus: Menus, lead: _Lead, need: int, throw: int) -> tuple[float, float]:
    """The risk of a throw and of all that follows, and the chance of being caught."""
    last, all_risk, caught = len(lead.reply) - 1, menus.miss[throw], 0.0
    for menu in range(menus.first_menu[throw], menus.first_menu[throw + 1]):
        least, if_safe = 2.0, 2.0
        for keep in range(menus.first_keep[menu], menus.first_keep[menu + 1]):
            risk, left = lead.risk[menus.left[keep]], menus.left[keep]
            if_kept = lead.caught[left, min(need + lead.bank_counts * menus.gain[keep], last)]
            if risk < least - _SAME_RISK or (risk < least + _SAME_RISK and if_kept < if_safe):
                least, if_safe = risk, if_kept
        for keep in range(menus.first_keep[menu], menus.first_keep[menu + 1]):
            risk, left = lead.risk[menus.left[keep]], menus.left[keep]
            if risk > least + _SAME_RISK:
                if_kept = lead.caught[left, min(need + lead.bank_counts * menus.gain[keep], last)]
                lead.boldness[need] = max(lead.boldness[need], (if_safe - if_kept) / (risk - least))
        all_risk += menus.chance[menu] * least
        caught += menus.chance[menu] * if_safe
    return all_risk, caught
