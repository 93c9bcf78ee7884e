"""Taking moves back, and with real dice changing an earlier turn."""

from zilch.core.errors import IllegalMove, ZilchError
from zilch.core.game import Game
from zilch.core.moves import Move
from zilch.core.views import Sheet, SheetCell
from zilch.games import positions
from zilch.storage.rows import Event

from . import timekeeping
from .errors import NotAllowed, Unsure
from .log import Correction, Log
from .seats import Caller, Seat
from .sitting import Sitting

_DROPPED_LISTED = 60


def correction_refusal(sitting: Sitting, caller: Caller) -> ZilchError | None:
    """With real dice, anybody who plays or hosts may mend anybody's turn, and everybody sees it."""
    table = sitting.table
    if not sitting.game.setup.real_dice:
        return IllegalMove("The table threw the dice in this game, so it cannot be edited.")
    if not (table.is_host(caller) or any(not table.seat(name).late for name in table.seats_of(caller))):
        return NotAllowed("This device is only watching.")
    if sitting.next_id:
        return IllegalMove("The table has gone on to another game, so this one stays as it is.")
    return None


def undo_refusal(sitting: Sitting, caller: Caller) -> ZilchError | None:
    newest = sitting.newest
    if newest is None or sitting.table.look_only:
        return IllegalMove("There is nothing to undo.")
    if sitting.game.setup.real_dice:
        return correction_refusal(sitting, caller)
    if newest.by not in sitting.table.seats_of(caller):
        return NotAllowed(f"The newest move is {newest.by}'s, and only they can take it back.")
    if sitting.game.result.over:
        return IllegalMove("The game is over, and its end cannot be taken back.")
    if not sitting.game.can_undo(newest):
        return IllegalMove(f"A {newest.do} cannot be taken back.")
    return None


def may_mend(sitting: Sitting, caller: Caller, held: tuple[str, ...]) -> tuple[bool, bool]:
    """Whether the caller, who holds these seats, may undo, and may correct."""
    if sitting.game.setup.real_dice:
        return undo_refusal(sitting, caller) is None, correction_refusal(sitting, caller) is None
    # Every view asks, and wording a refusal for each would be slow.
    is_theirs = sitting.newest is not None and sitting.newest.by in held
    return is_theirs and undo_refusal(sitting, caller) is None, False


def undoing(sitting: Sitting, events: list[Event], now: float) -> Sitting:
    if not sitting.game.setup.real_dice:
        return timekeeping.after_undo(sitting.amending(events, [("undo", {})]), now)
    # A bot would play its move again at once, so its moves go together with the one before them.
    log, count = Log.read(events), 1
    steps = len(events) - max((event.seq for event in events if event.kind == "correction"), default=0)
    while count < min(len(log.moves), steps) and not log.ends_in_a_correction:
        if log.moves[-count].by not in sitting.table.bots:
            break
        count += 1
    return _reseated(sitting.amending(events, [("undo", {})] * count), now)


def correcting(
    sitting: Sitting, events: list[Event], number: int, to: Move, sure: bool, now: float
) -> Sitting:
    """Puts `to` in place of the turn that this move ended. Unless `sure`, it asks before it drops any."""
    moves = Log.read(events).moves
    games = list(positions(sitting.game.record(moves)))
    sheet = sitting.game.sheet(games)
    turn = next(((count, name, cell) for count, name, cell in _turns(sheet) if cell.move == number), None)
    if turn is None:
        raise IllegalMove(f"Move {number} did not end a turn that can be changed.")
    count, name, cell = turn
    replaced = sitting.game.replaced_by(to, games[: number + 1], moves[:number])
    correction = Correction(replaced=replaced, to=to, round=count, name=name, text="")

    new_games, cut_at, doubt = [games[0]], None, None
    for old_number, move in correction.numbered(moves):
        try:
            doubt = doubt or (new_games[-1].query(move) if old_number == number else None)
            new_games.append(new_games[-1].apply(move))
        except ZilchError:
            if old_number <= number:
                raise
            cut_at = old_number
            break
    if not sure and (cut_at or doubt):
        raise _question(sheet, moves, new_games[-1], cut_at, doubt)

    new_cell = sitting.game.sheet(new_games).rounds[count - 1][name]
    text = f"{cell.by}'s turn in round {count} was changed from {cell.turn} to {new_cell.turn}."
    body = correction.but(cut_at=cut_at, text=text + " Later turns were dropped." * bool(cut_at))
    return _reseated(sitting.amending(events, [("correction", body.model_dump(mode="json"))]), now)


def _turns(sheet: Sheet) -> list[tuple[int, str, SheetCell]]:
    rounds = enumerate(sheet.rounds, 1)
    return [(count, name, cell) for count, row in rounds for name, cell in row.items() if cell.move]


def _question(sheet: Sheet, moves: list[Move], game: Game, cut_at: int | None, doubt: str | None) -> Unsure:
    if cut_at is None:
        return Unsure(doubt or "")
    later = [(count, cell) for count, _, cell in _turns(sheet) if (cell.move or 0) >= cut_at]
    dropped = [f"{cell.by}, round {count}: {cell.turn}" for count, cell in later[:_DROPPED_LISTED]]
    dropped += [f"and {len(later) - _DROPPED_LISTED} more"] * (len(later) > _DROPPED_LISTED)
    comings = {"join": "joining", "leave": "leaving", "last_round": "call of the last round"}
    dropped += [f"{move.by}'s {comings[move.do]}" for move in moves[cut_at - 1 :] if move.do in comings]
    cause = "ends the game sooner" if game.result.over else "makes a later move illegal"
    detail = f"That {cause}, so what was played from then on would be dropped. {doubt or ''}"
    return Unsure(detail.strip(), dropped or ["The turn under way"])


def _reseated(sitting: Sitting, now: float) -> Sitting:
    """Whoever is in the game again has a seat that somebody holds, and one who no longer joined it waits."""
    table, playing = sitting.table, sitting.game.playing
    entered = {*sitting.game.setup.players, *sitting.game.result.scores}
    seated = {seat.name for seat in table.seats}
    seats = [*table.seats, *(Seat(name=name) for name in playing if name not in seated)]
    for place, seat in enumerate(seats):
        is_orphan = seat.name in playing and not (seat.bot or seat.device)
        seats[place] = seat.but(
            late=seat.name not in entered, device=table.host if is_orphan else seat.device
        )
    kept = tuple(seat for seat in seats if table.room or not seat.late)
    return sitting.with_table(seats=kept).with_clocks(turns={}, moved_at=now)
