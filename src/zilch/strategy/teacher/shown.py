"""What the teacher says, as values."""

import datetime
from typing import Any

from zilch.core.dice import Dice
from zilch.core.drawing import chart, panel, table
from zilch.core.model import Shown
from zilch.games.zilch.views.view import ZilchView

from ..coach.review_shown import Review
from ..coach.shown import Advice, caveat

MISTAKES_SHOWN = 8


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

    def __repr__(self) -> str:
        accounts = (f"{one.name} luck {one.luck:+.1%}, skill {one.skill:+.1%}" for one in self.players)
        return f"<Review: {'; '.join(accounts) if self.judged else self.note}>"

    def _repr_html_(self) -> str:
        title = "The chance of winning, from start to end"
        lines = {one.name: [step.chances.get(one.name, 0) for step in self.steps] for one in self.players}
        accounts = [
            (one.name, f"{one.start:.1%}", f"{one.luck:+.1%}", f"{one.skill:+.1%}", f"{one.result:.1%}")
            for one in self.players
        ]
        grades = [
            (one.name, one.band or "Too few decisions", one.habit.text if one.habit else "-")
            for one in self.grades
        ]
        mistakes = [(one.situation, one.verdict, f"{one.cost:.1%}") for one in self.mistakes[:MISTAKES_SHOWN]]
        return panel(
            title,
            chart(title, lines),
            table(("", "Start", "Luck", "Skill", "Result"), accounts if self.judged else []),
            table(("", "Grade", "Habit"), grades, words=3),
            table(("The costliest choices", "", "Cost"), mistakes, words=2),
            notes=[self.note, *caveat(self.doubt)],
        )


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
