"""What a table reports when the dice are real. Any of its players may, and `at` names its seats."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import replace
from typing import ClassVar

from zilch.core.moves import Move, offered

from ..rounds.actions import RoundAction
from .state import MOST_BUNCOS_A_ROUND, BuncoState
from .tables import PAIRS, SEATS, Table, pair_name, table_name

At = tuple[int, ...] | None
"""A pair for a win, one seat for a Bunco, and none for the bell."""

_EACH_SEAT = tuple((seat,) for seat in range(SEATS))


class Report(RoundAction[BuncoState]):
    subjects: ClassVar[tuple[At, ...]]
    """What its `at` can be."""
    usage: ClassVar[str] = ""

    def offers(self, state: BuncoState, player: str) -> Iterable[Move]:
        return (offered(player, self.do).but(at=at) for at in self.subjects if state.is_reported)

    def refusal(self, state: BuncoState, move: Move) -> str | None:
        if not state.is_reported:
            return "The table throws the dice in this game, so there is nothing to report."
        if (at := _subject(move)) not in self.subjects:
            return f'"at" should be {self.usage}.'
        return self.objection(state, state.table_of(move.by), at or ())

    @abstractmethod
    def objection(self, state: BuncoState, table: Table, at: tuple[int, ...]) -> str | None:
        """Why this well-formed report cannot be made now."""


class Win(Report):
    do = "win"
    needs = ("at",)
    subjects = PAIRS
    usage = "the seats of a pair: [0, 2] or [1, 3]"

    def objection(self, state: BuncoState, table: Table, at: tuple[int, ...]) -> str | None:
        return f"This table has reported that {pair_name(table.winners)} won." if table.done else None

    def play(self, state: BuncoState, move: Move) -> BuncoState:
        table = replace(state.table_of(move.by), done=True, reported=min(move.at or ()))
        text = f"{table_name(state.place_of(move.by))}: {pair_name(table.winners)} won."
        return state.with_table_of(move.by, table).telling("won", move.by, text).settled()


class NoteBunco(Report):
    do = "bunco"
    needs = ("at",)
    subjects = _EACH_SEAT
    usage = "the roller's seat, from [0] to [3]"

    def objection(self, state: BuncoState, table: Table, at: tuple[int, ...]) -> str | None:
        if (roller := table.seats[at[0]]) is None:
            return "A ghost's Bunco counts for no card."
        if state.buncos_this_round(roller) == MOST_BUNCOS_A_ROUND:
            return f"{roller} has {MOST_BUNCOS_A_ROUND} Buncos in this round, which is all that a card takes."
        return None

    def play(self, state: BuncoState, move: Move) -> BuncoState:
        roller = _roller(state, move)
        return state.telling("bunco", roller, f"{roller} rolled a Bunco!").with_bunco(roller).settled()


class Ring(Report):
    do = "ring"
    subjects = (None,)

    def objection(self, state: BuncoState, table: Table, at: tuple[int, ...]) -> str | None:
        if table is not state.tables[0]:
            return "Only the head table rings the bell."
        return "The bell has rung already." if state.bell else None

    def play(self, state: BuncoState, move: Move) -> BuncoState:
        return state.with_table_of(move.by, replace(state.tables[0], rang=True)).settled()


class Retract(Report):
    """Takes back a report of this round, whatever other tables have reported since."""

    do = "retract"
    may_have = ("at",)
    subjects = (*PAIRS, *_EACH_SEAT, None)
    usage = "that of the report, or left out for the bell"

    def objection(self, state: BuncoState, table: Table, at: tuple[int, ...]) -> str | None:
        if at in PAIRS:
            return None if table.reported == at[0] else "No win is reported for that pair in this round."
        if at:
            has_one = state.buncos_this_round(table.seats[at[0]])
            return None if has_one else "No Bunco is reported for that player in this round."
        if not table.rang:
            return "Nobody at this table has rung the bell by hand."
        unrung = replace(state, tables=(replace(table, rang=False), *state.tables[1:]))
        return "The head table's win or Bunco rings the bell too." if unrung.is_bell_due else None

    def play(self, state: BuncoState, move: Move) -> BuncoState:
        table, at = state.table_of(move.by), _subject(move)
        if at in PAIRS:
            state = _taking_back(state, move, f"the win of {pair_name(table.winners)}")
            state = state.with_table_of(move.by, replace(table, done=False, reported=None))
        elif at:
            roller = _roller(state, move)
            state = _taking_back(state, move, f"{roller}'s Bunco").without_bunco(roller)
        else:
            state = _taking_back(state, move, "the bell").with_table_of(move.by, replace(table, rang=False))
        is_head = state.place_of(move.by) == 0
        return replace(state, bell=state.is_bell_due) if is_head else state


def _subject(move: Move) -> At:
    return None if move.at is None else tuple(sorted(move.at))


def _roller(state: BuncoState, move: Move) -> str:
    return state.table_of(move.by).seats[min(move.at or ())] or ""


def _taking_back(state: BuncoState, move: Move, what: str) -> BuncoState:
    return state.telling("retract", move.by, f"{table_name(state.place_of(move.by))} took back {what}.")
