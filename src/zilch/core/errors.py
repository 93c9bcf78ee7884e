"""Everything that the product refuses. Each message is one sentence that a player can read."""

from collections.abc import Iterable
from difflib import get_close_matches

_LONGEST_QUOTE = 40
_MOST_LISTED = 16


class ZilchError(ValueError):
    """Bad input of any kind. Nothing was changed."""


class InvalidRules(ZilchError):
    """A rule set with an unknown key, a wrong value, or no way to end."""


class InvalidRecord(ZilchError):
    """A record that cannot be read, or that holds a move that cannot be played."""


class MalformedMove(ZilchError):
    """Something that is no move of this game, in any position."""


class IllegalMove(ZilchError):
    """A well-formed move that the rules do not allow now."""


def quoted(value: object) -> str:
    """Somebody's own text, made short and harmless enough to stand in a message."""
    text = "null" if value is None else str(value)
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "…"
    return '"' + printable(text) + '"'


def printable(text: str) -> str:
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def unknown(kind: str, given: object, known: Iterable[str]) -> str:
    """Says that there is no such thing, and names the nearest one that there is."""
    names = list(known)
    # Among few names, a list says more than a far-fetched guess.
    cutoff = 0.6 if len(names) <= _MOST_LISTED else 0
    nearest = get_close_matches(str(given).lower()[:_LONGEST_QUOTE], names, n=1, cutoff=cutoff)
    advice = f'the nearest is "{nearest[0]}"' if nearest else f"choose from {', '.join(names)}"
    return f"There is no {kind} called {quoted(given)}; {advice}."
