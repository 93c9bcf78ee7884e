"""What a table checks before it passes a device's moves to the game."""

from collections.abc import Sequence

from zilch.core.errors import IllegalMove, quoted
from zilch.core.game import Game
from zilch.core.moves import Move
from zilch.core.names import check_distinct
from zilch.storage.rows import Event

from .croupier import Croupier
from .errors import NotAllowed, Stale, Unsure
from .seats import Caller, Seat
from .sitting import Sitting

STALE = "The game has moved on since then, so nothing was played."

_MOST_ENTROPY_A_THROW = 100


def check_seats(sitting: Sitting, caller: Caller, moves: Sequence[Move]) -> None:
    held = sitting.table.seats_of(caller)
    for move in moves:
        if move.do == "join":
            sitting.table.check_host(caller, "let a late arrival join")
            if not any(seat.late and seat.name == move.by for seat in sitting.table.seats):
                check_distinct([*(seat.name for seat in sitting.table.seats), move.by])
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


def play_request(
    sitting: Sitting, moves: Sequence[Move], entropy: str | None, sure: bool, croupier: Croupier
) -> Sitting:
    is_real = sitting.game.setup.real_dice
    if entropy and not is_real and len(sitting.table.entropy) < _MOST_ENTROPY_A_THROW:
        sitting = sitting.with_table(entropy=(*sitting.table.entropy, entropy))
    for number, move in enumerate(moves, 1):
        if move.entropy is not None:
            raise IllegalMove('"entropy" goes beside the moves, not in one.')
        if is_real:
            _check_reported(sitting.game, move, sure)
        else:
            _check_unthrown(sitting.game, move, is_last=number == len(moves))
        sitting = croupier.play(sitting, move)
        if move.do == "join":
            sitting = _seating_late_arrival(sitting, move.by)
    return sitting


def _check_unthrown(game: Game, move: Move, is_last: bool) -> None:
    if move.do == "enter":
        raise IllegalMove("The table throws the dice in this game, so a total cannot be entered.")
    if game.dice_needed(move):
        if move.dice is not None:
            raise IllegalMove("The table throws the dice, so send the throw without any.")
        if not is_last:
            raise IllegalMove("A throw must be the last move of a request.")


def _check_reported(game: Game, move: Move, sure: bool) -> None:
    if game.dice_needed(move) and move.dice is None:
        raise IllegalMove('This game is played with real dice, so a throw needs the "dice" that it showed.')
    if not sure and (doubt := game.query(move)):
        raise Unsure(doubt)


def _seating_late_arrival(sitting: Sitting, name: str) -> Sitting:
    """One who has no device of their own plays on the host's."""
    seats = {seat.name: seat for seat in sitting.table.seats}
    seat = seats.pop(name, None) or Seat(name=name, device=sitting.table.host)
    return sitting.with_table(seats=(*seats.values(), seat.but(late=False)))
