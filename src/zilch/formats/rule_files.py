"""Rules from TOML and JSON files, and from `KEY=VALUE` settings."""

import json
import re
import tomllib
from collections.abc import Mapping
from typing import Any

from zilch.core.errors import InvalidRules, quoted
from zilch.core.files import decode, read_json

_STRAIGHT_QUOTES = str.maketrans("“”„‘", '"""\'')


def read_rule_file(data: bytes | str, subject: str = "The rule file") -> dict[str, Any]:
    text = decode(data, subject)
    if not text.strip() or text.lstrip().startswith("{"):
        keys: dict[str, Any] = read_json(text, subject)
        return keys
    try:
        return _toml(text)
    except (ValueError, RecursionError):
        return _read_lines(text, subject)


def read_setting(setting: str) -> tuple[str, Any]:
    """The value is as in TOML, or bare words."""
    key, _, value = (part.strip() for part in setting.translate(_STRAIGHT_QUOTES).partition("="))
    if not key or not value:
        raise InvalidRules(f"A rule is set as KEY=VALUE, such as target=5000, not as {quoted(setting)}.")
    key, bare = key.strip("\"'"), value.partition("#")[0].strip()
    try:
        return key, _toml(f"value = {value}")["value"]
    except (ValueError, RecursionError):
        if bare.startswith("[") and bare.endswith("]"):
            # Commas before a space part the values, so that [1,000, 2,000] has two.
            return key, re.split(r";\s*|,\s+" if re.search(r";|,\s", bare) else ",", bare[1:-1].strip(" ,\n"))
        return key, bare


def write_rule_file(keys: Mapping[str, object]) -> str:
    """As TOML, which spells numbers, booleans, text and lists of them as JSON does."""
    return "".join(f"{key} = {json.dumps(value)}\n" for key, value in keys.items())


def _toml(text: str) -> dict[str, Any]:
    return tomllib.loads(text, parse_float=str)


def _read_lines(text: str, subject: str) -> dict[str, Any]:
    """For files that are TOML but for what people write: `target = 10,000`, `preset = farkle`."""
    keys: dict[str, Any] = {}
    pending = ""
    for number, line in enumerate(text.split("\n"), 1):
        pending += line.partition("#")[0].strip() + " "
        if pending.isspace() or (
            "=" in pending and pending.count("[") > pending.count("]") and len(pending) < 1000
        ):
            pending = pending.lstrip()
            continue
        try:
            key, value = read_setting(pending.strip())
        except InvalidRules:
            raise InvalidRules(
                f"{subject} should have KEY = VALUE on line {number}, not {quoted(pending.strip())}."
            ) from None
        if keys.setdefault(key, value) != value:
            raise InvalidRules(f"{subject} gives {quoted(key)} two different values.")
        pending = ""
    if pending:
        raise InvalidRules(f"{subject} is cut off in {quoted(pending.strip())}.")
    return keys
