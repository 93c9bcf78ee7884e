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

_MOST_ENTROPY_A_THROW = 100


def check_seats(sitting: Sitting, caller: Caller, moves: Sequence[Move]) -> None:
    held = sitting.table.seats_of(caller)
    for move in moves:
        if move.do == "join":
            sitting.table.check_host(caller, "let a late arrival join")
            if not sitting.table.seat(move.by).late:
                raise IllegalMove(f"{move.by} is not waiting to join.")
        elif move.do == "last_round":
            sitting.table.check_host(caller, "call the last round")
        elif move.by not in held:
            raise NotAllowed(f"This device does not hold the seat of {quoted(move.by)}.")


def check_missed(sitting: Sitting, missed: Sequence[Event], moves: Sequence[Move]) -> None:
    """Lets pass only what others did meanwhile that does not bear on these moves."""
    if not missed or any(event.kind != "move" for event in missed):
        raise Stale(STALE)
    for earlier in (Move.read(event.body) for event in missed):
        if any(earlier.by == move.by or sitting.game.bears_on(earlier, move) for move in moves):
            raise Stale(STALE)


def play_request(sitting: Sitting, moves: Sequence[Move], entropy: str | None, croupier: Croupier) -> Sitting:
    if entropy and len(sitting.table.entropy) < _MOST_ENTROPY_A_THROW:
        sitting = sitting.with_table(entropy=(*sitting.table.entropy, entropy))
    for number, move in enumerate(moves, 1):
        if move.entropy is not None:
            raise IllegalMove('"entropy" goes beside the moves, not in one.')
        if move.do == "enter":
            raise IllegalMove("The table throws the dice in this game, so a total cannot be entered.")
        if sitting.game.dice_needed(move):
            if move.dice is not None:
                raise IllegalMove("The table throws the dice, so send the throw without any.")
            if number < len(moves):
                raise IllegalMove("A throw must be the last move of a request.")
        sitting = croupier.play(sitting, move)
        if move.do == "join":
            others = tuple(seat for seat in sitting.table.seats if seat.name != move.by)
            sitting = sitting.with_table(seats=(*others, sitting.table.seat(move.by).but(late=False)))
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
