"""What a table refuses, beside what a game does."""

from zilch.core.errors import ZilchError


class NoSuchGame(ZilchError):
    pass


class NoToken(ZilchError):
    pass


class NotAllowed(ZilchError):
    """Another's seat, another's table, or something that only the host may do."""


class Stale(ZilchError):
    """The request was made on a position that has passed."""
