"""What an estimate puts in place of all that its table cannot tell. `Race` says what each part means."""

import numpy as np

from zilch.games.zilch.rule_set import Rules

from .endgame import Endgame
from .menus import Floats, Ints
from .points import PointsPlay
from .standings import Standings
from .turn import Turns

_ODDS_WITH_A_SABOTAGE = 1.55
"""Solved duels give about this at any scores, with Double Down or without."""
# These are fitted to simulated games, of other seeds than `bench/calibration.py` plays.
_SURENESS_UNDER_STEAL = 1.05
_SURENESS_WITHOUT_DOUBLING = 0.8


def unopened_of(turns: Turns, end: Endgame, points: PointsPlay) -> float:
    if end.least_first <= max(end.least, 1):
        return 0.0
    opens = float(turns.reach[end.least_first, turns.menus.full])
    return -max((points.per_turn - points.first_turn) / max(opens, 1e-6) / turns.unit, 0.0)


def drag_of(standings: Standings, points: PointsPlay, unit: int) -> Floats:
    return points.drag / unit * (standings.zilch_counts == 1)


def sabotage_of(standings: Standings) -> float:
    return _ODDS_WITH_A_SABOTAGE if standings.blocks == standings.zilch_counts else 1.0


def ride_of(rules: Rules, turns: Turns, points: PointsPlay, unit: int) -> Ints:
    """What it earns beyond a usual turn. Without the rule it has no columns."""
    edge = points.edge[1, 0, :, : (rules.dice - 1) * rules.piggyback]
    stakes = np.arange(0, len(edge) * turns.unit, unit, dtype=np.int64)
    earned = stakes[:, None] + edge[(stakes // turns.unit).astype(np.intp)]
    return np.ascontiguousarray(np.maximum(earned - points.per_turn, 0), np.int64)


def sureness_of(rules: Rules, standings: Standings) -> float:
    lacks_doubling = rules.double_down != "off" and standings.floor >= 0
    return float(_SURENESS_UNDER_STEAL**rules.steal * _SURENESS_WITHOUT_DOUBLING**lacks_doubling)
