"""A game, move by move: whose chance rose, and whether that was the dice or a choice."""

from collections import defaultdict
from itertools import chain, pairwise

from zilch.core.records import Record
from zilch.games import positions
from zilch.games.zilch.views.view import ZilchView

from ..solver.solution import Solution
from .judging import Moment, faces_in, moment_of, verdicts_on
from .review_shown import Account, Decision, Mistake, Review, Step
from .rivals import Chances, shares
from .weighing import doubt_about

_ALONE = "With nobody to beat, no choice changes the chance of winning."


def review_of(solution: Solution, record: Record) -> Review:
    everybody = (*record.players, *(move.by for move in record.moves if move.do == "join"))
    views = (game.view(everybody) for game in positions(record))
    moments = (moment_of(solution, view) for view in views if isinstance(view, ZilchView))
    first = last = next(moments)
    steps, doubt = [_step(first)], doubt_about(solution, first.view)
    lost: Chances = defaultdict(float)
    given: Chances = defaultdict(float)
    mistakes: list[Mistake] = []
    decisions: list[Decision] = []
    kept: Moment | None = None
    judged = 0
    for move, (before, last) in zip(record.moves, pairwise(chain([first], moments)), strict=True):
        steps.append(_step(last))
        doubt = doubt or doubt_about(solution, last.view)
        for verdict in verdicts_on(solution, move, before, kept):
            judged += verdict.had_a_choice
            lost[verdict.side] += verdict.cost
            for name, share in shares(before.chances, verdict.side).items():
                given[name] += verdict.cost * share
            decisions += filter(None, [verdict.decision])
            mistakes += filter(None, [verdict.mistake])
            kept = before if move.do == "keep" else None
        if not (last.view.roll and last.view.roll.status == "kept"):
            kept = None

    accounts = tuple(
        Account(
            name=name,
            start=first.chances.get(name, 0),
            luck=result - first.chances.get(name, 0) - (given[name] - lost[name]),
            skill=given[name] - lost[name],
            result=result,
            mistakes=lost[name],
            gifts=given[name],
        )
        for name, result in last.chances.items()
    )
    mistakes.sort(key=lambda mistake: -mistake.cost)
    is_alone = len(accounts) == 1
    totals = sum(move.do == "enter" for move in record.moves)
    return Review(
        exact=not doubt,
        doubt=doubt,
        players=accounts,
        mistakes=tuple(mistakes),
        steps=tuple(steps),
        judged=0 if is_alone else judged,
        note=_ALONE if is_alone else _note(judged, totals, has_mistakes=bool(mistakes)),
        decisions=() if is_alone else tuple(decisions),
    )


def _note(judged: int, totals: int, *, has_mistakes: bool) -> str:
    if not totals:
        if has_mistakes:
            return ""
        return "Nobody made a mistake worth a mention." if judged else "Nobody had a choice to make."
    turns = "1 turn was entered as a total" if totals == 1 else f"{totals:,} turns were entered as totals"
    if not judged:
        return f"{turns}, so the coach saw no choices and cannot tell luck from skill."
    unseen = f"{turns}, and any choices there count as luck."
    return unseen if has_mistakes else f"{unseen} The other turns had no mistake worth a mention."


def _step(moment: Moment) -> Step:
    view = moment.view
    text = " ".join(news.text for news in view.news if news.move == view.moves_played)
    return Step(
        move=view.moves_played,
        round=view.round,
        text=text or "The game begins.",
        dice=faces_in(view),
        scores=view.scores,
        chances=moment.chances,
    )
