"""Keeping score in the terminal: a turn as its total, or the faces of each throw."""

import re
from collections.abc import Callable

from zilch.core.dice import count_dice
from zilch.core.errors import ZilchError, quoted
from zilch.core.game import Game
from zilch.core.moves import Move
from zilch.core.rules import find_name
from zilch.core.views import Sheet
from zilch.formats.dice import read_dice
from zilch.tables.errors import Unsure

from .console import Terminal

HELP = """\
  500      a whole turn's total; 0 or z is a zilch, and "z 300" says what it lost
  1 1 5 …  in its place, the faces of the turn's first roll, set apart
  redo     bring back what was just undone
  fix      change an earlier turn: fix ROUND NAME TOTAL"""

_SPACED_FACES = re.compile(r"[1-6]([ ,-]+[1-6])+")


def read_throw(line: str, player: str) -> Move | None:
    """Faces that are set apart, as in `1 1 5 2 3`, are no total."""
    return Move(by=player, do="roll", dice=read_dice(line)) if _SPACED_FACES.fullmatch(line) else None


def read_total(line: str, player: str) -> Move | None:
    word, _, lost = line.lower().partition(" ")
    if word in ("z", "zilch"):
        return Move.read({"by": player, "do": "enter", "points": 0, **({"lost": lost} if lost else {})})
    return _total(line, player) if line[:1].isdigit() else None


def read_fix(words: str, sheet: Sheet) -> tuple[int, Move]:
    """The number of the move that ended the turn, and its new total."""
    count, _, rest = words.partition(" ")
    words_after = rest.split()
    splits = [(" ".join(words_after[:at]), " ".join(words_after[at:])) for at in range(1, len(words_after))]
    if not (count.isdecimal() and splits and 1 <= int(count[:9]) <= len(sheet.rounds)):
        raise ZilchError(f"Type fix, a round from 1 to {len(sheet.rounds)}, a name and the right total.")
    for name, total in reversed(splits):
        for side, cell in sheet.rounds[int(count) - 1].items():
            if cell.move and cell.by and find_name(name, (side, cell.by)):
                return cell.move, read_total(total, cell.by) or _total(total, cell.by)
    raise ZilchError(f"{quoted(splits[-1][0])} had no turn in round {count}.")


def _total(typed: str, player: str) -> Move:
    return Move.read({"by": player, "do": "enter", "points": typed})


def with_faces(terminal: Terminal, game: Game, moves: list[Move]) -> list[Move]:
    """Asks what was thrown, if the last of these moves is a throw that does not say."""
    for move in moves[:-1]:
        game = game.apply(move)
    if moves[-1].dice is not None or not (count := game.dice_needed(moves[-1])):
        return moves
    question = "What does the die show? " if count == 1 else f"What do the {count_dice(count)} show? "
    return [*moves[:-1], moves[-1].with_dice(read_dice(terminal.ask(question)))]


def confirmed(terminal: Terminal, attempt: Callable[[bool], object]) -> None:
    """Tries it unsure, and again sure if the table asks and the player agrees."""
    try:
        attempt(False)
    except Unsure as question:
        terminal.say("\n  ".join([str(question), *question.dropped]), "yellow")
        if terminal.ask("Go ahead? (y or n) ").lower() in ("y", "yes"):
            attempt(True)
