"""Bunco with real dice in the terminal: one keyboard reports for every table."""

from zilch.core.errors import ZilchError, quoted
from zilch.core.moves import Move
from zilch.core.rules import find_name
from zilch.games.bunco.tables import PAIRS, pair_name, table_name
from zilch.games.bunco.view import BuncoTable, BuncoView

HELP = """\
  1, 2     this pair won at the table that is asked about
  won      at any table: won NAME, or lost NAME
  bunco    as soon as it is rolled: bunco NAME
  r        ring the bell; the head table's win or Bunco does too
  not      take back a report of this round: not won NAME, not bunco NAME, not ring
  redo     bring back what was just undone"""


def prompt(view: BuncoView) -> str:
    place, table = _asked_about(view)
    first, second = (pair_name(table.seats[side::2]) for side in (0, 1))
    others = "bunco NAME" if view.bell else "bunco NAME, [r]ing"
    return f"{table_name(place)}, who won: [1] {first}, [2] {second}? (or {others}) "


def read(line: str, view: BuncoView) -> Move:
    word, _, rest = line.partition(" ")
    if word.lower() == "not" and rest:
        return _report(rest.strip(), view).but(do="retract")
    return _report(line, view)


def _report(line: str, view: BuncoView) -> Move:
    word, _, name = line.partition(" ")
    match word.lower(), name.strip():
        case "1" | "2", "":
            return Move(by=_somebody(_asked_about(view)[1]), do="win", at=PAIRS[int(word) - 1])
        case "r" | "ring", "":
            return Move(by=_somebody(view.tables[0]), do="ring")
        case ("won" | "lost" | "bunco") as said, name:
            player, seat = _find(name, view, said)
            if said == "bunco":
                return Move(by=player, do="bunco", at=(seat,))
            return Move(by=player, do="win", at=PAIRS[(seat + (said == "lost")) % 2])
    if not line:
        raise ZilchError("Type 1 or 2, or ? for help.")
    raise ZilchError(f"{quoted(line)} is not a report; type ? for help.")


def _find(typed: str, view: BuncoView, said: str) -> tuple[str, int]:
    seats = {name: seat for table in view.tables for seat, name in enumerate(table.seats) if name}
    if not typed:
        raise ZilchError(f"Say who, as in: {said} {next(iter(seats))}")
    # Two names can differ only in what `find_name` overlooks.
    if (player := typed if typed in seats else find_name(typed, seats)) is None:
        raise ZilchError(f"Nobody called {quoted(typed)} is playing here.")
    return player, seats[player]


def _asked_about(view: BuncoView) -> tuple[int, BuncoTable]:
    return next((place, table) for place, table in enumerate(view.tables) if table.reported is None)


def _somebody(table: BuncoTable) -> str:
    return next(filter(None, table.seats))
