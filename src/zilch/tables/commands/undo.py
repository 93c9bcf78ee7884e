"""Taking back the newest move or correction, and with real dice bringing it back."""

from dataclasses import replace

from zilch.core.errors import IllegalMove, ZilchError

from ..errors import NotAllowed
from ..state.log import Correction, EventKind, Json, Log
from ..state.match import Match
from ..state.seats import Caller
from ..state.table import Table
from ..timing import clock_rules
from .command import Amendment, Context
from .correct import correction_refusal, reseated


class Undo(Amendment):
    whole: bool = False
    """All that one tap played, such as a bank with its keep."""

    def refusal(self, table: Table, caller: Caller) -> ZilchError | None:
        return undo_refusal(table, caller)

    def apply(self, table: Table, context: Context) -> Table:
        log = Log.read(context.events)
        match = _adding(table.match, log, "undo")
        while log.steps and self._goes_too(table, log.steps[-1], log.undone[-1][0]):
            match = _adding(match, log, "undo", '{"with_previous": true}')
        table = replace(table, match=match.replaying(log))
        is_real = table.game.setup.real_dice
        return reseated(table, context.now) if is_real else clock_rules.after_undo(table, context.now)

    def _goes_too(self, table: Table, earlier: Json | Correction, undone: Json | Correction) -> bool:
        if isinstance(earlier, Correction) or isinstance(undone, Correction):
            return False
        if table.game.setup.real_dice and undone["by"] in table.seating.bots:
            # A bot would play its move again at once.
            return True
        first, second = table.game.actions[earlier["do"]], table.game.actions[undone["do"]]
        is_one_tap = second.undone_with_previous and earlier["by"] == undone["by"]
        return self.whole and is_one_tap and first.undoable and first.part_of_turn


class Redo(Amendment):
    """All that the newest undo took back, in a game with real dice."""

    def refusal(self, table: Table, caller: Caller) -> ZilchError | None:
        nothing = None if table.match.has_undone else IllegalMove("There is nothing to redo.")
        return correction_refusal(table, caller) or nothing

    def apply(self, table: Table, context: Context) -> Table:
        log = Log.read(context.events)
        match = _adding(table.match, log, "redo")
        return reseated(replace(table, match=match.replaying(log)), context.now)


def _adding(match: Match, log: Log, kind: EventKind, body: str = "{}") -> Match:
    match = match.logging(kind, body)
    log.add(match.unsaved[-1])
    return match


def undo_refusal(table: Table, caller: Caller) -> ZilchError | None:
    newest = table.match.newest
    if newest is None or not table.is_live:
        return IllegalMove("There is nothing to undo.")
    if table.game.setup.real_dice:
        return correction_refusal(table, caller)
    if newest.by not in table.seating.seats_of(caller):
        return NotAllowed(f"The newest move is {newest.by}'s, and only they can take it back.")
    if table.game.result.over:
        return IllegalMove("The game is over, and its end cannot be taken back.")
    if not table.game.can_undo(newest):
        return IllegalMove(f"A {newest.do} cannot be taken back.")
    return None
