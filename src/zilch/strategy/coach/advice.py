"""Advice on a position: every choice's chance of winning, and one sentence of why."""

from zilch.core.dice import count_dice
from zilch.games.zilch.choices import Choice
from zilch.games.zilch.scoring import scoring_of
from zilch.games.zilch.view import ZilchView

from ..solver.solution import Solution
from .shown import Advice, Option, Then
from .weighing import Way, doubt_about, in_playing_order, weigh


def advice_on(solution: Solution, view: ZilchView) -> Advice:
    doubt, ways = doubt_about(solution, view), weigh(solution, view)
    options = tuple(
        Option(
            keep=way.choice.keep.dice or () if way.choice.keep else (),
            then=way.then,
            win=way.win,
            label=in_words(way.choice, way.then),
            stake=way.choice.stake,
            zilch_chance=way.choice.zilch_chance if way.then == "roll" else 0,
        )
        for way in ways
    )
    return Advice(exact=not doubt, options=options, why=_why(view, ways), doubt=doubt)


def in_words(choice: Choice, then: Then) -> str:
    action = f"bank {choice.banks:,}" if then == "bank" else f"roll {count_dice(choice.dice_left)}"
    wilds = f" ({len(choice.wilds_as)} wild)" if choice.wilds_as else ""
    return f"Keep {choice.label}{wilds}, {action}" if choice.keep else action.capitalize()


def _why(view: ZilchView, ways: list[Way]) -> str:
    best, most = ways[0], view.choices[0]
    choice, for_points = best.choice, max(ways, key=lambda way: way.points)
    me, *rivals = in_playing_order(view)
    rival = max(rivals, key=lambda side: side.score, default=me)
    gap, target = me.score - rival.score, view.rules.target

    if not choice.stake:
        return f"There is nothing at stake yet, and {_risk(view, choice)}."
    if best.then == "bank" and choice.total >= target and best.win == 1:
        return "Banking now wins the game."
    if best.then == "roll" and choice.short_by:
        return f"A bank would leave you {_in_steps(view, choice):,} short of the lead, so you have to roll."
    if choice.short_by:
        return "This roll is not enough, and there is no other."
    if best.then == "bank" and choice.short_by is not None:
        return f"{choice.total:,} takes the lead, and that is too much to risk."
    if view.rules.final_round and view.phase == "play" and rivals:
        if best.then == "bank" and choice.total < target <= most.total:
            return "Staying under the target avoids a final round with too small a lead."
        if choice.total >= target and not choice.cannot_bank:
            lead = choice.total - rival.score
            verdict = "should hold" if best.then == "bank" else "is too easy to catch"
            return f"A bank starts the final round, and a lead of {lead:,} {verdict}."
    if best.then == "roll" and not any(way.then == "bank" for way in ways):
        return choice.cannot_bank or ""
    if best.then != for_points.then and gap and (gap < 0) == (best.then == "roll"):
        if gap < 0:
            return f"{rival.name} is {-gap:,} ahead, so {for_points.choice.banks:,} is not enough."
        return f"You are {gap:,} ahead, so {choice.banks:,} is enough."
    if best.then == "bank":
        return f"{_risk(view, choice).capitalize()}, too often to risk {choice.banks:,}."
    if choice.dice_left > most.dice_left:
        more = most.points - choice.points
        return f"More dice are worth more than {more:,} points: {_risk(view, choice)}."
    return f"{_risk(view, choice).capitalize()}, so {choice.banks:,} is worth risking."


def _risk(view: ZilchView, choice: Choice) -> str:
    dice, zilch = count_dice(choice.dice_left), view.words.zilch
    if not choice.zilch_chance:
        return f"{dice} cannot {zilch}"
    return (
        f"{dice} will {zilch} {choice.zilch_chance:.{0 if choice.zilch_chance >= 0.01 else 1}%} of the time"
    )


def _in_steps(view: ZilchView, choice: Choice) -> int:
    step = scoring_of(view.rules).step * view.terms.bank_counts
    return -(-(choice.short_by or 0) // step) * step
