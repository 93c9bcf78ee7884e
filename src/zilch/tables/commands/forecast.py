"""Calling somebody else's roll. It is no move, so it leaves `seq` and the clocks alone."""

from zilch.core.errors import IllegalMove, quoted
from zilch.core.names import Name
from zilch.core.risks import GameWithRisks, Risk
from zilch.forecasts.tallies import Says

from ..errors import NotAllowed, Stale
from ..state.table import Table
from .command import Context, GameCommand, Seq


class Forecast(GameCommand):
    """A call on the next roll of whoever has the dice, in place of any that this player has made on it."""

    by: Name
    says: Says
    throws: Seq
    """The view's. A keep may come in between, but no dice."""

    def apply(self, table: Table, context: Context) -> Table:
        if self.by not in table.seating.seats_of(context.caller):
            raise NotAllowed(f"This device does not hold the seat of {quoted(self.by)}.")
        if table.game.setup.real_dice:
            raise IllegalMove("Real dice are seen before the table hears of them, so they cannot be called.")
        if self.throws != table.match.cup.throws:
            raise Stale("Too late: the dice have fallen.")
        if (risk := risk_at(table)) is None:
            raise IllegalMove("The game is over." if table.result.over else "This game has no rolls to call.")
        if self.by not in callers_at(table, risk):
            raise IllegalMove("Nobody can call their own roll.")
        if not risk.is_open:
            raise IllegalMove("No risky roll is coming just now.")
        return table.with_extras(calls=table.extras.calls.with_call(risk, self.by, self.says))


def risk_at(table: Table) -> Risk | None:
    """None where nothing can be called."""
    game = table.game
    is_under_way = table.is_live and not (game.setup.real_dice or game.result.over)
    return game.risk if is_under_way and isinstance(game, GameWithRisks) else None


def callers_at(table: Table, risk: Risk) -> list[str]:
    """Every person but the roller, even one who is out or has yet to be let in."""
    people = (seat.name for seat in table.seating.seats if seat.device and not seat.bot)
    return [name for name in people if name != risk.roller]
