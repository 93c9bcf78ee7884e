"""The coach at a table: a setting that the host turns on, and hints that everybody sees being asked for."""

from zilch.core.errors import ZilchError
from zilch.strategy.bots import BOTS
from zilch.strategy.coach import desk
from zilch.strategy.coach.shown import Advice

from .errors import NotAllowed
from .seats import Caller, Hints
from .sitting import Sitting


def prepare(sitting: Sitting) -> bool:
    """Sets the solver going if this table needs it, and says whether it does."""
    bots = BOTS[sitting.game.name]
    is_needed = sitting.table.coach or any(bots[bot].solves for bot in sitting.table.bots.values())
    if is_needed:
        desk.prepare(sitting.game.setup)
    return is_needed


def switching(sitting: Sitting, caller: Caller, on: bool) -> Sitting:
    sitting.table.check_host(caller, "turn the coach on or off")
    if on and not desk.knows(sitting.game.name):
        raise ZilchError(desk.NO_COACH)
    prepare(sitting := sitting.with_table(coach=on))
    return sitting


def hint_for(sitting: Sitting, caller: Caller) -> Advice:
    if not sitting.table.coach:
        raise NotAllowed("The coach is off at this table; the host can turn it on.")
    if sitting.result.turn not in sitting.table.seats_of(caller):
        raise NotAllowed("The coach helps only the player on turn.")
    return desk.hint(sitting.game.view(()))


def noting_hint(sitting: Sitting) -> Sitting:
    """Asking twice about one position counts once."""
    hints, player = sitting.table.hints, sitting.result.turn or ""
    if hints.seq == sitting.seq:
        return sitting
    counts = {**hints.counts, player: hints.counts.get(player, 0) + 1}
    return sitting.with_table(hints=Hints(seq=sitting.seq, counts=counts))
