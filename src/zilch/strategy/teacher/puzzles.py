"""The day's puzzles. They follow from the date alone, so every device finds the same ones."""

import datetime
import re
from contextlib import suppress
from functools import lru_cache
from random import Random

from zilch.core.errors import ZilchError, quoted
from zilch.games import replay

from ..coach import desk
from ..coach.position import Question
from ..coach.shown import Advice
from .lessons import LESSONS, Lesson
from .shown import Puzzle, Puzzles
from .situations import PLAYERS, RULES, Situation, draw

PUZZLES_A_DAY = 5
CLEAR_LEAD = 0.01
"""The least chance of winning by which the best choice beats every other."""


def read_day(typed: str) -> datetime.date:
    with suppress(ValueError):
        if re.fullmatch(r"\d{4}-\d\d-\d\d", typed.strip()):
            return datetime.date.fromisoformat(typed.strip())
    raise ZilchError(f"The date should be a day such as 2027-01-31, not {quoted(typed)}.")


@lru_cache(maxsize=4)
def puzzles_of(date: datetime.date) -> Puzzles:
    """Until classic Zilch is solved, it raises Thinking."""
    # The order is shuffled, or a puzzle's place would tell its answer.
    order = Random(date.isoformat())
    lessons = sorted(enumerate(LESSONS), key=lambda _: order.random())[:PUZZLES_A_DAY]
    found = (_find(lesson, Random(f"{date} {number}")) for number, lesson in lessons)
    return Puzzles(date=date, puzzles=tuple(found))


def _find(lesson: Lesson, source: Random) -> Puzzle:
    while True:
        at = draw(source, lesson.mine, lesson.theirs)
        if lesson.is_promising(at):
            advice = desk.advise(RULES, Question(at.dice, at.scores, at.stake))
            # Offline, the pocket edition may estimate from another preset, and would find other puzzles.
            if not advice.exact:
                raise ZilchError("The puzzles need the internet once. Connect, and try again.")
            if _teaches(lesson, at, advice):
                return Puzzle(
                    **dict(advice),
                    view=replay(at.record()).view(PLAYERS[:1]),
                    rules=RULES.model_dump(mode="json"),
                    dice=at.dice,
                    scores=at.scores,
                    stake=at.stake,
                    lesson=lesson.text,
                )


def _teaches(lesson: Lesson, at: Situation, advice: Advice) -> bool:
    best, *others = advice.options
    return (
        (best.keep, best.then) != at.obvious
        and (best.keep == at.keeps[0].dice, best.then) == (lesson.keeps_all, lesson.then)
        and bool(others)
        and best.win - others[0].win >= CLEAR_LEAD
    )
