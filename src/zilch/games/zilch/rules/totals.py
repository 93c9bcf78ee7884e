"""Which totals a turn can make, for checking those that players enter."""

from functools import lru_cache

from .odds import rolls
from .scoring import Scoring

_MOST_STEPS_CHECKED = 4000


def can_make(scoring: Scoring, points: int, *, in_one_roll: bool, with_hot_dice: bool) -> bool:
    """Whether a turn can bank this. A vast total need only fit the scoring's step."""
    steps, odd = divmod(points, scoring.step)
    if odd or steps > _MOST_STEPS_CHECKED:
        return not odd
    if in_one_roll:
        return any(gain == steps for gain, _ in _gains(scoring, scoring.dice))
    stakes = _stakes(scoring)
    return any(stakes[hand] >> steps & 1 for hand in scoring.hands if with_hot_dice or hand != scoring.dice)


@lru_cache(maxsize=256)
def _gains(scoring: Scoring, hand: int) -> frozenset[tuple[int, int]]:
    """The steps gained and the dice left by each keep that a roll of this many dice can offer."""
    return frozenset(
        (keep.points // scoring.step, scoring.hand_after(hand, len(keep.dice)))
        for roll in rolls(hand)
        for keep in scoring.keeps(roll)
    )


@lru_cache(maxsize=32)
def _stakes(scoring: Scoring) -> dict[int, int]:
    """For each number of dice left, the stakes that a turn can hold then: bit n stands for n steps."""
    checked = (2 << _MOST_STEPS_CHECKED) - 1
    stakes, before = {**dict.fromkeys(scoring.hands, 0), scoring.dice: 1}, None
    while stakes != before:
        before = dict(stakes)
        for hand in reversed(scoring.hands):
            for gain, left in _gains(scoring, hand):
                if gain <= _MOST_STEPS_CHECKED:
                    stakes[left] |= stakes[hand] << gain & checked
    return stakes
