"""What a table refuses, beside what a game does."""

from collections.abc import Sequence
from typing import NamedTuple

from zilch.core.errors import ZilchError


class NoSuchGame(ZilchError):
    def __init__(self, detail: str = "There is no such game here.") -> None:
        super().__init__(detail)


class Damaged(ZilchError):
    def __init__(self) -> None:
        super().__init__("What is stored of this game is damaged, so it cannot be opened. It can be deleted.")


class NoToken(ZilchError):
    pass


class NotAllowed(ZilchError):
    """Another's seat, another's table, or something that only the host may do."""


class TooFast(ZilchError):
    """The caller has used up an allowance."""


class Stale(ZilchError):
    """The request was made on a position that has passed."""

    def __init__(self, detail: str = "The game has moved on since then, so nothing was played.") -> None:
        super().__init__(detail)


class ScoreChange(NamedTuple):
    name: str
    before: int
    after: int


class Unsure(ZilchError):
    """The request looks like a slip, or does more than it says. Sent again as sure, it is carried out."""

    def __init__(self, detail: str, dropped: Sequence[str] = (), scores: Sequence[ScoreChange] = ()) -> None:
        super().__init__(detail)
        self.dropped, self.scores = dropped, scores
