"""95% intervals from groups of games. Games on the same dice are not independent, but the groups are."""

from collections.abc import Sequence
from math import inf, sqrt

from ..simulator.shown import Interval


def interval_of_mean(totals: Sequence[float], games: Sequence[int], most: float = inf) -> Interval:
    """Student's, for a figure's mean in a game, from its total and the games in each of several groups."""
    mean, freedom = sum(totals) / sum(games), len(totals) - 1
    squares = sum((total - mean * count) ** 2 for total, count in zip(totals, games, strict=True))
    # A series for Student's t that is never too small, and within 2% from five groups on.
    half = (1.96 + 2.38 / freedom + 2.9 / freedom**2 + 5.5 / freedom**3) * sqrt(squares * (1 + 1 / freedom))
    return max(0.0, mean - half / sum(games)), min(most, mean + half / sum(games))


def interval_of_share(wins: Sequence[int], games: Sequence[int]) -> Interval:
    """With one pair of games won and one lost added, since pairs that all went alike prove no certainty."""
    return interval_of_mean([*wins, 2, 0], [*games, 2, 2], most=1.0)
