"""A position from what somebody with real dice can tell: the roll, the scores and the stake."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from zilch.core.dice import read_dice
from zilch.core.errors import ZilchError
from zilch.core.points import MOST_POINTS, read_points
from zilch.games.zilch import turn
from zilch.games.zilch.rules import Rules
from zilch.games.zilch.scoring import ALL_DICE, scoring_of
from zilch.games.zilch.state import Side, State, Turn
from zilch.games.zilch.table_moves import MOST_PLAYERS
from zilch.games.zilch.view import ZilchView, view_of

_ORDINALS = ("", "", "2nd", "3rd", *(f"{number}th" for number in range(4, MOST_PLAYERS)))


def position_from(
    rules: Rules, dice: str | Iterable[int], scores: Sequence[int | str], stake: int | str = 0
) -> ZilchView | None:
    """None if the roll is a zilch. The scores are in playing order, from the one on turn."""
    roll, scoring = read_dice(dice), scoring_of(rules)
    if not 1 <= len(roll) <= ALL_DICE:
        raise ZilchError(f"A roll has 1 to {ALL_DICE} dice, not {len(roll)}.")
    if not 1 <= len(scores) <= MOST_PLAYERS:
        raise ZilchError(f"Give 1 to {MOST_PLAYERS} scores, not {len(scores)}.")
    can_fall = bool(rules.third_zilch_penalty or rules.twists or rules.catch_seconds)
    totals = [_read(score, "A score", -10 * MOST_POINTS if can_fall else 0) for score in scores]
    at_stake = _read(stake, "The stake", 0)
    for points in [at_stake] if can_fall else [at_stake, *totals]:
        if points % scoring.step:
            raise ZilchError(
                f"These rules score in steps of {scoring.step:,}, so they cannot make {points:,}."
            )

    sides = tuple(
        Side(name, (name,), (name,), total, opened=total != 0)
        for name, total in zip(_names(len(totals)), totals, strict=True)
    )
    this_turn = Turn(side=0, stake=at_stake, hand=tuple(range(len(roll))), rolls=2 if at_stake else 1)
    state = State(rules, scoring, rules.house_rules, sides, in_teams=False, turn=this_turn)
    state = replace(state, final_order=_final_order(rules, totals))
    if state.is_single_roll and (at_stake or len(roll) < ALL_DICE):
        raise ZilchError("A turn in this final round is one roll of six dice, with no stake before it.")
    return view_of(turn.judge(state, roll), ()) if scoring.keeps(roll) else None


def _read(points: int | str, what: str, least: int) -> int:
    try:
        return read_points(points, least, 10 * MOST_POINTS)
    except ValueError as error:
        raise ZilchError(f"{what} {error}.") from None


def _names(count: int) -> list[str]:
    if count == 2:
        return ["You", "Your opponent"]
    return ["You", *(f"The {_ORDINALS[place] or 'next'} player" for place in range(1, count))]


def _final_order(rules: Rules, totals: list[int]) -> tuple[int, ...]:
    """The first opponent at the target is taken to have set it off."""
    first = next((place for place, total in enumerate(totals) if place and total >= rules.target), None)
    if totals[0] >= rules.target and not (rules.twists or rules.catch_seconds):
        raise ZilchError(f"With {totals[0]:,} you have reached the target, so you have no turn left.")
    if first is None:
        return ()
    if not rules.final_round:
        raise ZilchError(f"With {totals[first]:,} an opponent has won; these rules have no final round.")
    return tuple((first + step) % len(totals) for step in range(len(totals)))
