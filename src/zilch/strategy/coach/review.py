"""A game, move by move: whose chance rose, and whether that was the dice or a choice."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import chain, dropwhile, pairwise
from math import prod

from zilch.core.moves import Move
from zilch.core.records import Record
from zilch.games import positions
from zilch.games.zilch.views.view import ZilchView

from ..order import in_playing_order
from ..solver.solution import Solution
from .advice import in_words
from .review_shown import Account, Decision, Mistake, Review, Step
from .weighing import Way, after_a_zilch, between_turns, doubt_about, weigh

_WORTH_MENTIONING = 0.0005
_ALONE = "With nobody to beat, no choice changes the chance of winning."

Chances = dict[str, float]


@dataclass(frozen=True)
class _Moment:
    view: ZilchView
    ways: list[Way]
    chances: Chances


def review_of(solution: Solution, record: Record) -> Review:
    views = (game.view(()) for game in positions(record))
    moments = (_moment(solution, view) for view in views if isinstance(view, ZilchView))
    first = last = next(moments)
    steps, doubt = [_step(first)], doubt_about(solution, first.view)
    lost: Chances = defaultdict(float)
    given: Chances = defaultdict(float)
    mistakes: list[Mistake] = []
    decisions: list[Decision] = []
    choosing, judged = first, 0
    for move, (before, last) in zip(record.moves, pairwise(chain([first], moments)), strict=True):
        steps.append(_step(last))
        doubt = doubt or doubt_about(solution, last.view)
        choosing = choosing if before.view.roll and before.view.roll.status == "kept" else before
        played, worth = _played(solution, before, move)
        if worth is None:
            continue
        judged += len(before.ways) > 1 or played is None
        mover = in_playing_order(before.view)[0].name
        cost = before.chances[mover] - worth
        lost[mover] += cost
        for name, share in _shares(before.chances, mover).items():
            given[name] += cost * share
        # A keep and what follows it are one choice to the player.
        if move.do == "keep":
            continue
        if len(choosing.ways) > 1 or played is None:
            decisions.append(_decision(choosing, before, move, worth))
        if choosing.ways[0].win - worth > _WORTH_MENTIONING:
            mistakes.append(_mistake(choosing, before, move, played, worth))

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


def _moment(solution: Solution, view: ZilchView) -> _Moment:
    chances = dict.fromkeys(view.scores, 0.0)
    if view.over:
        return _Moment(view, [], chances | {name: 1 / len(view.winners) for name in view.winners})
    ways, sides = weigh(solution, view), in_playing_order(view)
    chances |= _rivals_chances(solution, view)
    shares = _shares(chances, sides[0].name)
    chances |= {name: share * (1 - ways[0].win) for name, share in shares.items()}
    return _Moment(view, ways, chances | {sides[0].name: ways[0].win})


def _rivals_chances(solution: Solution, view: ZilchView) -> Chances:
    """Beside each other, should the one on turn not win."""
    mover, *rivals = in_playing_order(view)
    if view.terms.to_lead is None:
        others = between_turns(solution, view, after_this_turn=True)[1:]
        return dict(zip((side.name for side in rivals), others, strict=True))
    later, earlier = rivals[: view.terms.still_to_play], rivals[view.terms.still_to_play :]
    race, is_final = solution.race, view.phase == "final_round"
    if is_final and race.equal_turns:
        earlier = list(dropwhile(lambda side: side.score < race.target, earlier))
    leader = earlier[0] if earlier else max(later, key=lambda side: side.score, default=mover)
    for side in earlier:
        leader = side if side.score >= leader.score + race.margin else leader
    needs = {side.name: -(-(leader.score + race.margin - side.score) // race.unit) for side in later}
    reply = race.reply if is_final else race.whole_turn
    passes = {name: float(reply.take(need, mode="clip")) for name, need in needs.items()}
    unbeaten = prod(1 - chance for chance in passes.values())
    chances = {name: (1 - unbeaten) * chance / (sum(passes.values()) or 1) for name, chance in passes.items()}
    return chances | {leader.name: unbeaten + chances.get(leader.name, 0) + 1e-12}


def _shares(chances: Chances, mover: str) -> Chances:
    """How what the mover loses falls to the others."""
    others = {name: float(chance) for name, chance in chances.items() if name != mover}
    total = sum(others.values())
    return {name: chance / total if total else 1 / len(others) for name, chance in others.items()}


def _played(solution: Solution, before: _Moment, move: Move) -> tuple[Way | None, float | None]:
    """The choice that a move made, if any, and the mover's chance with it before any dice fell."""
    if move.do == "timeout":
        return None, after_a_zilch(solution, before.view)
    dice = tuple(sorted(move.dice or ()))
    for way in before.ways:
        keep = way.choice.keep
        if (keep.dice == dice and move.do == "keep") if keep else way.then == move.do:
            return way, way.win
    return None, None


def _decision(choosing: _Moment, before: _Moment, move: Move, worth: float) -> Decision:
    best, view = choosing.ways[0], choosing.view
    choice = next((one for one in view.choices if _is_kept(one.keep, before.view)), None)
    return Decision(
        move=view.moves_played,
        by=move.by,
        played=move.do,
        best=best.then,
        kept=choice.keep.dice or () if choice and choice.keep else (),
        best_kept=best.choice.keep.dice or () if best.choice.keep else (),
        hot_dice=choice is not None and choice.hot_dice,
        cost=best.win - worth,
        spread=best.win - min(choosing.ways[-1].win, worth),
    )


def _mistake(choosing: _Moment, before: _Moment, move: Move, played: Way | None, worth: float) -> Mistake:
    best, view = choosing.ways[0], choosing.view
    choice = next((one for one in view.choices if _is_kept(one.keep, before.view)), None)
    return Mistake(
        move=view.moves_played,
        round=view.round,
        by=move.by,
        dice=_dice(view),
        stake=view.stake,
        played=in_words(choice or played.choice, played.then) if played else "Ran out of time",
        better=in_words(best.choice, best.then),
        cost=best.win - worth,
    )


def _is_kept(keep: Move | None, view: ZilchView) -> bool:
    return keep is not None and bool(view.kept) and keep.dice == view.kept[-1].dice


def _step(moment: _Moment) -> Step:
    view = moment.view
    text = " ".join(news.text for news in view.news if news.move == view.moves_played)
    return Step(
        move=view.moves_played,
        round=view.round,
        text=text or "The game begins.",
        dice=_dice(view),
        scores=view.scores,
        chances=moment.chances,
    )


def _dice(view: ZilchView) -> tuple[int, ...]:
    return tuple(die.face for die in view.roll.dice) if view.roll else ()
