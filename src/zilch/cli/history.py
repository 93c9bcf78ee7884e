"""`zilch history`, `zilch export`, `zilch import` and `zilch delete`"""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from zilch.core.errors import ZilchError, quoted
from zilch.core.names import listed, read_name

from .options import JsonOption, print_json, read_file

if TYPE_CHECKING:
    from zilch.tables.history import ListedGame, PlayerFigures
    from zilch.tables.tables import Tables

GameId = Annotated[str, Argument(metavar="ID", help="As `zilch history` shows it.")]


@contextmanager
def own_tables() -> Iterator["Tables"]:
    from zilch.storage.store import Store
    from zilch.tables.tables import Tables

    with closing(Store()) as store:
        yield Tables(store)


def history(
    player: Annotated[str | None, Option(metavar="NAME", help="One player's figures and rivals.")] = None,
    limit: Annotated[int, Option(min=1, max=10**6, metavar="N", help="How many games to list.")] = 20,
    as_json: JsonOption = False,
) -> None:
    """List the games on this computer, and each player's figures."""
    from zilch.tables import history
    from zilch.tables.seats import OWNER

    with own_tables() as tables:
        if player is None:
            games, players = (
                history.list_games(tables, OWNER, None, limit),
                history.players(tables, OWNER, None),
            )
            found = {
                "games": [one.model_dump() for one in games],
                "players": [one.model_dump() for one in players],
            }
            lines = [*map(_game_line, games), *_player_lines(players)] if games else ["No games yet."]
        elif career := history.career(tables, OWNER, None, read_name(player)):
            found = career.model_dump()
            lines = _player_lines([career])[1:]
            lines += [
                f"Against {one.name}: won {one.wins} and lost {one.losses} of {one.games}"
                for one in career.rivals
            ]
        else:
            raise ZilchError(f"Nobody called {quoted(player)} has finished a game here.")
    if as_json:
        print_json(found)
    else:
        print("\n".join(lines))


def export(
    game_id: GameId,
    as_csv: Annotated[bool, Option("--csv", help="The score sheet, for a spreadsheet.")] = False,
) -> None:
    """Print a game's record."""
    from zilch.core.spreadsheet import sheet_as_csv
    from zilch.tables.seats import OWNER

    with own_tables() as tables:
        file = (
            sheet_as_csv(tables.sheet(game_id, OWNER))
            if as_csv
            else tables.record(game_id, OWNER).to_json().encode()
        )
    sys.stdout.buffer.write(file)


def import_(
    file: Annotated[str, Argument(metavar="FILE", help="A game's record, or - for standard input.")],
) -> None:
    """Add a record to this computer's games."""
    from zilch.tables.history import import_game

    contents = read_file(file)
    with own_tables() as tables:
        game_id, _ = import_game(tables, contents, None)
        look_only = tables.ledger.load(game_id).table.look_only
    print(
        f"Imported as {game_id}."
        + " It is unfinished and has no seed, so it can only be looked at." * look_only
    )


def delete(game_id: GameId) -> None:
    """Delete a game for good."""
    from zilch.tables import history
    from zilch.tables.seats import OWNER

    with own_tables() as tables:
        history.delete(tables, game_id, OWNER)
    print("Deleted.")


def _game_line(game: "ListedGame") -> str:
    scores = ", ".join(f"{name} {score:,}" for name, score in game.scores.items())
    outcome = "unfinished" if not game.over else f"{listed(game.winners) or 'nobody'} won"
    played = datetime.fromtimestamp(game.played_at)
    return f"{game.id}  {played:%Y-%m-%d %H:%M}  {game.title}, {outcome}: {scores}"


def _player_lines(players: list["PlayerFigures"]) -> list[str]:
    def turns(one: "PlayerFigures") -> str:
        if one.best_turn is None:
            return " " * 34
        return f"{one.average_turn:14,.0f}{one.zilch_rate:9.0%}{one.best_turn:11,}"

    lines = [f"{one.games:5,}{one.wins:6,}{turns(one)}  {one.name}" for one in players]
    return ["", "Games  Wins  Average turn  Zilches  Best turn", *lines] if lines else []
