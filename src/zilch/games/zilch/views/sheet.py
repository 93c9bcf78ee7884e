"""The score sheet by round, and the honours of a game."""

import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from zilch.core.views import Honour, Sheet, SheetCell

from ..play.state import EndedTurn, Side, State
from ..play.turn import bank_value
from ..rules.combos import label_of_alike
from .luck import Tally

_LEGEND = "In brackets: steals, bets and penalties."


def sheet_of(states: Iterable[State]) -> Sheet:
    """Holds on to no more than one round of the positions, however long the game."""
    rounds: list[dict[str, SheetCell]] = []
    tallies: defaultdict[str, Tally] = defaultdict(Tally)
    honours, row, before = _Honours(), None, None
    start: dict[str, SheetCell] = {}
    for state in states:
        if before is None:
            start = {side.name: _no_turn(side.score, 0) for side in state.sides if side.score}
        if before and state.roll and state.roll.move == state.moves_played and state.roll.rethrown is None:
            tallies[before.player].count(before, state)
        before, ended = state, state.just_ended
        number = ended.round if ended else state.round
        if row is None or row.number != number:
            rounds += [row.cells()] if row else []
            row = _Row(number, state, rounds[-1] if rounds else start)
        row.newest = state
        if ended:
            row.turns[ended.turn.side] = ended
            honours.count(ended)

    rounds += [row.cells()] if row else []
    notes = [f"{name} began with {cell.total:,}." for name, cell in start.items()]
    notes += [_LEGEND] * any(cell.transfer for cells in rounds for cell in cells.values())
    # Validating would copy every round.
    return Sheet.model_construct(
        names=tuple(side.name for side in state.sides),
        head_start={name: cell.total for name, cell in start.items()},
        rounds=tuple(rounds),
        legend=" ".join(notes),
        honours=tuple(honours.given(state)),
        luck=tuple(tally.luck(player, state.words) for player, tally in tallies.items()),
    )


class _Row:
    """The round that is being read."""

    def __init__(self, number: int, newest: State, above: Mapping[str, SheetCell]) -> None:
        self.number, self.newest, self._above = number, newest, above
        self.turns: dict[int, EndedTurn] = {}

    def cells(self) -> dict[str, SheetCell]:
        return {
            side.name: self._cell(self.turns.get(index), side) for index, side in enumerate(self.newest.sides)
        }

    def _cell(self, ended: EndedTurn | None, side: Side) -> SheetCell:
        total, above = side.score, self._above.get(side.name)
        change = total - (above.total if above else 0)
        if ended is None:
            return _no_turn(total, change)
        state, note = self.newest, ""
        if state.house_rules and _was_doubled(state, ended):
            note = f"It was doubled, on a stake of {ended.turn.stake:,}; give the stake before doubling."
        if ended.how == "leave":
            return SheetCell(turn="left", total=total, transfer=change, note=note, by=ended.player)
        return SheetCell(
            turn=sys.intern(state.words.outcome(ended.banked)),
            total=total,
            points=ended.banked,
            transfer=change - ended.banked,
            note=note,
            by=ended.player,
            move=ended.move,
        )


def _was_doubled(state: State, ended: EndedTurn) -> bool:
    back_then = state.copy()
    back_then.turn = ended.turn
    return bank_value(back_then, 1) > 1


@lru_cache(maxsize=64)
def _no_turn(total: int, transfer: int) -> SheetCell:
    return SheetCell(turn="", total=total, transfer=transfer)


class _Honours:
    """The best bank and the worst zilch so far."""

    def __init__(self) -> None:
        self._best: EndedTurn | None = None
        self._worst: EndedTurn | None = None

    def count(self, ended: EndedTurn) -> None:
        if ended.how == "bank" and (self._best is None or ended.banked > self._best.banked):
            self._best = ended
        if ended.how == "zilch" and ended.turn.stake > (self._worst.turn.stake if self._worst else 0):
            self._worst = ended

    def given(self, end: State) -> Iterator[Honour]:
        if end.roll and end.roll.winning:
            text = f"{label_of_alike(end.roll.winning).capitalize()} in round {end.round}"
            yield Honour(title="Instant win", who=end.player, text=text)
        if best := self._best:
            yield Honour(title="Best turn", who=best.player, text=f"{best.banked:,} in round {best.round}")
        if worst := self._worst:
            text = f"{worst.turn.stake:,} lost in round {worst.round}"
            yield Honour(title=f"Cruellest {end.words.zilch}", who=worst.player, text=text)
