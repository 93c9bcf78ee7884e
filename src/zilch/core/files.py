"""Text and JSON as editors and shells save them."""

import codecs
import json
from typing import Any

from .errors import ZilchError, quoted

LARGEST_FILE = 10_000_000

_MOST_KEYS = 1000
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# DOS editors end a file with Ctrl-Z, and a crash can pad it with zeros.
_PADDING = "\x1a\x00"


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if 0 in data[:2]:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8"


def decode(data: bytes | str, subject: str) -> str:
    """UTF-8 or UTF-16, with or without a byte-order mark, with any line ends."""
    if len(data) > LARGEST_FILE:
        raise ZilchError(f"{subject} is larger than the limit of {LARGEST_FILE // 1_000_000} MB.")
    try:
        text = data if isinstance(data, str) else data.decode(_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1  # type: ignore[arg-type]
        raise ZilchError(f"{subject} is not UTF-8 or UTF-16 text at line {line}; save it as UTF-8.") from None
    return text.lstrip("\ufeff").rstrip(_PADDING).replace("\r\n", "\n").replace("\r", "\n")


def read_json(text: str, subject: str) -> Any:
    """Numbers with a point stay text, so that `10.000` can be read as ten thousand."""

    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(pairs) > _MOST_KEYS:
            raise ZilchError(f"{subject} has more than {_MOST_KEYS:,} keys in one place.")
        found: dict[str, Any] = {}
        for key, value in pairs:
            if found.setdefault(key, value) != value:
                raise ZilchError(f"{subject} gives {quoted(key)} two different values.")
        return found

    if not text.strip():
        raise ZilchError(f"{subject} is empty.")
    try:
        return json.loads(text, parse_float=str, parse_constant=str, object_pairs_hook=without_repeats)
    except ZilchError:
        raise
    except json.JSONDecodeError as error:
        raise ZilchError(
            f"{subject} is cut off or is not JSON, at line {error.lineno}, column {error.colno}."
        ) from None
    except (RecursionError, ValueError):
        raise ZilchError(f"{subject} holds a number too long or lists nested too deep to read.") from None
