"""One player's grades over their last games."""

from collections.abc import Sequence
from statistics import fmean
from typing import Protocol

from .bands import BANDS, band_of
from .shown import Halves, Trend

GAMES_IN_A_TREND = 30
_LEAST_GAMES_TO_COMPARE = 3


class Graded(Protocol):
    @property
    def decisions(self) -> int: ...

    @property
    def given_away(self) -> float: ...


def trend_of(games: Sequence[Graded]) -> Trend:
    """Of one game or more, the newest first."""
    overall, half = given_away_in(games), len(games) // 2
    halves = None
    if half >= _LEAST_GAMES_TO_COMPARE:
        newer, older = given_away_in(games[:half]), given_away_in(games[half : 2 * half])
        halves = Halves(games=half, newer=newer, older=older)
    return Trend(given_away=overall, band=band_of(overall), halves=halves, bands=BANDS)


def given_away_in(games: Sequence[Graded]) -> float:
    """Every decision counts the same, so a long game counts for more."""
    return fmean([game.given_away for game in games], [game.decisions for game in games])
