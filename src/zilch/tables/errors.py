"""What a table refuses, beside what a game does."""

from collections.abc import Sequence

from zilch.core.errors import ZilchError


class NoSuchGame(ZilchError):
    pass


class NoToken(ZilchError):
    pass


class NotAllowed(ZilchError):
    """Another's seat, another's table, or something that only the host may do."""


class Stale(ZilchError):
    """The request was made on a position that has passed."""


class Unsure(ZilchError):
    """The request looks like a slip, or would drop these turns. Sent again as sure, it is carried out."""

    def __init__(self, detail: str, dropped: Sequence[str] = ()) -> None:
        super().__init__(detail)
        self.dropped = dropped
