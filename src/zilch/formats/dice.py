"""Dice as people type them."""

import unicodedata
from collections.abc import Iterable

from zilch.core.dice import FACES, Dice, check_face

_TYPED_FACES = dict(zip("123456⚀⚁⚂⚃⚄⚅", [*FACES, *FACES], strict=True))
_SEPARATORS = ",;-+/[]()\ufe0e\ufe0f"


def read_dice(typed: str | Iterable[int]) -> Dice:
    """Reads `115`, `1,1,5`, `1 1 5`, `⚀⚀⚄` or a list of faces."""
    if not isinstance(typed, str):
        return tuple(map(check_face, typed))
    marks = [
        mark for mark in unicodedata.normalize("NFKC", typed) if not (mark.isspace() or mark in _SEPARATORS)
    ]
    return tuple(_TYPED_FACES.get(mark) or check_face(mark) for mark in marks)
