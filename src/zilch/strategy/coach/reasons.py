"""Choices in words, and the one sentence that says why the best is best."""

from zilch.core.dice import count_dice
from zilch.games.zilch.rules.scoring import scoring_of
from zilch.games.zilch.views.choices import BANK_WINS, Choice
from zilch.games.zilch.views.view import ZilchView

from ..order import in_playing_order, wins_at_the_target
from ..solver.solution import Solution
from .sabotage import Harm
from .turn import offers_under
from .weighing import Way

_LIKELY = 0.75
"""From this chance on, a lead "should hold"."""
_TURNS_FROM_THE_FINISH = 2
"""Within this many, an exact finish matters more than the points."""


def in_words(view: ZilchView, way: Way) -> str:
    choice, declared = way.choice, way.declared
    action = f"bank {choice.banks:,}" if way.then == "bank" else f"roll {count_dice(choice.dice_left)}"
    if declared and declared.combo:
        action = f"call {scoring_of(view.rules).combos[declared.combo].label} and {action}"
    elif declared and declared.do == "piggyback":
        ride = offers_under(view, declared.do)[0]
        action = f"piggyback on {ride.points:,} with {count_dice(ride.hand)}"
    elif declared:
        action = "double down"
    wilds = f" ({len(choice.wilds_as)} wild)" if choice.wilds_as else ""
    return f"Keep {choice.label}{wilds}, {action}" if choice.keep else action[0].upper() + action[1:]


def why(solution: Solution, view: ZilchView, ways: list[Way]) -> str:
    if ways[0].declared:
        return _why_declare(view, ways[0])
    if passed_up := next((way for way in ways if way.declared and not way.is_call), None):
        return _why_not_declare(view, ways[0], passed_up)
    return _why(solution, view, [way for way in ways if not way.declared])


def why_off_turn(view: ZilchView, harms: list[Harm]) -> str:
    if len(harms) == 1:
        return f"It is {view.turn}'s turn, and you have no choice to make."
    if offer := harms[0].offer:
        later = "" if view.last_turn_of_game else ", enough to be worth your one sabotage"
        return f"Rethrowing a {offer.dice[0]} does the most harm{later}."
    if view.last_turn_of_game:
        return "No rethrow would help you."
    return "No rethrow does enough harm to be worth your one sabotage."


def _why_declare(view: ZilchView, best: Way) -> str:
    assert best.declared
    choice, do = best.choice, best.declared.do
    if best.declared.combo:
        combo = scoring_of(view.rules).combos[best.declared.combo]
        extra = f"The {combo.points:,} extra for calling {combo.label}"
        if choice.short_by:
            return f"{extra} is your best chance of making up {_in_steps(view, choice):,}."
        return f"{extra} is worth it, {_with_a_call(view, best)}."
    offer = offers_under(view, do)[0]
    if do == "piggyback":
        return f"A start of {offer.points:,} is worth it: {_risk(view, offer.hand, best.zilch_chance)}."
    if choice.short_by:
        return "This is your last turn, and a doubled bank needs only half the stake."
    if view.rules.double_down == "total" and not offer.points:
        return f"A {view.words.zilch} would cost nothing extra, so doubling down is free."
    return f"A doubled bank is worth the risk of losing {_price(view)}."


def _why_not_declare(view: ZilchView, best: Way, passed_up: Way) -> str:
    assert passed_up.declared
    is_tie, offer = passed_up.win == best.win, offers_under(view, passed_up.declared.do)[0]
    if offer.move.do == "piggyback":
        verdict = "does no better" if is_tie else "is not enough"
        return f"A start of {offer.points:,} {verdict}: {_risk(view, offer.hand, passed_up.zilch_chance)}."
    if is_tie or (view.rules.double_down == "total" and not offer.points):
        return "Doubling down does no better here."
    return f"A doubled bank is not worth the risk of losing {_price(view)}."


def _price(view: ZilchView) -> str:
    """Of a zilch after a Double Down."""
    points = offers_under(view, "double_down")[0].points
    return f"{points:,}" if view.rules.double_down == "total" else "twice the stake"


def _with_a_call(view: ZilchView, way: Way) -> str:
    if way.zilch_chance < way.choice.zilch_chance + 1e-9:
        return f"since it makes a {view.words.zilch} no likelier"
    return f"though the call fails {_how_often(way.zilch_chance)}"


def _why(solution: Solution, view: ZilchView, ways: list[Way]) -> str:
    best, most = ways[0], view.choices[0]
    choice, for_points = best.choice, max(ways, key=lambda way: way.points)
    me, *rivals = in_playing_order(view)
    rival = max(rivals, key=lambda side: side.score, default=me)
    gap, target = me.score - rival.score, view.rules.target
    risk = _risk(view, choice.dice_left, choice.zilch_chance)

    if not choice.stake and choice.zilch_cost:
        return f"A {view.words.zilch} would cost {choice.zilch_cost:,}, and {risk}."
    if not choice.stake:
        return f"There is nothing at stake yet, and {risk}."
    if best.then == "bank" and choice.need == BANK_WINS:
        return "Banking now wins the game."
    if view.phase == "last_round" and choice.short_by == 1 and not choice.cannot_bank:
        return (
            f"A bank ties for the lead, and rolling on does {'worse' if best.then == 'bank' else 'better'}."
        )
    if best.then == "roll" and choice.short_by:
        return _why_not_bank_on_a_last_turn(view, ways)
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
            return f"A bank leaves exactly {target - choice.total:,} to make, and {risk}."
        return f"Exactly {room:,} more wins, and {risk}."
    if best.then != for_points.then and gap and (gap < 0) == (best.then == "roll"):
        if gap < 0:
            return f"{rival.name} is {-gap:,} ahead, so {for_points.choice.banks:,} is not enough."
        return f"You are {gap:,} ahead, so {choice.banks:,} is enough."
    if best.then == "bank" and not choice.zilch_chance:
        return f"{risk.capitalize()}, but rolling on does no better than {choice.banks:,}."
    if best.then == "bank":
        return f"{risk.capitalize()}, too often to risk {_at_risk(choice)}."
    if choice.dice_left > most.dice_left and choice.points < most.points:
        more = most.points - choice.points
        return f"More dice are worth more than {more:,} points: {risk}."
    return f"{risk.capitalize()}, so {_at_risk(choice)} {'are' if choice.zilch_cost else 'is'} worth risking."


def _why_not_bank_on_a_last_turn(view: ZilchView, ways: list[Way]) -> str:
    """The keep that is best for rolling on is often not the one that would bank most."""
    if any(way.then == "bank" and not way.choice.short_by for way in ways):
        return "A bank could take the lead, but rolling on does better."
    short_by = min(_in_steps(view, way.choice) for way in ways if way.choice.short_by)
    return f"A bank would leave you {short_by:,} short of the lead, so you have to roll."


def _at_risk(choice: Choice) -> str:
    return f"{choice.banks:,}" + (f" and a penalty of {choice.zilch_cost:,}" if choice.zilch_cost else "")


def _of_the_lead(bank: Way, best: Way) -> str:
    """By the bank's own chance: that a roll does better does not make a lead unsafe."""
    if bank.win >= _LIKELY:
        is_bettered = best.then == "roll" and best.win > bank.win
        return "should hold. Rolling on does better still" if is_bettered else "should hold"
    return "may be caught. Rolling on does worse" if best.then == "bank" else "is too easy to catch"


def _risk(view: ZilchView, count: int, chance: float) -> str:
    dice, zilch = count_dice(count), view.words.zilch
    if not chance:
        return f"{dice} cannot {zilch}"
    return (
        f"{dice} will hardly ever {zilch}" if chance < 0.001 else f"{dice} will {zilch} {_how_often(chance)}"
    )


def _how_often(chance: float) -> str:
    if 0.99 < chance < 1:
        return "nearly always"
    return f"{chance:.{0 if chance >= 0.01 else 1}%} of the time"


def _in_steps(view: ZilchView, choice: Choice) -> int:
    step = scoring_of(view.rules).step * view.terms.bank_counts
    return -(-(choice.short_by or 0) // step) * step
