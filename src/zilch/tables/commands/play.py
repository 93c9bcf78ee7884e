"""Playing a device's moves, and skipping through the bots'."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from zilch.core.errors import IllegalMove, quoted
from zilch.core.game import Game
from zilch.core.moves import Entropy, Move
from zilch.core.names import check_new_name
from zilch.core.real_dice import RealDiceGame

from ..errors import NotAllowed, Stale, Unsure
from ..state.log import Event
from ..state.seats import Caller, Seat
from ..state.table import Table
from ..timing import timed_moves
from .command import Context, GameCommand, Seq

_MOST_ENTROPY_A_THROW = 100
_MOST_MOVES_MISSED = 1000


class Play(GameCommand):
    """Moves of which all are played, or none."""

    seq: Seq
    moves: Annotated[list[Move], Field(min_length=1, max_length=16)]
    entropy: Entropy | None = None
    sure: bool = True
    """If false, a total that the dice cannot make is queried."""

    def was_run(self, table: Table, caller: Caller) -> bool:
        """Never: its `seq` makes a repeat stale."""
        return False

    def check(self, table: Table, caller: Caller) -> None:
        super().check(table, caller)
        for move in self.moves:
            _check_sender(table, caller, move)
        if not 0 <= table.match.seq - self.seq <= _MOST_MOVES_MISSED:
            raise Stale

    def seen_up_to(self, table: Table) -> int:
        return self.seq

    def apply(self, table: Table, context: Context) -> Table:
        _check_missed(table.game, context.events, self.moves)
        is_real, waiting = table.game.setup.real_dice, table.extras.entropy
        if self.entropy and not is_real and len(waiting) < _MOST_ENTROPY_A_THROW:
            table = table.with_extras(entropy=(*waiting, self.entropy))
        for number, move in enumerate(self.moves, 1):
            if move.entropy is not None:
                raise IllegalMove('"entropy" goes beside the moves, not in one.')
            if is_real:
                _check_reported(table.game, move, self.sure)
            else:
                _check_unthrown(table.game, move, is_last=number == len(self.moves))
            table = timed_moves.play(table, move, context.now, context.throw)
            if table.game.action_of(move).who == "newcomer":
                table = _seating_newcomer(table, move.by)
        return table


class Skip(GameCommand):
    """The bots' turns at once, until a person is needed."""

    def apply(self, table: Table, context: Context) -> Table:
        return timed_moves.skip(table, table.seating.players_of(context.caller), context.now, context.throw)


def _check_sender(table: Table, caller: Caller, move: Move) -> None:
    seating, action = table.seating, table.game.action_of(move)
    if action.only_host_can:
        seating.check_host(caller, action.only_host_can)
    elif move.by not in table.played_by(caller):
        raise NotAllowed(f"This device does not hold the seat of {quoted(move.by)}.")
    if action.who == "newcomer" and not any(s.late and s.name == move.by for s in seating.seats):
        check_new_name(move.by, (seat.name for seat in seating.seats))


def _check_missed(game: Game, missed: Sequence[Event], moves: Sequence[Move]) -> None:
    """Lets pass only what others did meanwhile that does not bear on these moves."""
    earlier = [Move.model_validate_json(event.body) for event in missed if event.kind == "move"]
    clashes = (one.by == move.by or game.bears_on(one, move) for one in earlier for move in moves)
    if len(earlier) < len(missed) or not game.may_miss(len(missed)) or any(clashes):
        raise Stale


def _check_unthrown(game: Game, move: Move, is_last: bool) -> None:
    if game.action_of(move).is_total:
        raise IllegalMove("The table throws the dice in this game, so a total cannot be entered.")
    if game.dice_needed(move):
        if move.dice is not None:
            raise IllegalMove("The table throws the dice, so send the throw without any.")
        if not is_last:
            raise IllegalMove("A throw must be the last move of a request.")


def _check_reported(game: Game, move: Move, sure: bool) -> None:
    if game.dice_needed(move) and move.dice is None:
        raise IllegalMove('This game is played with real dice, so a throw needs the "dice" that it showed.')
    if not sure and isinstance(game, RealDiceGame) and (doubt := game.doubt(move)):
        raise Unsure(doubt)


def _seating_newcomer(table: Table, name: str) -> Table:
    """One who has no device of their own plays on the host's."""
    seats = {seat.name: seat for seat in table.seating.seats}
    seat = seats.pop(name, None) or Seat(name, device=table.seating.host)
    return table.with_seating(seats=(*seats.values(), replace(seat, late=False)))
