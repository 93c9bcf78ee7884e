"""A game's events, and the moves that they leave standing."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from zilch.core.model import Model
from zilch.core.moves import Move
from zilch.storage.rows import Event


class Correction(Model):
    replaced: tuple[int, ...]
    """The numbers of the moves that go. `to` takes the place of the last."""
    to: Move
    cut_at: int | None = None
    """The number of the first later move that is dropped, with all after it."""
    round: int
    name: str
    text: str

    def numbered(self, moves: list[Move]) -> list[tuple[int, Move]]:
        """The moves that stand after it, each with the number that it had before."""
        kept = enumerate(moves[: self.cut_at - 1] if self.cut_at else moves, 1)
        gone, place = set(self.replaced[:-1]), self.replaced[-1]
        return [(number, self.to if number == place else move) for number, move in kept if number not in gone]


@dataclass(frozen=True)
class Log:
    moves: list[Move]
    corrections: tuple[Correction, ...] = ()
    ends_in_a_correction: bool = False

    @classmethod
    def read(cls, events: Iterable[Event]) -> Self:
        moves: list[Move] = []
        # What each undo would take back: None is a move, and a correction has the moves before it.
        steps: list[tuple[Correction, list[Move]] | None] = []
        for event in events:
            if event.kind == "move":
                moves.append(Move.read(event.body))
                steps.append(None)
            elif event.kind == "correction":
                correction = Correction.model_validate(event.body)
                steps.append((correction, moves))
                moves = [move for _, move in correction.numbered(moves)]
            elif undone := steps.pop():
                moves = undone[1]
            else:
                moves.pop()
        return cls(moves, tuple(step[0] for step in steps if step), bool(steps and steps[-1]))
