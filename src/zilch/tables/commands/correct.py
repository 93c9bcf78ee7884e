"""Changing an earlier turn of a game with real dice. It replays the game once, and keeps no positions."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import asdict, replace
from itertools import chain, islice
from typing import NamedTuple, cast

from zilch.core.errors import IllegalMove, ZilchError
from zilch.core.moves import Move
from zilch.core.names import listed
from zilch.core.real_dice import RealDiceGame

from ..errors import NotAllowed, ScoreChange, Unsure
from ..state.log import Correction, Log
from ..state.match import Match
from ..state.seats import Caller, Seat
from ..state.table import Table
from .command import Amendment, Context, Seq

_DROPPED_LISTED = 60


class Correct(Amendment):
    """`to` in place of an earlier turn. Unless `sure`, the table asks before it drops any later one."""

    move: Seq
    """The number of the move that ended the turn, as the sheet gives it."""
    to: Move
    sure: bool = False
    ask_about_scores: bool = False
    """It also asks if the scores would change by more than this turn's points, as after a steal."""

    def refusal(self, table: Table, caller: Caller) -> ZilchError | None:
        if table.game.setup.real_dice and not isinstance(table.game, RealDiceGame):
            return IllegalMove(f"{table.game.title} has no turns to change; take the report back, or undo.")
        return correction_refusal(table, caller)

    def apply(self, table: Table, context: Context) -> Table:
        log = Log.read(context.events)
        later = enumerate(log.moves(), 1)
        match, ended, turn = _turn_ended_by(self.move, table.match.at_start(), later)
        if not turn or turn[-1][0] != self.move or (was := _real(ended).scored_turn) is None:
            raise IllegalMove(f"Move {self.move} did not end a turn that can be changed.")
        _real(match).check_replacement(self.to)

        replaced = [number for number, move in turn if match.game.action_of(move).part_of_turn]
        match = match.playing_all(move for number, move in turn if number not in replaced)
        doubt, match = _real(match).doubt(self.to), match.playing(self.to)
        scored = _real(match).scored_turn
        assert scored is not None
        match, cut = _as_far_as_legal(match, later)

        before, after = table.game.result.scores, match.game.result.scores
        is_plain = after == {**before, was.side: before[was.side] - was.points + scored.points}
        if not self.sure and (doubt or cut or (self.ask_about_scores and not is_plain)):
            cause, dropped, changes = None, list[str](), _score_changes(before, after)
            if cut:
                after_the_turn = islice(enumerate(log.moves(), 1), self.move, None)
                dropped, first_round = _dropped(_real(ended), after_the_turn, cut.number)
                cause = _cause(_real(match), cut, first_round)
            moved = [f"{name} from {old:,} to {new:,}" for name, old, new in changes]
            sentences = [doubt, cause, f"The change takes {listed(moved)}." if moved else None]
            raise Unsure(" ".join(filter(None, sentences)), dropped, changes)

        to, cut_at = self.to.model_dump(mode="json"), cut.number if cut else None
        correction = Correction(replaced, to, cut_at, was.round, was.side, was.points, scored.points)
        match = match.logging("correction", json.dumps(asdict(correction)))
        match = match.with_corrections_of(Log([*log.steps, correction]))
        return reseated(replace(table, match=match), context.now)


Numbered = tuple[int, Move]


class _Cut(NamedTuple):
    """The first later move that can no longer be played."""

    number: int
    move: Move
    reason: str


def correction_refusal(table: Table, caller: Caller) -> ZilchError | None:
    """With real dice, anybody who plays or hosts may mend anybody's turn, and everybody sees it."""
    if not table.game.setup.real_dice:
        return IllegalMove("The table threw the dice in this game, so it cannot be edited.")
    if not table.seating.takes_part(caller):
        return NotAllowed("This device is only watching.")
    if table.match.next_id:
        return IllegalMove("The table has gone on to another game, so this one stays as it is.")
    return None


def reseated(table: Table, now: float) -> Table:
    """Whoever is in the game again has a seat that somebody holds, and one who no longer joined it waits."""
    seating, playing = table.seating, table.game.playing
    entered = {*table.game.setup.players, *table.game.result.scores}
    seated = {seat.name for seat in seating.seats}
    seats = []
    for seat in chain(seating.seats, (Seat(name) for name in playing if name not in seated)):
        device = seating.host if seat.name in playing and not (seat.bot or seat.device) else seat.device
        if seating.room or seat.name in entered:
            seats.append(replace(seat, late=seat.name not in entered, device=device))
    return table.with_seating(seats=tuple(seats)).with_clocks(turns={}, moved_at=now)


def _real(match: Match) -> RealDiceGame:
    return cast(RealDiceGame, match.game)


def _turn_ended_by(last: int, match: Match, moves: Iterator[Numbered]) -> tuple[Match, Match, list[Numbered]]:
    """The match when this move's turn began, the match after the move, and the moves between."""
    start, turn = match, list[Numbered]()
    for number, move in islice(moves, last):
        if _real(match).turn_number != _real(start).turn_number:
            start, turn = match, []
        turn.append((number, move))
        match = match.playing(move)
    return start, match, turn


def _as_far_as_legal(match: Match, moves: Iterator[Numbered]) -> tuple[Match, _Cut | None]:
    """The match after these moves, up to the first that is illegal."""
    for number, move in moves:
        try:
            match = match.playing(move)
        except ZilchError as error:
            return match, _Cut(number, move, str(error))
    return match, None


def _dropped(game: RealDiceGame, moves: Iterator[Numbered], cut_at: int) -> tuple[list[str], int | None]:
    """What would go, and the round of the first whole turn among it."""
    turns, others, first_round = [], [], None
    for number, move in moves:
        game = game.apply(move)
        if number >= cut_at and (turn := game.scored_turn):
            first_round = first_round or turn.round
            turns.append(f"{turn.by}, round {turn.round}: {game.outcome_text(turn.points)}")
        if number >= cut_at and (noun := game.action_of(move).noun):
            others.append(f"{move.by}'s {noun}")
    if len(turns) > _DROPPED_LISTED:
        turns[_DROPPED_LISTED:] = [f"and {len(turns) - _DROPPED_LISTED} more"]
    return turns + others or ["The turn under way"], first_round


def _cause(mended: RealDiceGame, cut: _Cut, first_round: int | None) -> str:
    if mended.result.over:
        return "That ends the game sooner, so what was played from then on would be dropped."
    action = mended.action_of(cut.move)
    what = action.noun or ("turn" if action.who == "on turn" else cut.move.do)
    when = f"in round {first_round}" if first_round else "in this round"
    which = f"{cut.move.by}'s {what}" if action.noun else f"{cut.move.by}'s {what} {when}"
    return f"That makes a later move illegal: {which}. {cut.reason} It would be dropped, with all after it."


def _score_changes(before: Mapping[str, int], after: Mapping[str, int]) -> list[ScoreChange]:
    """One whose joining is dropped is left with nothing."""
    changes = (ScoreChange(name, score, after.get(name, 0)) for name, score in before.items())
    return [change for change in changes if change.before != change.after]
