"""Whether somebody's faces came up as evenly as fair dice give."""

from collections.abc import Sequence

# Of fair dice, one player in twenty passes this chi-squared for six faces.
_UNEVEN = 11.07
_FEWEST_DICE_TO_JUDGE = 30


def judge_faces(counts: Sequence[int]) -> str:
    each = sum(counts) / len(counts)
    if sum(counts) < _FEWEST_DICE_TO_JUDGE:
        return "Too few dice to judge the faces."
    if sum((seen - each) ** 2 / each for seen in counts) > _UNEVEN:
        return f"The faces strayed from {each:.0f} each, as they do for one player in twenty."
    return f"The faces were as near to {each:.0f} each as fair dice get."
