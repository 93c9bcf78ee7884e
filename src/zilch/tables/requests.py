"""What a table checks before it passes a device's moves to the game."""

from collections.abc import Sequence

from zilch.core.errors import IllegalMove, quoted
from zilch.core.moves import Move
from zilch.storage.store import Event

from .croupier import Croupier
from .errors import NotAllowed, Stale
from .seats import Caller
from .sitting import Sitting

STALE = "The game has moved on since then, so nothing was played."


def check_seats(sitting: Sitting, caller: Caller, moves: Sequence[Move]) -> None:
    held = sitting.table.seats_of(caller)
    for move in moves:
        if move.by not in held:
            raise NotAllowed(f"This device does not hold the seat of {quoted(move.by)}.")
        if move.do == "last_round" and not sitting.table.is_host(caller):
            raise NotAllowed("Only the host can call the last round.")


def check_missed(sitting: Sitting, missed: Sequence[Event], moves: Sequence[Move]) -> None:
    """Lets pass only what others did meanwhile that does not bear on these moves."""
    if not missed or any(event.kind != "move" for event in missed):
        raise Stale(STALE)
    for earlier in (Move.read(event.body) for event in missed):
        if any(earlier.by == move.by or sitting.game.bears_on(earlier, move) for move in moves):
            raise Stale(STALE)


def play_request(sitting: Sitting, moves: Sequence[Move], croupier: Croupier) -> Sitting:
    for number, move in enumerate(moves, 1):
        if move.do == "enter":
            raise IllegalMove("The table throws the dice in this game, so a total cannot be entered.")
        if sitting.game.dice_needed(move):
            if move.dice is not None:
                raise IllegalMove("The table throws the dice, so send the throw without any.")
            if number < len(moves):
                raise IllegalMove("A throw must be the last move of a request.")
        sitting = croupier.play(sitting, move)
    return sitting


def undo_refusal(sitting: Sitting, caller: Caller) -> IllegalMove | NotAllowed | None:
    newest = sitting.newest
    if newest is None:
        return IllegalMove("There is nothing to undo.")
    if newest.by not in sitting.table.seats_of(caller):
        return NotAllowed(f"The newest move is {newest.by}'s, and only they can take it back.")
    if sitting.game.result.over:
        return IllegalMove("The game is over, and its end cannot be taken back.")
    if not sitting.game.can_undo(newest):
        return IllegalMove(f"A {newest.do} cannot be taken back.")
    return None
