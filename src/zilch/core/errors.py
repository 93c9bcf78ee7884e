"""Everything that the product refuses. Each message is one sentence that a player can read."""

from collections.abc import Iterable
from difflib import get_close_matches

_LONGEST_QUOTE = 40
_MOST_LISTED = 12


class ZilchError(ValueError):
    """Bad input of any kind. Nothing was changed."""


class InvalidRules(ZilchError):
    """A rule set with an unknown key, a wrong value, or no way to end."""

    def __init__(self, *args: object, keys: tuple[str, ...] = ()) -> None:
        super().__init__(*args)
        self.keys = keys
        """Those to change, where each is fine alone."""


class InvalidRecord(ZilchError):
    """A record that cannot be read, or that holds a move that cannot be played."""


class MalformedMove(ZilchError):
    """Something that is no move of this game, in any position."""


class IllegalMove(ZilchError):
    """A well-formed move that the rules do not allow now."""


class StorageError(ZilchError):
    """The data folder or the database cannot be used."""


class DiskFull(StorageError):
    pass


class Unconfirmed(StorageError):
    """The database failed while it was committing a change, which it may have kept."""


def quoted(value: object) -> str:
    """Somebody's own text, made short and harmless enough to stand in a message."""
    text = "null" if value is None else str(value)
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "…"
    return '"' + printable(text) + '"'


def printable(text: str) -> str:
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def unknown(kind: str, given: object, known: Iterable[str], listed_by: str | None = None) -> str:
    """Says that there is no such thing, and names one that is near, or else all that there are.

    If they are many, and a command lists them, it names that command instead.
    """
    names = list(known)
    nearest = get_close_matches(str(given).lower()[:_LONGEST_QUOTE], names, n=1)
    if nearest:
        advice = f'the nearest is "{nearest[0]}"'
    elif listed_by and len(names) > _MOST_LISTED:
        advice = f'the command "{listed_by}" lists them all'
    else:
        advice = f"choose from {', '.join(names)}"
    return f"There is no {kind} called {quoted(given)}; {advice}."
