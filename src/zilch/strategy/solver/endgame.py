"""A duel once the stake would pass the target: the opponent's reply, and where rolling stops paying.

Far enough ahead, the best play takes no risk that it can avoid. That play does not depend on the scores, so
it is worked out once, by lead, and the duel's solver stops where it takes over. This is why no cap shows in
the result.
"""

from typing import NamedTuple

import numpy as np

from zilch.games.zilch.rules import Rules
from zilch.games.zilch.scoring import ALL_DICE

from .compiler import compiled
from .menus import Floats, Menus
from .turn import HOT, Turns, hot_dice_survive


class Endgame(NamedTuple):
    """In units. The tables are by what the opponent would need, and their last row stands for all beyond."""

    target: int
    margin: int
    least: int
    least_first: int
    """The least bank of one who has not opened."""
    must_roll_hot: bool
    single_roll: bool
    reply: Floats
    """The chance that the opponent's last turn wins."""
    hot_risk: float
    """The chance of a zilch that even safe play runs with hot dice."""
    hot_reply: Floats
    """With hot dice and safe play, the chance of banking and then being caught."""
    rolls_hot: Floats
    """1 where safe play rolls hot dice."""
    boldness: Floats
    """From this lead on, safe play is best if a zilch would leave at least this chance of losing."""


def endgame_of(rules: Rules, turns: Turns) -> Endgame:
    menus, reply = turns.menus, _reply(rules, turns)
    # A minimum that no turn in a billion meets is lowered to one that can be computed with.
    least = min(turns.at_least(rules.min_bank), turns.horizon)
    endgame = Endgame(
        target=turns.at_least(rules.target),
        margin=turns.at_least(rules.win_margin),
        least=least,
        least_first=max(least, min(turns.at_least(rules.opening), turns.horizon)),
        must_roll_hot=turns.must_roll_hot,
        single_roll=rules.final_single_roll,
        reply=reply,
        hot_risk=1 - hot_dice_survive(menus, turns.must_roll_hot),
        hot_reply=np.zeros_like(reply),
        rolls_hot=np.full_like(reply, turns.must_roll_hot),
        boldness=np.zeros_like(reply),
    )
    _play_safe(menus, endgame)
    return endgame


def _reply(rules: Rules, turns: Turns) -> Floats:
    menus, reply = turns.menus, np.zeros(turns.horizon + 2)
    if rules.final_round and rules.final_single_roll:
        for menu in range(menus.first_menu[HOT], len(menus.chance)):
            reply[: min(menus.gain[menus.first_keep[menu]], turns.horizon) + 1] += menus.chance[menu]
    elif rules.final_round:
        reply[:-1] = turns.reach[:, HOT]
    return reply


@compiled
def _play_safe(menus: Menus, end: Endgame) -> None:
    """A choice has a risk of a zilch and a chance of being caught. Safe play minds the risk first."""
    last = len(end.reply) - 1
    for need in range(last - 1, -1, -1):
        boldness = end.boldness[need + 1]
        for dice in range(ALL_DICE):
            risk, caught = menus.risk[dice], 0.0
            for menu in range(menus.first_menu[dice], menus.first_menu[dice + 1]):
                if_safe = if_risky = 2.0
                for keep in range(menus.first_keep[menu], menus.first_keep[menu + 1]):
                    after = min(need + menus.gain[keep], last)
                    if menus.left[keep] != HOT:
                        if_safe = min(if_safe, end.reply[after])
                    elif end.hot_risk == 0:
                        if_safe = min(if_safe, end.hot_reply[after])
                    else:
                        if_risky = min(if_risky, end.hot_reply[after])
                if if_safe > 1:
                    risk += menus.chance[menu] * end.hot_risk
                elif if_risky < if_safe:
                    boldness = max(boldness, (if_safe - if_risky) / end.hot_risk)
                caught += menus.chance[menu] * (if_risky if if_safe > 1 else if_safe)
            if dice == HOT:
                end.rolls_hot[need] = end.must_roll_hot or (risk == 0 and caught < end.reply[need])
                end.hot_reply[need] = caught if end.rolls_hot[need] else end.reply[need]
            if risk > 0 and not (dice == HOT and end.must_roll_hot):
                boldness = max(boldness, (end.reply[need] - caught) / risk)
        end.boldness[need] = boldness
