"""The commands that no player sends, by which a table keeps its own time."""

from ..state.seats import Caller
from ..state.table import Table
from ..timing import clock_rules, sleep, timed_moves
from .command import Command, Context


class OwnCommand(Command):
    """A command from the scheduler or the like, which does not count as somebody looking."""

    is_open = True

    def check(self, table: Table, caller: Caller) -> None:
        pass

    def run(self, table: Table, context: Context) -> Table:
        after = self.apply(timed_moves.catch_up(table, context.now), context)
        return timed_moves.schedule(after, context.now)


class Advance(OwnCommand):
    """Whatever is due: a timeout, the end of a pause, or a bot's move."""

    early: bool = False
    """A bot need not wait for people to follow."""

    def apply(self, table: Table, context: Context) -> Table:
        return timed_moves.act(table, context.now, context.throw, early=self.early)


class RestartClocks(OwnCommand):
    def run(self, table: Table, context: Context) -> Table:
        # Catching up first would let time run out that nobody could use.
        return timed_moves.schedule(self.apply(table, context), context.now)

    def apply(self, table: Table, context: Context) -> Table:
        return clock_rules.afresh(table, context.now)


class NoteLook(OwnCommand):
    """Somebody is watching, which wakes a game of bots and keeps it awake."""

    def apply(self, table: Table, context: Context) -> Table:
        return sleep.looked_at(table, context.now)
