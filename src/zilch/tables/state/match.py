"""One game as a table holds it: its position, its seed, and how far its log has got."""

from collections.abc import Iterable
from typing import NamedTuple

from zilch.core.errors import ZilchError
from zilch.core.fair_dice import Cup
from zilch.core.game import Game
from zilch.core.moves import Move
from zilch.core.records import at_move

from .log import Correction, Event, EventKind, Log

_CORRECTIONS_KEPT = 3


class Match(NamedTuple):
    id: str
    game: Game
    seed: str | None = None
    seq: int = 0
    next_id: str | None = None
    cup: Cup = Cup()
    newest: Move | None = None
    corrections: tuple[Correction, ...] = ()
    """The newest few."""
    correction_count: int = 0
    just_corrected: bool = False
    has_undone: bool = False
    """Something was taken back, and nothing has been played since."""
    unsaved: tuple[Event, ...] = ()

    def at_start(self) -> "Match":
        return self._replace(game=self.game.start(self.game.setup), cup=Cup(), newest=None)

    def playing(self, move: Move) -> "Match":
        cup = self.cup.stirred(move.entropy or ()).after_throw() if self.game.dice_needed(move) else self.cup
        return self._replace(
            game=self.game.apply(move), cup=cup, newest=move, just_corrected=False, has_undone=False
        )

    def playing_all(self, moves: Iterable[Move]) -> "Match":
        match = self
        for number, move in enumerate(moves, 1):
            try:
                match = match.playing(move)
            except ZilchError as error:
                raise at_move(number, error) from None
        return match

    def replaying(self, log: Log) -> "Match":
        return self.at_start().playing_all(log.moves()).with_corrections_of(log)

    def with_corrections_of(self, log: Log) -> "Match":
        corrections = log.corrections()
        return self._replace(
            corrections=tuple(corrections[-_CORRECTIONS_KEPT:]),
            correction_count=len(corrections),
            just_corrected=bool(corrections) and log.steps[-1] is corrections[-1],
            has_undone=bool(log.undone),
        )

    def logging(self, kind: EventKind, body: str = "{}", count: int = 1) -> "Match":
        seq = self.seq + count
        return self._replace(seq=seq, unsaved=(*self.unsaved, Event(seq, kind, body)))
