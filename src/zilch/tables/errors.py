"""What a table refuses, beside what a game does."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from zilch.core.errors import ZilchError
from zilch.core.home import StorageError

_log = logging.getLogger(__name__)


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


@contextmanager
def logged(failure: str) -> Iterator[None]:
    """For work in the background, which one table's trouble or an outage must not stop."""
    try:
        yield
    except StorageError as error:
        _log.error("%s %s", failure, error)
    except Exception:
        _log.exception(failure)
