"""Advice on a position: every choice's chance of winning, and one sentence of why."""

from zilch.core.dice import count_dice
from zilch.games.zilch.rules.scoring import scoring_of
from zilch.games.zilch.views.choices import BANK_WINS, Choice
from zilch.games.zilch.views.view import ZilchView

from ..order import in_playing_order, wins_at_the_target
from ..solver.solution import Solution
from .shown import Advice, Option, Then
from .weighing import Way, doubt_about, weigh

_LIKELY = 0.75
"""From this chance on, a lead "should hold"."""
_TURNS_FROM_THE_FINISH = 2
"""Within this many, an exact finish matters more than the points."""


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
    return Advice(exact=not doubt, options=options, why=_why(solution, view, ways), doubt=doubt)


def in_words(choice: Choice, then: Then) -> str:
    action = f"bank {choice.banks:,}" if then == "bank" else f"roll {count_dice(choice.dice_left)}"
    wilds = f" ({len(choice.wilds_as)} wild)" if choice.wilds_as else ""
    return f"Keep {choice.label}{wilds}, {action}" if choice.keep else action.capitalize()


def _why(solution: Solution, view: ZilchView, ways: list[Way]) -> str:
    best, most = ways[0], view.choices[0]
    choice, for_points = best.choice, max(ways, key=lambda way: way.points)
    me, *rivals = in_playing_order(view)
    rival = max(rivals, key=lambda side: side.score, default=me)
    gap, target = me.score - rival.score, view.rules.target

    if not choice.stake:
        return f"There is nothing at stake yet, and {_risk(view, choice)}."
    if best.then == "bank" and choice.need == BANK_WINS:
        return "Banking now wins the game."
    if view.phase == "last_round" and choice.short_by == 1 and not choice.cannot_bank:
        return (
            f"A bank ties for the lead, and rolling on does {'worse' if best.then == 'bank' else 'better'}."
        )
    if best.then == "roll" and choice.short_by:
        return f"A bank would leave you {_in_steps(view, choice):,} short of the lead, so you have to roll."
    if choice.short_by and choice.cannot_roll:
        return "This roll is not enough, and there is no other."
    if choice.short_by:
        return "A bank falls short, and the lead is all but out of reach."
    if best.then == "bank" and choice.short_by is not None:
        return f"{choice.total:,} takes the lead, and that is too much to risk."
    if view.phase == "play" and not wins_at_the_target(view):
        if best.then == "bank" and choice.total < target <= most.total:
            return "Staying under the target avoids a final round with too small a lead."
        if choice.total >= target and not choice.cannot_bank:
            bank = next(way for way in ways if way.then == "bank" and way.choice.total >= target)
            lead = bank.choice.total - rival.score
            return f"A bank starts the final round, and a lead of {lead:,} {_of_the_lead(bank, best)}."
    if best.then == "roll" and not any(way.then == "bank" for way in ways):
        return choice.cannot_bank or ""
    room = None if view.terms.room is None else view.terms.room - choice.points
    if room and room <= _TURNS_FROM_THE_FINISH * solution.points.per_turn and choice.total < target:
        if best.then == "bank":
            return f"A bank leaves exactly {target - choice.total:,} to make, and {_risk(view, choice)}."
        return f"Exactly {room:,} more wins, and {_risk(view, choice)}."
    if best.then != for_points.then and gap and (gap < 0) == (best.then == "roll"):
        if gap < 0:
            return f"{rival.name} is {-gap:,} ahead, so {for_points.choice.banks:,} is not enough."
        return f"You are {gap:,} ahead, so {choice.banks:,} is enough."
    if best.then == "bank" and not choice.zilch_chance:
        return f"{_risk(view, choice).capitalize()}, but rolling on does no better than {choice.banks:,}."
    if best.then == "bank":
        return f"{_risk(view, choice).capitalize()}, too often to risk {choice.banks:,}."
    if choice.dice_left > most.dice_left and choice.points < most.points:
        more = most.points - choice.points
        return f"More dice are worth more than {more:,} points: {_risk(view, choice)}."
    return f"{_risk(view, choice).capitalize()}, so {choice.banks:,} is worth risking."


def _of_the_lead(bank: Way, best: Way) -> str:
    """By the bank's own chance: that a roll does better does not make a lead unsafe."""
    if bank.win >= _LIKELY:
        is_bettered = best.then == "roll" and best.win > bank.win
        return "should hold. Rolling on does better still" if is_bettered else "should hold"
    return "may be caught. Rolling on does worse" if best.then == "bank" else "is too easy to catch"


def _risk(view: ZilchView, choice: Choice) -> str:
    dice, zilch = count_dice(choice.dice_left), view.words.zilch
    if not choice.zilch_chance:
        return f"{dice} cannot {zilch}"
    if choice.zilch_chance < 0.001:
        return f"{dice} will hardly ever {zilch}"
    return (
        f"{dice} will {zilch} {choice.zilch_chance:.{0 if choice.zilch_chance >= 0.01 else 1}%} of the time"
    )


def _in_steps(view: ZilchView, choice: Choice) -> int:
    step = scoring_of(view.rules).step * view.terms.bank_counts
    return -(-(choice.short_by or 0) // step) * step
