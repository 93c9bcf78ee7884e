"""Text and JSON as editors and shells save them."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from .errors import ZilchError, quoted

LARGEST_FILE = 10_000_000

_MOST_KEYS = 1000
_MOST_SHARED = 4096
_PLAIN_TYPES = (str, int)
# DOS editors end a file with Ctrl-Z, and a crash can pad it with zeros.
_PADDING = "\x1a\x00"


def decode(data: bytes | str, subject: str) -> str:
    """UTF-8 or UTF-16, with or without a byte-order mark, with any line ends."""
    if len(data) > LARGEST_FILE:
        raise ZilchError(f"{subject} is larger than the limit of {LARGEST_FILE // 1_000_000} MB.")
    try:
        text = data if isinstance(data, str) else data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise ZilchError(f"{subject} is not UTF-8 or UTF-16 text at line {line}; save it as UTF-8.") from None
    return text.lstrip("\ufeff").rstrip(_PADDING).replace("\r\n", "\n").replace("\r", "\n")


def read_json(text: str, subject: str) -> Any:
    """Numbers with a point stay text, so that `10.000` can be read as ten thousand."""

    def without_repeats(pairs: Sequence[tuple[str, Any]]) -> dict[str, Any]:
        if len(pairs) > _MOST_KEYS:
            raise ZilchError(f"{subject} has more than {_MOST_KEYS:,} keys in one place.")
        found: dict[str, Any] = {}
        for key, value in pairs:
            if found.setdefault(key, value) != value:
                raise ZilchError(f"{subject} gives {quoted(key)} two different values.")
        return found

    shared = lru_cache(_MOST_SHARED)(without_repeats)

    def read_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        # A long record repeats a few moves very often, and one dict can stand for all that are alike.
        is_flat = all(type(value) in _PLAIN_TYPES for _, value in pairs)
        return shared(tuple(pairs)) if is_flat else without_repeats(pairs)

    if not text.strip():
        raise ZilchError(f"{subject} is empty.")
    try:
        return json.loads(text, parse_float=str, parse_constant=str, object_pairs_hook=read_object)
    except ZilchError:
        raise
    except json.JSONDecodeError as error:
        raise ZilchError(
            f"{subject} is cut off or is not JSON, at line {error.lineno}, column {error.colno}."
        ) from None
    except (RecursionError, ValueError):
        raise ZilchError(f"{subject} holds a number too long or lists nested too deep to read.") from None
