"""The names of players and teams."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import count
from typing import Annotated

from pydantic import AfterValidator

from .errors import ZilchError, quoted

LONGEST_NAME = 24

# Emoji and several scripts need the joiners; other invisible codes can disguise a name or drive a terminal.
_JOINERS = "\u200c\u200d"
_FLAG_TAGS = range(0xE0020, 0xE0080)
_CONTROL_CATEGORIES = {"Cc", "Cf", "Cs", "Zl", "Zp"}
# Unicode's default-ignorable code points, the blank Braille cell and notehead, and every unusual space.
_INVISIBLE = re.compile(
    r"[\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u2800"
    r"\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc\U0001d159\U000e0000-\U000e0fff]|[^\S ]"
)
# Scotland's flag differs from England's only by its tags, which there can be seen.
_TAGGED_FLAG = re.compile(r"\U0001f3f4[\U000e0020-\U000e007e]+\U000e007f")


def _is_control(char: str) -> bool:
    return unicodedata.category(char) in _CONTROL_CATEGORIES


def _is_tidy(typed: str) -> bool:
    return typed == typed.strip() and unicodedata.is_normalized("NFC", typed)


@lru_cache(maxsize=256)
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


def check_new_name(name: str, taken: Iterable[str]) -> None:
    """For a seat that has just been typed. Stored games keep the names that `read_name` lets pass."""
    seen = _visible(name)
    if not seen:
        raise ZilchError("That name looks blank; give one that can be seen.")
    for other in taken:
        check_distinct((other, name))
        if seen == _visible(other) and _INVISIBLE.search(name + other):
            raise ZilchError(f"That name looks just like {quoted(other)}; give each player one of their own.")


def _visible(name: str) -> str:
    """Without spaces either, since an invisible character may or may not take up room."""
    spelled = _TAGGED_FLAG.sub(lambda flag: ascii(flag[0]), name)
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", spelled)).replace(" ", "").casefold()


def free_name(wanted: str, taken: Iterable[str]) -> str:
    """With a number after it if need be."""
    used = {name.casefold() for name in taken}
    names = (wanted[: LONGEST_NAME - 3] + (f" {number}" if number > 1 else "") for number in count(1))
    return next(name for name in names if name.casefold() not in used)


def listed(names: Iterable[str], last_word: str = "and") -> str:
    *others, last = names
    return f"{', '.join(others)} {last_word} {last}" if others else last
