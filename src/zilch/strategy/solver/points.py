"""The play that earns most points a turn in the long run. It knows no target, instant win or house rule."""

from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from zilch.games.zilch.play.turn import ZILCHES_FOR_PENALTY
from zilch.games.zilch.rule_set import Rules

from .endgame import Endgame
from .menus import Floats, menus_of
from .steps import Steps
from .turn import NO_BANK, Turns

_MOST_ROUNDS = 200
_NUDGE = 1e-6


@dataclass(frozen=True)
class PointsPlay:
    """In points."""

    per_turn: float
    zilch_share: float
    """Of the turns that follow a bank."""
    first_turn: float
    """What a turn earns before a player has opened."""
    drag: Floats
    """What it is worth to have so many zilches in a row: 0 or less."""
    edge: Floats
    """What rolling adds, by [opened, zilches in a row, stake, hand]. The last stake stands for all beyond."""


def play_for_points(rules: Rules, turns: Turns, end: Endgame) -> Steps[PointsPlay]:
    if rules.instant_win or rules.sniper:
        turns = replace(turns, menus=menus_of(rules.but(instant_win=(), sniper=False), turns.unit))
    full = turns.menus.full

    def plan(least: int, zilch: float, levels: int = 1) -> Steps[Floats]:
        yield
        stakes = np.arange(max(levels, least) + turns.horizon + turns.menus.biggest)
        points = stakes * float(turns.unit)
        rolling = turns.values_of_rolling(
            np.where(stakes >= least, points, NO_BANK), np.full(len(stakes), zilch)
        )
        return rolling[:levels] - points[:levels, None]

    def after_zilch(drag: Floats) -> list[float]:
        return [*drag[1:], -rules.third_zilch_penalty]

    # Relative value iteration over the count of zilches. Part steps keep it from cycling with that count.
    drag = np.zeros(ZILCHES_FOR_PENALTY)
    for _ in range(_MOST_ROUNDS if rules.third_zilch_penalty else 0):
        earned = np.empty_like(drag)
        for count, zilch in enumerate(after_zilch(drag)):
            earned[count] = (yield from plan(end.least, zilch))[0, full]
        step = earned - earned[0] - drag
        drag += 0.7 * step
        if np.abs(step).max() < 1e-7:
            break

    levels, minimums, zilches = (
        end.least_first + turns.horizon + 1,
        (end.least_first, end.least),
        after_zilch(drag),
    )
    plans = {}
    for least, zilch in product(set(minimums), set(zilches)):
        plans[least, zilch] = yield from plan(least, zilch, levels)
    edge = np.array([[plans[least, zilch] for zilch in zilches] for least in minimums])
    per_turn, nudge = float(edge[1, 0, 0, full]), _NUDGE * turns.unit
    nudged, usual = (yield from plan(end.least, zilches[0] + nudge)), (yield from plan(end.least, zilches[0]))
    zilch_share = (nudged[0, full] - usual[0, full]) / nudge
    return PointsPlay(per_turn, float(zilch_share), float(edge[0, 0, 0, full]), drag, edge)
