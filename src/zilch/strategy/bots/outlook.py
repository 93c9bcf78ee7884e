"""A bot's rough idea of what rolling on would bring. It supposes that it will keep the most points."""

from functools import lru_cache

from zilch.games.zilch.odds import greedy_outcomes
from zilch.games.zilch.scoring import ALL_DICE, Scoring

ROLLS_AHEAD = 3
_UNITS_IN_A_ROLL = 20
MOST_UNITS = 150


@lru_cache(maxsize=50_000)
def worth_of_rolling(scoring: Scoring, stake: int, dice: int, rolls: int = ROLLS_AHEAD) -> float:
    """The points to expect from rolling now and banking at the best moment of the next few rolls."""
    worth = 0.0
    for (points, left), chance in greedy_outcomes(scoring, dice).items():
        rolling_on = worth_of_rolling(scoring, stake + points, left, rolls - 1) if rolls > 1 else 0
        worth += chance * max(stake + points, rolling_on)
    return worth


def chance_to_gain(scoring: Scoring, points: int, dice: int) -> float:
    """The chance of adding this many points before a zilch. Past a few big rolls it no longer falls."""
    unit = coarse_unit(scoring)
    return _chance_to_gain(scoring, unit, min(-(-points // unit), MOST_UNITS), dice)


def coarse_unit(scoring: Scoring) -> int:
    """Counting in it keeps `chance_to_gain` quick whatever the rules pay."""
    return max(scoring.step, int(worth_of_rolling(scoring, 0, ALL_DICE, 1) / _UNITS_IN_A_ROLL))


@lru_cache(maxsize=50_000)
def _chance_to_gain(scoring: Scoring, unit: int, units: int, dice: int) -> float:
    if units <= 0:
        return 1.0
    total = 0.0
    for (points, left), chance in greedy_outcomes(scoring, dice).items():
        total += chance * _chance_to_gain(scoring, unit, units - max(1, points // unit), left)
    return total
