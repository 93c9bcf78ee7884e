"""A rough idea of what rolling on would bring. It supposes that it will keep the most points."""

from collections import Counter
from functools import lru_cache
from itertools import pairwise

from zilch.games.zilch.rules.odds import greedy_outcomes, rolls
from zilch.games.zilch.rules.scoring import Scoring, scoring_of
from zilch.games.zilch.views.choices import Choice
from zilch.games.zilch.views.view import ZilchView

ROLLS_AHEAD = 3
_UNITS_IN_A_ROLL = 20
MOST_UNITS = 150
_TURNS_TO_FINISH = 2
"""About how many it takes to hit the target exactly, from close by."""


@lru_cache(maxsize=50_000)
def worth_of_rolling(scoring: Scoring, stake: int, dice: int, ahead: int = ROLLS_AHEAD) -> float:
    """The points to expect from rolling now and banking at the best moment of the next few rolls."""
    worth = 0.0
    for (points, left), chance in greedy_outcomes(scoring, dice).items():
        rolling_on = worth_of_rolling(scoring, stake + points, left, ahead - 1) if ahead > 1 else 0
        worth += chance * max(stake + points, rolling_on)
    return worth


def minding_the_finish(view: ZilchView, choice: Choice, worth: float) -> float:
    """The worth of rolling, where no keep may pass the target and one that hits it saves whole turns."""
    if not view.rules.exact_finish:
        return worth
    room = (view.terms.room or 0) - choice.points
    share, prize = with_room(scoring_of(view.rules), choice.dice_left, room)
    scores = 1 - choice.zilch_chance
    return min(worth, scores * choice.stake + min(scores * room, share * worth)) + prize


def with_room(scoring: Scoring, dice: int, room: int) -> tuple[float, float]:
    """The share of a roll's usual points that fits, and what the chance of filling the room is worth."""
    ways_to, added_by = _by_points(scoring, dice)
    fitting = sum(added for points, added in added_by.items() if points <= room)
    prize = _TURNS_TO_FINISH * worth_of_rolling(scoring, 0, scoring.dice) * ways_to[room] / 6**dice
    return fitting / max(added_by.total(), 1), prize


@lru_cache(maxsize=64)
def _by_points(scoring: Scoring, dice: int) -> tuple[Counter[int], Counter[int]]:
    """The ways to roll a keep of so many points, and what such keeps add to the next best in all of those."""
    ways_to, added_by = Counter[int](), Counter[int]()
    for roll, ways in rolls(dice).items():
        for less, points in pairwise(sorted({0, *(keep.points for keep in scoring.keeps(roll))})):
            ways_to[points] += ways
            added_by[points] += ways * (points - less)
    return ways_to, added_by


def chance_to_gain(scoring: Scoring, points: int, dice: int) -> float:
    """The chance of adding this many points before a zilch. Past a few big rolls it no longer falls."""
    unit = coarse_unit(scoring)
    return _chance_to_gain(scoring, unit, min(-(-points // unit), MOST_UNITS), dice)


def coarse_unit(scoring: Scoring) -> int:
    """Counting in it keeps `chance_to_gain` quick whatever the rules pay."""
    return max(scoring.step, int(worth_of_rolling(scoring, 0, scoring.dice, 1) / _UNITS_IN_A_ROLL))


@lru_cache(maxsize=50_000)
def _chance_to_gain(scoring: Scoring, unit: int, units: int, dice: int) -> float:
    if units <= 0:
        return 1.0
    total = 0.0
    for (points, left), chance in greedy_outcomes(scoring, dice).items():
        total += chance * _chance_to_gain(scoring, unit, units - max(1, points // unit), left)
    return total
