"""A grade for each player of a game, from the chance of winning that their decisions gave away."""

from collections.abc import Sequence
from statistics import fmean

from zilch.core.records import Record

from ..coach.review_shown import Decision, Review
from .bands import BANDS, band_of
from .habits import habit_in
from .retries import worth_retrying
from .shown import Grade, GradedReview

_LEAST_SPREAD = 0.005
"""A decision is real if its worst choice costs this much. Those of a game long settled would flatter."""
_LEAST_DECISIONS = 5


def graded(review: Review, record: Record) -> GradedReview:
    """Of the record it needs only who played, so its moves may be left out."""
    players = dict.fromkeys([*record.players, *(decision.by for decision in review.decisions)])
    grades = [_grade(name, name in record.bots, review) for name in players] if review.judged else []
    bot_teams = [team.name for team in record.teams if set(team.players) <= set(record.bots)]
    bot_sides = bot_teams if record.teams else record.bots
    in_order = review.but(
        players=tuple(sorted(review.players, key=lambda side: side.name in bot_sides)),
        mistakes=tuple(sorted(review.mistakes, key=lambda mistake: mistake.by in record.bots)),
    )
    grades.sort(key=lambda grade: grade.is_bot)
    return GradedReview(**dict(in_order), grades=tuple(grades), bands=BANDS)


def _grade(name: str, is_bot: bool, review: Review) -> Grade:
    own = [decision for decision in review.decisions if decision.by == name]
    real = [decision for decision in own if decision.spread >= _LEAST_SPREAD]
    given_away = _given_away(real)
    return Grade(
        name=name,
        is_bot=is_bot,
        decisions=len(real),
        given_away=given_away,
        band=band_of(given_away) if len(real) >= _LEAST_DECISIONS else None,
        habit=habit_in(own),
        retries=len(worth_retrying(review, name)),
    )


def _given_away(decisions: Sequence[Decision]) -> float:
    return max(0.0, fmean(decision.cost for decision in decisions)) if decisions else 0.0
