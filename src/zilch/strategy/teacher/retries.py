"""A player's mistakes in a game, as positions to play again."""

from collections import Counter
from itertools import islice

from zilch.core.errors import ZilchError, unknown
from zilch.core.records import Record
from zilch.core.views import View
from zilch.games import positions

from ..coach import desk
from ..coach.review_shown import Mistake, Review
from .habits import kind_of
from .shown import Retry

_LEAST_COST = 0.005
_MOST = 5
_AS_GOOD = 0.001
"""A choice that gives away less puts the mistake right."""


def worth_retrying(review: Review, name: str) -> list[Mistake]:
    """Each kind's costliest before any repeat, in the order of play. Running out of time was no choice."""
    chosen = {one.move: one for one in review.decisions if one.by == name and one.played != "timeout"}
    own = [
        one for one in review.mistakes if one.by == name and one.move in chosen and one.cost >= _LEAST_COST
    ]
    seen: Counter[str | None] = Counter()
    ranked = []
    for mistake in sorted(own, key=lambda one: -one.cost):
        kind = kind_of(chosen[mistake.move])
        ranked.append((seen[kind], mistake))
        seen[kind] += 1
    ranked.sort(key=lambda pair: pair[0])
    return sorted((mistake for _, mistake in ranked[:_MOST]), key=lambda one: one.move)


def retries_of(review: Review, record: Record, name: str) -> list[Retry]:
    players = {*record.players, *(move.by for move in record.moves)}
    if name not in players:
        raise ZilchError(unknown("player", name, sorted(players)))
    mistakes = {mistake.move: mistake for mistake in worth_retrying(review, name)}
    games = enumerate(islice(positions(record), max(mistakes, default=0) + 1))
    return [_retry(game.view([name]), mistakes[move]) for move, game in games if move in mistakes]


def _retry(view: View, mistake: Mistake) -> Retry:
    advice = desk.hint(view, mistake.by, every_call=True)
    right = sum(advice.options[0].win - option.win < _AS_GOOD for option in advice.options)
    return Retry(**dict(advice), view=view, played=mistake.played, right=right)
