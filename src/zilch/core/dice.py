"""Dice: their faces, and throwing them."""

import secrets
from collections.abc import Iterable
from typing import Annotated

from pydantic import Field, PlainValidator

from .errors import ZilchError, quoted

FACES = range(1, 7)
Dice = tuple[int, ...]


def check_face(value: object) -> int:
    if type(value) is not int or value not in FACES:
        raise ZilchError(f"A die shows a whole number from 1 to 6, not {_described(value)}.")
    return value


def _described(value: object) -> str:
    """NumPy's 1 would otherwise look like the plain one that was asked for."""
    return quoted(value if type(value).__module__ == "builtins" else repr(value))


Face = Annotated[int, PlainValidator(check_face, json_schema_input_type=Annotated[int, Field(ge=1, le=6)])]


def spell(dice: Iterable[int]) -> str:
    return "-".join(map(str, dice))


def places(roll: Dice, dice: Dice, at: tuple[int, ...] | None = None) -> tuple[int, ...] | None:
    """Where these dice lie in the roll: at the given places, or leftmost. None if they do not."""
    if at is not None:
        is_in_roll = len(set(at)) == len(at) and all(place < len(roll) for place in at)
        return (
            tuple(sorted(at)) if is_in_roll and sorted(roll[place] for place in at) == sorted(dice) else None
        )
    wanted, found = list(dice), []
    for place, face in enumerate(roll):
        if face in wanted:
            wanted.remove(face)
            found.append(place)
    return None if wanted else tuple(found)


def count_dice(count: int) -> str:
    return "1 die" if count == 1 else f"{count} dice"


def throw(count: int) -> Dice:
    """Throws dice with the operating system's randomness."""
    return tuple(secrets.choice(FACES) for _ in range(count))
