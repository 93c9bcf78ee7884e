"""What the teacher says, as values."""

import datetime
from typing import Any

from zilch.core.dice import Dice
from zilch.core.model import Shown
from zilch.games.zilch.views.view import ZilchView

from ..coach.review_shown import Review
from ..coach.shown import Advice


class Habit(Shown):
    text: str
    """To follow a name, or "You"."""
    cost: float
    """Of all those times together."""


class Grade(Shown):
    name: str
    is_bot: bool
    decisions: int
    """Only those in which the choice mattered."""
    given_away: float
    """The chance of winning that each of them cost, on average."""
    band: str | None
    """None with too few decisions to tell."""
    habit: Habit | None
    retries: int
    """How many of their mistakes can be tried again."""


class Band(Shown):
    name: str
    under: float | None
    """The `given_away` at which the next band begins."""


class GradedReview(Review):
    """Its `players` and `mistakes` have people before bots."""

    grades: tuple[Grade, ...]
    """People before bots, and otherwise in seat order."""
    bands: tuple[Band, ...]
    """The best first."""


class Halves(Shown):
    """What was given away in the newest `games`, and in as many before them."""

    games: int
    newer: float
    older: float


class Trend(Shown):
    given_away: float
    band: str
    halves: Halves | None
    """None with too few games to compare."""
    bands: tuple[Band, ...]


class Exercise(Advice):
    """A position to play, with the coach's answer."""

    view: ZilchView
    """As the one who has the choice sees it."""


class Retry(Exercise):
    played: str
    """What was chosen in the game."""
    right: int
    """How many of the first options put it right, since some may be all but as good as the best."""


class Puzzle(Exercise):
    rules: dict[str, Any]
    dice: Dice
    scores: tuple[int, ...]
    stake: int
    """Before this roll."""
    lesson: str
    """What it teaches, which gives the answer away."""


class Puzzles(Shown):
    date: datetime.date
    puzzles: tuple[Puzzle, ...]


class Verdict(Shown):
    rethink: bool
