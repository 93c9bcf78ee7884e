"""What Bunco shows."""

from typing import Any, Literal

from zilch.core.dice import Dice
from zilch.core.model import Shown

from ..rounds.view import RoundView
from .rules import ROUNDS_A_SET, BuncoRules
from .state import BuncoCard, BuncoState
from .tables import Seats, is_far_ahead


class BuncoTable(Shown):
    seats: Seats
    up: int
    """The seat whose turn it is."""
    roller: str | None
    """None once the table has finished the round, and with real dice."""
    points: tuple[int, ...]
    """Of each side. With real dice they are not known, and this is empty."""
    turns: int
    mid_turn: bool
    tiebreak: int
    dice: Dice
    thrown_at: int
    said: str
    """Empty until the round's first roll, while `dice` may still be the last of the round before."""
    far_ahead: bool
    """Of the head table, so that its bots wait."""
    reported: int | None = None
    """With real dice, the side that won: 0 for the first and third seats, 1 for the others."""
    buncos: tuple[int, ...] = ()
    """With real dice, each seat's in this round."""
    wiped_out: bool = False
    """By the `dice`."""


class LastRoll(Shown):
    """The roll with which a table ended its round."""

    seats: Seats
    dice: Dice
    thrown_at: int
    said: str


class BuncoView(RoundView):
    game: Literal["bunco"] = "bunco"
    rules: BuncoRules
    rounds: int
    target: int
    bell: bool
    tables: tuple[BuncoTable, ...]
    """The head table first."""
    cards: dict[str, BuncoCard]
    """A player's wins are their score."""
    last_rolls: tuple[LastRoll, ...] = ()
    """Of the round before, the head table's first."""
    last_bunco: str | None = None
    """Who rolled the newest for themselves, and not for a ghost."""
    traveling_die: str | None = None
    """Who holds it."""
    is_reported: bool = False
    """The dice are real, and the tables only report."""


def details_of(state: BuncoState) -> dict[str, Any]:
    tables = [
        vars(table)
        | {
            "roller": None if table.done or state.is_reported else table.roller,
            "far_ahead": not state.bell and is_far_ahead(table, state.tables[0]),
            "points": () if state.is_reported else table.points,
            "buncos": tuple(map(state.buncos_this_round, table.seats)) if state.is_reported else (),
            "wiped_out": state.rules.wipes_out(table.dice, state.target),
        }
        for table in state.tables
    ]
    for table, before in zip(tables, state.tables_before, strict=False):
        if not table["dice"]:
            table.update(dice=before.dice, thrown_at=before.thrown_at)
    return {
        "rounds": state.rules.sets * ROUNDS_A_SET,
        "target": state.target,
        "bell": state.bell,
        "tables": [{field: table[field] for field in BuncoTable.model_fields} for table in tables],
        "cards": state.cards,
        "last_rolls": [
            {field: getattr(table, field) for field in LastRoll.model_fields}
            for table in (() if state.is_reported else state.tables_before)
        ],
        "last_bunco": state.buncos[-1].by if state.buncos else None,
        "traveling_die": state.die_holder,
        "is_reported": state.is_reported,
    }
