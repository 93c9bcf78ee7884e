"""Turns that are entered as totals: which the dice can make, and putting one in place of an earlier turn."""

from collections.abc import Sequence

from zilch.core.errors import IllegalMove
from zilch.core.moves import Move

from .odds import HANDS, hand_after, rolls
from .scoring import ALL_DICE
from .state import State

_MOST_STEPS_CHECKED = 4000
_PARTS_OF_A_TURN = ("roll", "keep", "bank", "enter", "call", "piggyback", "sabotage", "timeout")


def can_make(state: State, points: int) -> bool:
    """Whether a turn from here can bank this. A vast one, or any with Sniper, need only fit the step."""
    scoring, rules = state.scoring, state.rules
    steps, odd = divmod(points, scoring.step)
    if odd or steps > _MOST_STEPS_CHECKED or rules.sniper:
        return not odd
    keeps = {
        count: {
            (keep.points // scoring.step, hand_after(count, len(keep.dice)))
            for roll in rolls(count)
            for keep in scoring.keeps(roll)
        }
        for count in HANDS
    }
    if state.is_single_roll:
        return any(gain == steps for gain, _ in keeps[ALL_DICE])
    hands: list[set[int]] = [{ALL_DICE}, *(set() for _ in range(steps))]
    for stake in range(steps):
        for gain, left in (keep for count in hands[stake] for keep in keeps[count]):
            if stake + gain <= steps:
                hands[stake + gain].add(left)
    return bool(hands[steps] - ({ALL_DICE} if rules.hot_dice == "must" else set()))


def moves_of_last_turn(to: Move, states: Sequence[State], moves: Sequence[Move]) -> tuple[int, ...]:
    """Their numbers. A double, and whatever others did meanwhile, stay beside the total."""
    if to.do != "enter":
        raise IllegalMove('A turn can be changed only to a total, with "enter".')
    turn = states[-2].turn.number
    numbered = enumerate(zip(states, moves, strict=False), 1)
    return tuple(
        number
        for number, (state, move) in numbered
        if state.turn.number == turn and move.do in _PARTS_OF_A_TURN
    )
