"""What every command is. Its fields are those of the request that asks for it."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import Annotated, ClassVar, NamedTuple

from pydantic import Field, StrictInt

from zilch.core.errors import IllegalMove, ZilchError
from zilch.core.model import Payload

from ..errors import NotAllowed, Stale
from ..state.log import Event
from ..state.seats import Caller
from ..state.table import Table, Thrower
from ..timing import sleep, timed_moves
from ..tokens import device_of

Seq = Annotated[StrictInt, Field(ge=0, lt=2**31)]

_REQUESTS_REMEMBERED = 32


class Context(NamedTuple):
    """All that a command knows of the world outside its table."""

    caller: Caller
    now: float
    throw: Thrower
    new_secret: Callable[[], str]
    events: Sequence[Event] = ()
    """Those that the command asked for with `seen_up_to`."""


class Command(Payload):
    follows_the_table: ClassVar[bool] = False
    """It goes to the table's newest game, whichever one was named."""
    is_open: ClassVar[bool] = False
    """It needs no place at the table."""
    is_slow: ClassVar[bool] = False
    """It can take long even at a table without bots."""

    def was_run(self, table: Table, caller: Caller) -> bool:
        """Whether this is the repeat of a request that has had its effect."""
        return caller.request_key is not None and _mark_of(caller) in table.extras.requests

    def check(self, table: Table, caller: Caller) -> None:
        """Refuses what can be refused before any events are read."""
        if table.extras.look_only:
            raise NotAllowed("This game came from a file without its seed, so it can only be looked at.")

    def seen_up_to(self, table: Table) -> int:
        """The `seq` after which it needs the game's events."""
        return table.match.seq

    @abstractmethod
    def apply(self, table: Table, context: Context) -> Table: ...

    def run(self, table: Table, context: Context) -> Table:
        """`apply`, with the clocks kept before and after it."""
        after = self.apply(timed_moves.catch_up(table, context.now), context)
        if context.caller.request_key and not after.is_same_as(table):
            marks = (*after.extras.requests, _mark_of(context.caller))
            after = after.with_extras(requests=marks[-_REQUESTS_REMEMBERED:])
        return timed_moves.schedule(sleep.looked_at(after, context.now), context.now)


class GameCommand(Command):
    """A command for one game that has started."""

    def check(self, table: Table, caller: Caller) -> None:
        table.check_started()
        super().check(table, caller)
        if table.is_abandoned:
            raise IllegalMove("The host has ended this game.")


class Amendment(GameCommand):
    """A command that changes what has been played, and so replays the game."""

    is_slow = True

    seq: Seq

    def check(self, table: Table, caller: Caller) -> None:
        super().check(table, caller)
        if self.seq != table.match.seq:
            raise Stale
        if refusal := self.refusal(table, caller):
            raise refusal

    @abstractmethod
    def refusal(self, table: Table, caller: Caller) -> ZilchError | None: ...

    def seen_up_to(self, table: Table) -> int:
        return 0


class TableCommand(Command):
    """A command for a table, whichever game it has got to."""

    follows_the_table = True


def _mark_of(caller: Caller) -> str:
    return device_of(f"{caller.device} {caller.request_key}")[:10]
