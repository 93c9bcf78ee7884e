"""`zilch replay`"""

from typing import Annotated

from typer import Argument

from zilch import games
from zilch.core.names import listed

from .options import JsonOption, print_json, read_file


def replay(
    file: Annotated[str, Argument(metavar="FILE", help="A game's record, or - for standard input.")],
    as_json: JsonOption = False,
) -> None:
    """Check a record move by move, and show where the game stands."""
    result = games.replay(read_file(file)).result
    if as_json:
        print_json(result.model_dump(mode="json", exclude=None if result.over else {"placings"}))
        return
    for name, score in result.scores.items():
        print(f"{score:>9,}  {name}")
    if not result.over:
        print(f"It is {result.turn}'s turn.")
    else:
        print(f"{listed(result.winners)} won." if result.winners else "The game is over, and nobody won.")
