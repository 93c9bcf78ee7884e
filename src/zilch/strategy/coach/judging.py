"""One move of a finished game beside the best that was open, before any dice fell."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from zilch.core.dice import Dice
from zilch.core.moves import Move
from zilch.games.zilch.views.view import ZilchView

from ..order import in_playing_order
from ..solver.solution import Solution
from .reasons import in_words
from .review_shown import Decision, Mistake
from .rivals import Chances, chances_of_all
from .sabotage import Harm, harms
from .turn import offers_under
from .weighing import NO_DIFFERENCE, Way, after_a_zilch, best_calls_only, weigh

_WORTH_MENTIONING = 0.0005


@dataclass(frozen=True)
class Moment:
    view: ZilchView
    ways: list[Way]
    harms: dict[str, list[Harm]]
    """By each side that could sabotage."""
    chances: Chances


class Verdict(NamedTuple):
    side: str
    cost: float
    had_a_choice: bool
    decision: Decision | None = None
    mistake: Mistake | None = None
    """A keep and what follows it are one choice to the player, so these two come with the latter."""


def moment_of(solution: Solution, view: ZilchView) -> Moment:
    """It needs the view of every seat."""
    if view.over:
        won = {name: 1 / len(view.winners) for name in view.winners}
        return Moment(view, [], {}, dict.fromkeys(view.scores, 0.0) | won)
    ways = weigh(solution, view, every_call=True)
    by_side = harms_by_side(solution, view, ways[0].win)
    outcomes = [
        chances_of_all(solution, view, ways[0].win),
        *(found[0].chances for found in by_side.values()),
    ]
    mover = in_playing_order(view)[0].name
    return Moment(view, ways, by_side, min(outcomes, key=lambda chances: chances[mover]))


def harms_by_side(solution: Solution, view: ZilchView, movers: float) -> dict[str, list[Harm]]:
    """Of each side that could sabotage, given the mover's chance if none does."""
    able = {one.move.by for one in offers_under(view, "sabotage")}
    speakers = {side.name: name for side in view.sides for name in reversed(side.players) if name in able}
    return {side: harms(solution, view, player, movers) for side, player in speakers.items()}


def verdicts_on(solution: Solution, move: Move, before: Moment, kept: Moment | None) -> Iterator[Verdict]:
    """`kept` is the moment before a keep that nothing has followed yet. A keep lets any sabotage pass."""
    view = before.view
    for side in view.sides:
        if side.name in before.harms and (
            move.do == "keep" or (move.do == "sabotage" and move.by in side.players)
        ):
            yield _on_a_sabotage(view, side.name, before.harms[side.name], move)
    played = next((way for way in before.ways if _is_made_by(way, move)), None)
    if played or move.do == "timeout":
        worth = played.win if played else after_a_zilch(solution, view)
        verdict = Verdict(
            in_playing_order(view)[0].name, before.ways[0].win - worth, len(before.ways) > 1 or not played
        )
        yield (
            verdict
            if move.do == "keep"
            else _with_the_choice(verdict, move, kept or before, view, played, worth)
        )


def faces_in(view: ZilchView) -> Dice:
    return tuple(die.face for die in view.roll.dice) if view.roll else ()


def _is_made_by(way: Way, move: Move) -> bool:
    first = way.moves(move.by)[0]
    if first.do == "keep":
        return move.do == "keep" and first.dice == tuple(sorted(move.dice or ()))
    return (first.do, first.combo) == (move.do, move.combo)


def _with_the_choice(
    verdict: Verdict, move: Move, choosing: Moment, before: ZilchView, played: Way | None, worth: float
) -> Verdict:
    view, best, last_kept = choosing.view, choosing.ways[0], before.kept[-1].dice if before.kept else None
    choice = next((one for one in view.choices if one.keep and one.keep.dice == last_kept), None)
    if played and len(choosing.ways) == 1:
        return verdict
    decision = Decision(
        move=view.moves_played,
        by=move.by,
        played=move.do,
        best=best.moves(move.by)[-1].do,
        kept=choice.keep.dice or () if choice and choice.keep else (),
        best_kept=best.choice.keep.dice or () if best.choice.keep else (),
        hot_dice=choice is not None and choice.hot_dice,
        cost=best.win - worth if best.win - worth > NO_DIFFERENCE else 0,
        spread=best.win - min(_plausible(choosing.ways)[-1].win, worth),
    )
    words = in_words(view, replace(played, choice=choice or played.choice)) if played else "Ran out of time"
    return verdict._replace(decision=decision, mistake=_mistake(view, decision, words, in_words(view, best)))


def _plausible(ways: list[Way]) -> list[Way]:
    """Some call is always hopeless, and that makes no choice a hard one."""
    return [
        way
        for place, way in enumerate(best_calls_only(ways))
        if not (place and way.is_call and not way.choice.keep)
    ]


def _on_a_sabotage(view: ZilchView, side: str, found: list[Harm], move: Move) -> Verdict:
    best, played = (
        found[0],
        next(harm for harm in found if (harm.offer and harm.offer.move.face) == move.face),
    )
    decision = Decision(
        move=view.moves_played,
        by=move.by if played.offer else next(harm.offer.move.by for harm in found if harm.offer),
        played="sabotage" if played.offer else "pass",
        best="sabotage" if best.offer else "pass",
        kept=(),
        best_kept=(),
        hot_dice=False,
        cost=best.win - played.win,
        spread=best.win - found[-1].win,
    )
    return Verdict(side, decision.cost, True, decision, _mistake(view, decision, played.label, best.label))


def _mistake(view: ZilchView, decision: Decision, played: str, better: str) -> Mistake | None:
    if decision.cost <= _WORTH_MENTIONING:
        return None
    return Mistake(
        move=decision.move,
        round=view.round,
        by=decision.by,
        roller=view.turn or "",
        dice=faces_in(view),
        stake=view.stake,
        played=played,
        better=better,
        cost=decision.cost,
    )
