"""What players tell the table, as opposed to the game: about the clocks, the dice's names, and reactions."""

from typing import Literal

from ..errors import NotAllowed
from ..state.table import Reaction, Table
from ..timing import clock_rules
from .command import Context, GameCommand, TableCommand
from .setup import DiceNames

SignalKind = Literal["start", "pause", "resume", "pass", "hold", "dont_wait", "wait"]

_REACTIONS_KEPT = 8


class Signal(GameCommand):
    """A word about the clocks or a pause, for all of the caller's seats."""

    do: SignalKind

    def players(self, table: Table, context: Context) -> tuple[str, ...]:
        return table.seating.players_of(context.caller)

    def apply(self, table: Table, context: Context) -> Table:
        players, now = self.players(table, context), context.now
        match self.do:
            case "start" | "resume":
                return clock_rules.start_clock(clock_rules.resumed(table, now), now)
            case "pause":
                return table.with_clocks(paused=True)
            case "pass":
                return clock_rules.passing(table, players)
            case "hold":
                return clock_rules.holding(table, players, now)
            case "dont_wait":
                return clock_rules.passing(table, players).with_seats(players, dont_wait=True)
            case "wait":
                return table.with_seats(players, dont_wait=False)


class SignalFor(Signal):
    """A signal for only some of the caller's seats."""

    names: list[str]

    def players(self, table: Table, context: Context) -> tuple[str, ...]:
        return tuple(name for name in super().players(table, context) if name in self.names)


class NameDice(TableCommand):
    """Six names, or none to turn them off."""

    names: DiceNames

    def apply(self, table: Table, context: Context) -> Table:
        table.seating.players_of(context.caller)
        return table.with_extras(dice_names=self.names)


class React(TableCommand):
    kind: Literal["cheer", "dare", "jeer", "ouch"]

    def apply(self, table: Table, context: Context) -> Table:
        own = [seat.name for seat in table.seating.seats if table.seating.owns(context.caller, seat)]
        if not own:
            raise NotAllowed("This device is only watching.")
        reactions = (*table.extras.reactions, Reaction(table.rev, own[0], self.kind))
        return table.with_extras(reactions=reactions[-_REACTIONS_KEPT:])
