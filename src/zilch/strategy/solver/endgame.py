"""A duel once the stake would pass the target: the opponent's reply, and where rolling stops paying.

Far enough ahead, the best play takes no risk that it can avoid. That play does not depend on the scores, so
it is worked out once, by lead, and the duel's solver stops where it takes over. This is why no cap shows in
the result.
"""

from typing import NamedTuple

import numpy as np

from zilch.games.zilch.rule_set import Rules
from zilch.games.zilch.rules import banking

from .compiler import compiled
from .menus import Flags, Floats, Menus
from .turn import Turns, least_risk

_SAME_RISK = 1e-12
_MOST_PASSES = 2000


class Endgame(NamedTuple):
    """In units. The tables are by what the opponent would need, and their last row stands for all beyond."""

    target: int
    margin: int
    least: int
    least_first: int
    """The least bank of one who has not opened."""
    single_roll: bool
    exact_finish: bool
    seats: int
    """2 if only the first seat's win can be answered, so that each seat needs its own table. Otherwise 1."""
    reply: Floats
    """The chance that the opponent's last turn wins."""
    risk: Floats
    """By hand, the chance of a zilch that even safe play runs."""
    caught: Floats
    """By hand and need: with safe play, the chance of banking and then being caught."""
    may_roll: Flags
    """By hand, whether safe play would ever roll it."""
    boldness: Floats
    """From this lead on, safe play is best if a zilch would leave at least this chance of losing."""


def endgame_of(rules: Rules, turns: Turns) -> Endgame:
    """Its last four tables are left for `with_safe_play`, since only solving a duel needs them."""
    hands, reply = len(turns.menus.risk), _reply(rules, turns)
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
        reply=reply,
        risk=np.zeros(hands),
        caught=np.zeros((hands, len(reply))),
        may_roll=turns.menus.must_roll.copy(),
        boldness=np.zeros_like(reply),
    )


def with_safe_play(rules: Rules, turns: Turns) -> Endgame:
    menus, endgame, if_rolled = turns.menus, endgame_of(rules, turns), least_risk(turns.menus)
    endgame.risk[:] = if_rolled * menus.must_roll
    endgame.may_roll[:] |= if_rolled == 0
    _play_safe(menus, endgame, if_rolled)
    return endgame


def by_seat(end: Endgame) -> tuple[Endgame, Endgame]:
    """As the first seat meets it, and the second."""
    if end.seats == 1:
        return end, end
    nothing = np.zeros_like(end.reply)
    return end, end._replace(reply=nothing, caught=np.zeros_like(end.caught), boldness=nothing)


def _reply(rules: Rules, turns: Turns) -> Floats:
    menus, reply = turns.menus, np.zeros(turns.horizon + 2)
    if banking.has_final_round(rules) and rules.final_single_roll:
        reply += menus.instant[menus.full]
        for menu in range(menus.first_menu[menus.full], menus.first_menu[menus.full + 1]):
            reply[: min(menus.gain[menus.first_keep[menu]], turns.horizon) + 1] += menus.chance[menu]
    elif banking.has_final_round(rules):
        reply[:-1] = turns.reach[:, menus.full]
        # No lead is safe from an instant win.
        reply[-1] = reply[-2] if rules.instant_win else 0
    return reply


@compiled
def _play_safe(menus: Menus, end: Endgame, if_rolled: Floats) -> None:
    last = len(end.reply) - 1
    # Keeps lead from the last row back to it, so that one is repeated until it holds.
    for hand in range(len(end.risk)):
        end.caught[hand, last] = end.reply[last]
    for _ in range(_MOST_PASSES):
        if _play_safe_at(menus, end, if_rolled, last) < 1e-16:
            break
    for need in range(last - 1, -1, -1):
        _play_safe_at(menus, end, if_rolled, need)
        end.boldness[need] = max(end.boldness[need], end.boldness[need + 1])


@compiled
def _play_safe_at(menus: Menus, end: Endgame, if_rolled: Floats, need: int) -> float:
    """A choice has a risk of a zilch and a chance of being caught. Safe play minds the risk first.

    Returns how much the row changed.
    """
    last, boldness, change = len(end.reply) - 1, 0.0, 0.0
    for hand in range(len(end.risk)):
        caught = 0.0
        for menu in range(menus.first_menu[hand], menus.first_menu[hand + 1]):
            least, if_safe = 2.0, 2.0
            for keep in range(menus.first_keep[menu], menus.first_keep[menu + 1]):
                risk, left = end.risk[menus.left[keep]], menus.left[keep]
                if_kept = end.caught[left, min(need + menus.gain[keep], last)]
                if risk < least - _SAME_RISK or (risk < least + _SAME_RISK and if_kept < if_safe):
                    least, if_safe = risk, if_kept
            for keep in range(menus.first_keep[menu], menus.first_keep[menu + 1]):
                risk, left = end.risk[menus.left[keep]], menus.left[keep]
                if risk > least + _SAME_RISK:
                    if_kept = end.caught[left, min(need + menus.gain[keep], last)]
                    boldness = max(boldness, (if_safe - if_kept) / (risk - least))
            caught += menus.chance[menu] * if_safe
        if not end.may_roll[hand]:
            boldness, caught = max(boldness, (end.reply[need] - caught) / if_rolled[hand]), end.reply[need]
        elif not menus.must_roll[hand]:
            caught = min(caught, end.reply[need])
        change = max(change, abs(caught - end.caught[hand, need]))
        end.caught[hand, need] = caught
    end.boldness[need] = boldness
    return change
