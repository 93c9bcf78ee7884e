"""What a puzzle can teach, and where to look for a situation that does."""

from collections.abc import Callable
from dataclasses import dataclass

from .situations import RULES, Situation

_TARGET = RULES.target


@dataclass(frozen=True)
class Lesson:
    text: str
    mine: range
    theirs: range
    is_promising: Callable[[Situation], bool]
    """A quick look, since a phone can ask the coach about only so many."""
    keeps_all: bool
    then: str
    """With `keeps_all`, the best choice in a situation that teaches it."""


def _scores(least: int, limit: int) -> range:
    return range(least, limit, 50)


def _is_close(at: Situation) -> bool:
    return abs(at.scores[0] - at.scores[1]) <= 1500


def _just_reaches_the_target(at: Situation) -> bool:
    return at.scores[0] + at.stake < _TARGET <= at.total <= _TARGET + 300


LESSONS = (
    Lesson(
        "A small set can cost more in dice than it pays in points.",
        _scores(2000, 8000),
        _scores(2000, 8000),
        lambda at: _is_close(at) and len(at.keeps[0].dice) > 2 and len(at.dice) > 4 and at.points <= 300,
        keeps_all=False,
        then="roll",
    ),
    Lesson(
        "With much at stake, one more die to roll can be worth more than a few points.",
        _scores(3000, 8500),
        _scores(3000, 8500),
        lambda at: _is_close(at) and at.stake >= 600 and len(at.dice) == RULES.dice and at.dice_left == 4,
        keeps_all=False,
        then="roll",
    ),
    Lesson(
        "With enough at stake, even five dice are too great a risk.",
        _scores(3500, 7000),
        _scores(2500, 6000),
        lambda at: at.stake >= 2000 and at.dice_left == 5 and at.total < _TARGET,
        keeps_all=True,
        then="bank",
    ),
    Lesson(
        "When your opponent is about to finish, a small bank is of little use.",
        _scores(7500, 8800),
        _scores(9400, _TARGET),
        lambda at: at.obvious[1] == "bank" and len(at.dice) <= 4 and 400 <= at.stake + at.points <= 550,
        keeps_all=True,
        then="roll",
    ),
    Lesson(
        "Reaching the target does not win: your opponent gets one more turn.",
        _scores(8500, _TARGET),
        _scores(8500, _TARGET),
        lambda at: _just_reaches_the_target(at) and at.dice_left < RULES.dice,
        keeps_all=True,
        then="roll",
    ),
    Lesson(
        "You need not keep all that scores, and stopping short puts off the final round.",
        _scores(8500, _TARGET),
        _scores(9300, _TARGET),
        lambda at: _just_reaches_the_target(at) and len(at.keeps) > 1 and at.dice_left <= 3,
        keeps_all=False,
        then="bank",
    ),
    Lesson(
        "On a last turn only passing the leader counts, and that takes dice.",
        _scores(8800, _TARGET),
        _scores(_TARGET, _TARGET + 800),
        lambda at: len(at.keeps) > 2 and 0 < at.scores[1] - at.total <= 600,
        keeps_all=False,
        then="roll",
    ),
)
