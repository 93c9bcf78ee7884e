"""The coach at a table: a setting that the host turns on, and hints that everybody sees being asked for."""

from pydantic import StrictBool

from zilch.core.errors import ZilchError
from zilch.core.rules import RuleSet
from zilch.strategy.bots import BOTS
from zilch.strategy.coach import desk

from ..errors import NotAllowed, Stale
from ..state.seats import Caller
from ..state.table import Hints, Table
from .command import Context, GameCommand, TableCommand


class SwitchCoach(TableCommand):
    on: StrictBool

    def apply(self, table: Table, context: Context) -> Table:
        table.seating.check_host(context.caller, "turn the coach on or off")
        if self.on and not desk.knows(table.game.name):
            raise ZilchError(desk.NO_COACH)
        return table.with_extras(coach=self.on)


class NoteHint(GameCommand):
    """A player has had a hint on this position. Asking twice about one counts once."""

    seq: int
    player: str

    def check(self, table: Table, caller: Caller) -> None:
        if table.match.seq != self.seq:
            raise Stale("The game has moved on since you asked.")
        if not table.extras.coach:
            raise NotAllowed("The coach is off at this table; the host can turn it on.")
        if not desk.asker(table.game, {self.player} & {*table.seating.seats_of(caller)}):
            raise NotAllowed("The coach helps only the player on turn, and one who may sabotage.")

    def apply(self, table: Table, context: Context) -> Table:
        hints, player = table.extras.hints, self.player
        asked = hints.asked if hints.seq == self.seq else ()
        counted = Hints(self.seq, {**hints.counts, player: hints.counts.get(player, 0) + 1}, (*asked, player))
        return table if player in asked else table.with_extras(hints=counted)


def rules_to_solve(table: Table) -> RuleSet | None:
    """The game's rules, if its coach or one of its bots needs them solved."""
    bots = BOTS[table.game.name]
    is_needed = table.extras.coach or any(bots[bot].solves for bot in table.seating.bots.values())
    return desk.rules_of(table.game) if is_needed and not table.result.over else None
