"""Points as people write them: `1500`, `1,500`, `1 500` or `1.500`."""

import re
import unicodedata
from typing import Annotated

from pydantic import BeforeValidator, Field

from .errors import quoted

MOST_POINTS = 1_000_000

_WHOLE = re.compile(r"[+-]?([0-9]{1,12}|[1-9][0-9]{0,2}(?P<mark>[,. _'’])[0-9]{3}((?P=mark)[0-9]{3}){0,2})")


def whole_number(value: object) -> int:
    """Never goes through a float, which would turn `10.000` into ten."""
    if type(value) is int:
        return value
    if isinstance(value, str):
        text = unicodedata.normalize("NFKC", value).strip()
        if _WHOLE.fullmatch(text):
            return int(re.sub(r"[^0-9-]", "", text))
    raise ValueError(f"should be a whole number, not {quoted(value)}")


def read_points(value: object, least: int = 0, most: int = MOST_POINTS) -> int:
    number = whole_number(value)
    if not least <= number <= most:
        raise ValueError(f"should be from {least:,} to {most:,}")
    return number


def within(least: int, most: int) -> BeforeValidator:
    return BeforeValidator(lambda value: read_points(value, least, most))


Points = Annotated[int, Field(ge=0, le=MOST_POINTS), within(0, MOST_POINTS)]
PositivePoints = Annotated[int, Field(ge=1, le=MOST_POINTS), within(1, MOST_POINTS)]
