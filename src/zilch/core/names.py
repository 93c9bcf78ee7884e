"""The names of players and teams."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count
from typing import Annotated

from pydantic import AfterValidator

from .errors import ZilchError, quoted

LONGEST_NAME = 24

# Emoji and several scripts need the joiners; other invisible codes can disguise a name or drive a terminal.
_JOINERS = "\u200c\u200d"
_FLAG_TAGS = range(0xE0020, 0xE0080)
_CONTROL_CATEGORIES = {"Cc", "Cf", "Cs", "Zl", "Zp"}


def _is_control(char: str) -> bool:
    return unicodedata.category(char) in _CONTROL_CATEGORIES


def _is_tidy(typed: str) -> bool:
    return typed == typed.strip() and unicodedata.is_normalized("NFC", typed)


def read_name(typed: str) -> str:
    if len(typed) <= LONGEST_NAME and typed.replace(" ", "", 1).isalnum() and _is_tidy(typed):
        return typed
    name = re.sub("[ \u00a0]+", " ", unicodedata.normalize("NFC", typed)).strip()
    if len(name) > LONGEST_NAME:
        raise ZilchError(f"A name has at most {LONGEST_NAME} characters, and {quoted(name)} has {len(name)}.")
    if any(_is_control(char) and char not in _JOINERS and ord(char) not in _FLAG_TAGS for char in name):
        raise ZilchError(f"A name cannot hold control codes, as {quoted(name)} does.")
    if all(_is_control(char) or char.isspace() for char in name):
        raise ZilchError("A name cannot be empty.")
    return name


Name = Annotated[str, AfterValidator(read_name)]


def check_distinct(names: Iterable[str], what: str = "players") -> None:
    seen = set()
    for name in names:
        if name.casefold() in seen:
            raise ZilchError(f"Two {what} are called {quoted(name)}; give each a name of their own.")
        seen.add(name.casefold())


def free_name(wanted: str, taken: Iterable[str]) -> str:
    """With a number after it if need be."""
    used = {name.casefold() for name in taken}
    names = (wanted[: LONGEST_NAME - 3] + (f" {number}" if number > 1 else "") for number in count(1))
    return next(name for name in names if name.casefold() not in used)


def listed(names: Iterable[str], last_word: str = "and") -> str:
    *others, last = names
    return f"{', '.join(others)} {last_word} {last}" if others else last
