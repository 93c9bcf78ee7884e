"""Calling it a night."""

from dataclasses import replace

from pydantic import StrictBool

from zilch.core.errors import ZilchError
from zilch.tables.commands.command import Context, TableCommand
from zilch.tables.state.table import Table


class CallItANight(TableCommand):
    """The table's next game begins a new evening. Until then, `called: false` takes that back."""

    called: StrictBool = True

    def apply(self, table: Table, context: Context) -> Table:
        table.seating.check_host(context.caller, "call it a night" if self.called else "play on")
        if self.called and not table.is_between_games:
            raise ZilchError("A game is under way. Finish it or end it, and then call it a night.")
        return table.with_extras(evening=replace(table.extras.evening, called=self.called))
