"""A position from what somebody with real dice can tell: the roll, the scores and the stake."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from zilch.core.dice import Dice, count_dice, spell
from zilch.core.errors import ZilchError
from zilch.core.points import MOST_POINTS, read_points
from zilch.formats.dice import read_dice
from zilch.games.zilch.play import turn
from zilch.games.zilch.play.ending import call_last_round_if_due
from zilch.games.zilch.play.state import Side, State, Turn
from zilch.games.zilch.play.table_moves import MOST_PLAYERS
from zilch.games.zilch.rule_set import Rules
from zilch.games.zilch.rules.banking import final_order, has_final_round, winning_dice
from zilch.games.zilch.rules.combos import label_of_alike
from zilch.games.zilch.rules.keys import COUNT_WORDS, MOST_ROUNDS
from zilch.games.zilch.rules.scoring import scoring_of
from zilch.games.zilch.rules.words import words_of
from zilch.games.zilch.views.fields import ViewFields
from zilch.games.zilch.views.view import ZilchView

from ..solver.hands import hands_of
from .shown import Advice

if TYPE_CHECKING:
    from ..solver.solution import Solution

_ORDINALS = ("", "", "2nd", "3rd", *(f"{number}th" for number in range(4, MOST_PLAYERS)))
_SMALLEST_SET = 3
_YOU = "You"


@dataclass(frozen=True)
class Question:
    """As it was typed. The last three matter only under some rules, and None leaves them to be supposed."""

    dice: str | Iterable[int]
    scores: Sequence[int | str]
    """In playing order, from the one on turn."""
    stake: int | str = 0
    seat: int | str | None = None
    """The roller's place in a round, from 1."""
    round: int | str | None = None
    open_set: str | Iterable[int] | None = None
    """The kept dice that this roll can add to; no dice if there are none."""


def answer(rules: Rules, question: Question, solution_of: Callable[[Rules], "Solution"]) -> Advice:
    """A roll that leaves no choice needs no solution."""
    state, roll = _before_the_roll(rules, question)
    if winning := winning_dice(rules.instant_win, roll):
        return Advice(
            exact=True, options=(), why=f"Rolling {label_of_alike(winning)} wins the game.", doubt=""
        )
    may_have_a_set = rules.add_to_set and state.turn.stake and len(roll) + _SMALLEST_SET <= rules.dice
    no_set = (
        "it supposes that you have no set to add to" if may_have_a_set and question.open_set is None else ""
    )
    if not turn.legal_keeps(state, roll):
        is_too_much = turn.scoring_keeps(state, roll)
        cause = f"Every keep would pass {rules.target:,}" if is_too_much else "Nothing scores"
        unless = ", unless you have a set to add to" if no_set else ""
        return Advice(
            exact=not no_set, options=(), why=f"{cause}, so the turn is over{unless}.", doubt=no_set
        )
    solution = solution_of(rules)
    from .advice import advice_on

    turn.judge(state, roll)
    advice = advice_on(solution, ZilchView.reading(ViewFields(state, (_YOU,))))
    doubt = ", and ".join(filter(None, (advice.doubt, no_set, _supposed(state, question))))
    why = " ".join(filter(None, (advice.why, _taken_as_fresh(rules))))
    return advice.model_copy(update={"exact": not doubt, "doubt": doubt, "why": why})


def _before_the_roll(rules: Rules, question: Question) -> tuple[State, Dice]:
    roll, scoring, count = read_dice(question.dice), scoring_of(rules), len(question.scores)
    if not 1 <= len(roll) <= rules.dice:
        raise ZilchError(f"A roll has 1 to {rules.dice} dice, not {len(roll)}.")
    if not 1 <= count <= MOST_PLAYERS:
        raise ZilchError(f"Give 1 to {MOST_PLAYERS} scores, not {count}.")
    can_fall = bool(rules.third_zilch_penalty or rules.twists or rules.catch_seconds)
    totals = [_read(score, "A score", -10 * MOST_POINTS if can_fall else 0) for score in question.scores]
    stake = _read(question.stake, "The stake", 0)
    for points in [stake] if can_fall else [stake, *totals]:
        if points % scoring.step:
            raise ZilchError(
                f"These rules score in steps of {scoring.step:,}, so they cannot make {points:,}."
            )
    _check_the_target(rules, totals, stake)

    # The first opponent at the target is taken to have set off the final round.
    first = next((place for place, total in enumerate(totals) if place and total >= rules.target), None)
    seat = count - first if first and rules.equal_turns else 0
    if question.seat is not None:
        seat = _read(question.seat, "The seat", 1, count) - 1
    order = final_order(rules, (seat + first) % count, count) if first else ()
    if order and seat not in order:
        raise ZilchError("A later seat has reached the target, so with equal turns you have no turn left.")
    sides = [
        Side(name, (name,), (name,), total, opened=total != 0)
        for name, total in zip(_names(count), totals, strict=True)
    ]
    this_turn = Turn(
        side=seat,
        hand=tuple(range(len(roll))),
        stake=stake,
        rolls=2 if stake else 1,
        open_set=_open_set(rules, question, len(roll), stake),
    )
    state = State(
        rules,
        scoring,
        rules.house_rules,
        (*sides[count - seat :], *sides[: count - seat]),
        in_teams=False,
        turn=this_turn,
        round=1
        if question.round is None
        else _read(question.round, "The round", 1, rules.rounds or MOST_ROUNDS),
        final_order=order,
    )
    if state.is_single_roll and (stake or len(roll) < rules.dice):
        dice = COUNT_WORDS[rules.dice]
        raise ZilchError(f"A turn in this final round is one roll of {dice} dice, with no stake before it.")
    call_last_round_if_due(state)
    return state, roll


def _supposed(state: State, question: Question) -> str:
    """What was left out of the question and bears on the answer."""
    rules, facts = state.rules, []
    seats_differ = rules.rounds or (rules.equal_turns and has_final_round(rules))
    is_plain_to_see = len(state.sides) == 1 or (len(state.sides) == 2 and state.final_order)
    if seats_differ and question.seat is None and not is_plain_to_see:
        facts.append(f"you have seat {state.turn.side + 1}")
    if rules.rounds > 1 and question.round is None and not is_plain_to_see:
        facts.append("this is round 1")
    return f"it supposes that {' and that '.join(facts)}" if facts else ""


def _taken_as_fresh(rules: Rules) -> str:
    """What no question can tell, and only a record can."""
    facts = ["used their sabotage"] * rules.sabotage + [
        f"just rolled a {words_of(rules.preset).zilch}"
    ] * bool(rules.third_zilch_penalty)
    return f"This is for when nobody has {' or '.join(facts)}." if facts else ""


def _open_set(rules: Rules, question: Question, rolled: int, stake: int) -> Dice:
    if not question.open_set or not (dice := read_dice(question.open_set)):
        return ()
    if not rules.add_to_set:
        raise ZilchError('These rules have no set to add to: "add_to_set" is off.')
    if not any(hand[:2] == (rolled, dice) for hand in hands_of(rules.but(instant_win=()))):
        raise ZilchError(f"No turn has a set of {spell(dice[:7])} and {count_dice(rolled)} to roll.")
    if not stake:
        raise ZilchError("A set has been kept, so give the stake too.")
    return dice


def _read(points: int | str, what: str, least: int, most: int = 10 * MOST_POINTS) -> int:
    try:
        return read_points(points, least, most)
    except ValueError as error:
        raise ZilchError(f"{what} {error}.") from None


def _names(count: int) -> list[str]:
    if count == 2:
        return [_YOU, "Your opponent"]
    return [_YOU, *(f"The {_ORDINALS[place] or 'next'} player" for place in range(1, count))]


def _check_the_target(rules: Rules, totals: list[int], stake: int) -> None:
    if totals[0] >= rules.target and not (rules.twists or rules.catch_seconds):
        raise ZilchError(f"With {totals[0]:,} you have reached the target, so you have no turn left.")
    if rules.exact_finish and stake and totals[0] + stake > rules.target:
        raise ZilchError(
            f"No keep may pass {rules.target:,}, so {totals[0]:,} cannot have {stake:,} at stake."
        )
    if not has_final_round(rules) and (best := max(totals[1:], default=0)) >= rules.target:
        raise ZilchError(f"With {best:,} an opponent has won; these rules have no final round.")
