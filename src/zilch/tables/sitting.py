"""One game at one table, as it stands at one `rev`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Self

from zilch.core.dice import Dice, throw
from zilch.core.errors import ZilchError
from zilch.core.fair_dice import Cup
from zilch.core.game import Game
from zilch.core.moves import Move
from zilch.core.records import Record, at_move
from zilch.core.timers import Timers
from zilch.core.values import replace
from zilch.core.views import Result
from zilch.games import start
from zilch.storage.rows import Event, GameRow, Missed, TableRow

from .clocks import Clocks
from .log import Correction, Log
from .seats import TableState

Thrower = Callable[["Sitting", int], Dice]

_NO_TIMERS = Timers()


def throw_from_seed(sitting: "Sitting", count: int) -> Dice:
    """A game that was stored without a seed throws from the operating system."""
    if sitting.seed is None:
        return throw(count)
    return sitting.cup.stirred(sitting.table.entropy).dice(sitting.seed, count)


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
    seed: str | None = None
    cup: Cup = field(default_factory=Cup)
    newest: Move | None = None
    corrections: tuple[Correction, ...] = ()
    just_corrected: bool = False
    unsaved: tuple[Event, ...] = ()

    @classmethod
    def from_rows(cls, table: TableRow, game: GameRow, events: list[Event]) -> Self:
        state, opening = TableState.model_validate_json(table.state), start(Record.read(game.setup))
        sitting = cls(
            game.id, table.id, state, opening, table.rev, table.due_at, game.next_id, len(events), game.seed
        )
        return sitting.replaying(Log.read(events))

    def catching_up(self, missed: Missed) -> Self | None:
        """None if that takes more than playing on, so that the game must be read from its start."""
        table = missed.table
        if self.in_lobby or table.rev < self.rev or any(event.kind != "move" for event in missed.events):
            return None
        sitting = self
        for event in missed.events:
            sitting = sitting._applying(Move.read(event.body))
        return replace(
            sitting,
            table=TableState.model_validate_json(table.state),
            rev=table.rev,
            due_at=table.due_at,
            next_id=missed.next_id,
            seq=self.seq + len(missed.events),
        )

    def to_rows(self, *, with_setup: bool = True) -> tuple[TableRow, GameRow]:
        result, setup = self.result, self.game.setup
        stored_setup = setup.model_dump(mode="json") if with_setup else {}
        summary = {
            "game": setup.game,
            "title": self.game.title,
            "real_dice": setup.real_dice,
            **vars(result),
        }
        results = [
            {"game": setup.game, "name": name, "won": int(figures.side in result.winners), **dict(figures)}
            for name, figures in (self.game.figures() if result.over else {}).items()
        ]
        return (
            TableRow(self.table_id, self.rev, self.table.model_dump_json(), self.due_at, self.table.code),
            GameRow(self.id, stored_setup, result.over, summary, self.next_id, self.seed, results),
        )

    @property
    def clocks(self) -> Clocks:
        return self.table.clocks

    @property
    def timers(self) -> Timers:
        table = self.table
        return _NO_TIMERS if table.lobby == self.id or table.look_only else self.game.timers

    @property
    def is_live(self) -> bool:
        return not (self.in_lobby or self.table.look_only)

    @property
    def in_lobby(self) -> bool:
        return self.table.lobby == self.id

    @property
    def result(self) -> Result:
        if not self.in_lobby:
            return self.game.result
        return Result(over=False, turn=None, scores={seat.name: 0 for seat in self.table.seats}, winners=())

    @property
    def revealed_seed(self) -> str | None:
        return self.seed if self.game.result.over else None

    def at(self, table: TableState) -> Self:
        return replace(self, table=table)

    def with_table(self, **changes: object) -> Self:
        return replace(self, table=self.table.but(**changes))

    def with_clocks(self, **changes: object) -> Self:
        return replace(self, table=self.table.but(clocks=self.table.clocks.but(**changes)))

    def playing(self, move: Move, throw: Thrower) -> Self:
        """Throws the dice if the move needs any, and has no real ones."""
        sitting = self
        if (count := self.game.dice_needed(move)) and move.dice is None:
            move = move.but(dice=throw(self, count), entropy=self.table.entropy or None)
            sitting = self.with_table(entropy=())
        return sitting._applying(move)._logging("move", move.model_dump(mode="json"))

    def amending(self, events: list[Event], more: Iterable[tuple[str, dict[str, object]]]) -> Self:
        """With these kinds and bodies of events after all those that are stored."""
        sitting = self
        for kind, body in more:
            sitting = sitting._logging(kind, body)
        return sitting.replaying(Log.read([*events, *sitting.unsaved]))

    def replaying(self, log: Log) -> Self:
        opening = type(self.game).start(self.game.setup)
        sitting = replace(self, game=opening, cup=Cup(), newest=None, corrections=log.corrections)
        for number, move in enumerate(log.moves, 1):
            try:
                sitting = sitting._applying(move)
            except ZilchError as error:
                raise at_move(number, error) from None
        return replace(sitting, just_corrected=log.ends_in_a_correction)

    def _applying(self, move: Move) -> Self:
        cup = self.cup.stirred(move.entropy or ()).after_throw() if self.game.dice_needed(move) else self.cup
        return replace(self, game=self.game.apply(move), cup=cup, newest=move, just_corrected=False)

    def _logging(self, kind: str, body: dict[str, object]) -> Self:
        return replace(self, seq=self.seq + 1, unsaved=(*self.unsaved, Event(self.seq + 1, kind, body)))
