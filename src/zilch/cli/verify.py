"""`zilch verify`"""

from typing import Annotated

from typer import Argument, Exit, Option

from zilch import games
from zilch.core.records import Record
from zilch.games import verify as checking

from .options import JsonOption, print_json, read_file


def verify(
    file: Annotated[str, Argument(metavar="FILE", help="A finished game's record, or - for standard input.")],
    commitment: Annotated[
        str | None, Option(metavar="HASH", help="The hash that the table showed before the first throw.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Check that every throw of a game follows from its seed. Exits with 1 if not."""
    record = Record.read(read_file(file))
    verdict = checking.verify(record, None if commitment is None else "".join(commitment.split()).lower())
    if as_json:
        print_json(verdict.model_dump())
    else:
        print(verdict.detail)
    if not verdict.verified:
        raise Exit(1)
    if not as_json:
        for luck in games.find_game(record.game).sheet(games.positions(record)).luck:
            print(f"{luck.who}: {luck.text} Ones to sixes: {', '.join(map(str, luck.faces))}.")
