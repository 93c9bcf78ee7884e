"""A season: a quarter of the year, by this computer's calendar."""

import re
from datetime import datetime, timedelta
from typing import NamedTuple, Self

from zilch.core.errors import ZilchError, quoted

_MONTHS = ("January to March", "April to June", "July to September", "October to December")
# So that New Year's Eve is all in one season.
_DAY_BEGINS = timedelta(hours=6)
_FIRST = (1970, 1)


class Season(NamedTuple):
    year: int
    quarter: int

    @classmethod
    def at(cls, time: float) -> Self:
        day = datetime.fromtimestamp(time) - _DAY_BEGINS
        return cls(*max((day.year, (day.month + 2) // 3), _FIRST))

    @classmethod
    def read(cls, season_id: str) -> Self:
        if not re.fullmatch("(19[7-9]|2[0-9]{2})[0-9]-[1-4]", season_id):
            raise ZilchError(f"A season is a year and its quarter, such as 2026-4, not {quoted(season_id)}.")
        return cls(*map(int, season_id.split("-")))

    @property
    def id(self) -> str:
        return f"{self.year}-{self.quarter}"

    @property
    def title(self) -> str:
        return f"{_MONTHS[self.quarter - 1]} {self.year}"

    @property
    def begins_at(self) -> float:
        if self == _FIRST:
            return 0
        return (datetime(self.year, 3 * self.quarter - 2, 1) + _DAY_BEGINS).timestamp()

    @property
    def ends_at(self) -> float:
        years, quarter = divmod(self.quarter, 4)
        return (datetime(self.year + years, 3 * quarter + 1, 1) + _DAY_BEGINS).timestamp()
