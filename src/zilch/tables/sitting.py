"""One game at one table, as it stands at one `rev`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Self

from zilch.core.dice import Dice, throw_seeded
from zilch.core.game import Game
from zilch.core.moves import Move
from zilch.core.records import Record
from zilch.core.timers import Timers
from zilch.games import start
from zilch.storage.store import Event, GameRow, TableRow

from .clocks import Clocks
from .seats import TableState

Thrower = Callable[[int], Dice]


def standing_moves(events: Iterable[Event]) -> list[Move]:
    """The moves that have not been taken back."""
    moves: list[Move] = []
    for event in events:
        if event.kind == "undo":
            moves.pop()
        else:
            moves.append(Move.read(event.body))
    return moves


@dataclass(frozen=True)
class Sitting:
    id: str
    table_id: str
    table: TableState
    game: Game
    rev: int = 1
    due_at: float | None = None
    next_id: str | None = None
    seq: int = 0
    throws: int = 0
    newest: Move | None = None
    unsaved: tuple[Event, ...] = ()

    @classmethod
    def from_rows(cls, table: TableRow, game: GameRow, events: list[Event]) -> Self:
        state, opening = TableState.model_validate(table.state), start(Record.read(game.setup))
        sitting = cls(game.id, table.id, state, opening, table.rev, table.due_at, game.next_id, len(events))
        return sitting._replaying(standing_moves(events))

    def to_rows(self) -> tuple[TableRow, GameRow]:
        result, setup = self.game.result, self.game.setup
        summary = {"game": setup.game, "title": self.game.title, **result.model_dump(mode="json")}
        return (
            TableRow(self.table_id, self.rev, self.table.model_dump(mode="json"), self.due_at),
            GameRow(self.id, setup.model_dump(mode="json"), result.over, summary, self.next_id),
        )

    @property
    def clocks(self) -> Clocks:
        return self.table.clocks

    @property
    def timers(self) -> Timers:
        return self.game.timers

    def with_table(self, **changes: object) -> Self:
        return replace(self, table=self.table.model_copy(update=changes))

    def with_clocks(self, **changes: object) -> Self:
        return self.with_table(clocks=self.clocks.but(**changes))

    def playing(self, move: Move, throw: Thrower) -> Self:
        """Throws the dice if the move needs any."""
        if count := self.game.dice_needed(move):
            seed = self.table.seed
            move = move.with_dice(throw(count) if seed is None else throw_seeded(count, seed, self.throws))
        return self._applying(move)._logging("move", move.model_dump(mode="json"))

    def undoing(self, events: list[Event]) -> Self:
        return self._replaying(standing_moves(events)[:-1])._logging("undo", {})

    def _replaying(self, moves: list[Move]) -> Self:
        sitting = replace(self, game=type(self.game).start(self.game.setup), throws=0, newest=None)
        for move in moves:
            sitting = sitting._applying(move)
        return sitting

    def _applying(self, move: Move) -> Self:
        throws = self.throws + bool(self.game.dice_needed(move))
        return replace(self, game=self.game.apply(move), throws=throws, newest=move)

    def _logging(self, kind: str, body: dict[str, object]) -> Self:
        return replace(self, seq=self.seq + 1, unsaved=(*self.unsaved, Event(self.seq + 1, kind, body)))
