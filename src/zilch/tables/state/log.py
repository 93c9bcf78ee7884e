"""A game's events, and the moves that they leave standing."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Self

from zilch.core.moves import Move

Json = dict[str, Any]
EventKind = Literal["move", "moves", "undo", "redo", "correction"]


class Event(NamedTuple):
    """One entry of a game's log. `moves` is a list from an import, with the `seq` of the last."""

    seq: int
    kind: EventKind
    body: str = "{}"
    """JSON."""


@dataclass(frozen=True, slots=True)
class Correction:
    """A turn that was changed afterwards."""

    replaced: list[int]
    """The numbers of the moves that go. `to` takes the place of the last."""
    to: Json
    cut_at: int | None
    """The number of the first later move that is dropped, with all after it."""
    round: int
    side: str
    points_before: int
    points_after: int


@dataclass(frozen=True, slots=True)
class Log:
    """The moves and corrections that no undo has taken back. A move is smallest as JSON, so it stays so."""

    steps: list[Json | Correction]
    undone: list[list[Json | Correction]] = field(default_factory=list)
    """What each undo since the newest step took back, to be redone from the end."""

    @classmethod
    def read(cls, events: Iterable[Event]) -> Self:
        log = cls([])
        for event in events:
            log.add(event)
        return log

    def add(self, event: Event) -> None:
        body = json.loads(event.body)
        match event.kind:
            case "undo":
                if not body.get("with_previous"):
                    self.undone.append([])
                self.undone[-1].insert(0, self.steps.pop())
                return
            case "redo":
                self.steps.extend(self.undone.pop())
                return
            case "move":
                self.steps.append(body)
            case "moves":
                self.steps.extend(body)
            case "correction":
                self.steps.append(Correction(**body))
        self.undone.clear()

    def corrections(self) -> list[Correction]:
        return [step for step in self.steps if isinstance(step, Correction)]

    def moves(self) -> Iterator[Move]:
        """The moves as they stand after every correction."""
        moves: list[Json] = []
        for step in self.steps:
            if not isinstance(step, Correction):
                moves.append(step)
                continue
            if step.cut_at:
                del moves[step.cut_at - 1 :]
            moves[step.replaced[-1] - 1] = step.to
            for number in reversed(step.replaced[:-1]):
                del moves[number - 1]
        return map(Move.read, moves)
