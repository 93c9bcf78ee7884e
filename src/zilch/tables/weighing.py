"""The move that the player on turn is weighing. It changes nothing, so it is no command."""

from zilch.core.errors import IllegalMove
from zilch.core.model import Payload
from zilch.core.moves import Move

from .commands.command import Seq
from .errors import NotAllowed
from .state.seats import Caller
from .state.table import Table


class Weighing(Payload):
    seq: Seq
    move: Move | None
    """None while the dice that are picked make no move."""

    def is_current(self, table: Table) -> bool:
        return self.seq == table.match.seq and table.is_live and not table.result.over

    def check(self, table: Table, caller: Caller) -> None:
        game, move = table.game, self.move
        if game.result.turn not in table.seating.seats_of(caller):
            raise NotAllowed("Only the player on turn can show what they are weighing.")
        if move:
            if not game.action_of(move).is_weighed:
                raise IllegalMove("Only a keep can be shown before it is played.")
            game.apply(move)
