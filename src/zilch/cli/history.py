"""`zilch history`, `zilch export`, `zilch import` and `zilch delete`"""

import sys
from datetime import datetime
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from zilch.core.names import listed, read_name

from .options import JsonOption, print_json, read_file

if TYPE_CHECKING:
    from zilch.league.figures import PlayerFigures
    from zilch.tables.history import ListedGame

    from .local_tables import LocalTables

GameId = Annotated[str, Argument(metavar="ID", help="As `zilch history` shows it.")]


def local_tables() -> "LocalTables":
    from .local_tables import LocalTables

    return LocalTables()


def history(
    player: Annotated[str | None, Option(metavar="NAME", help="One player's figures and rivals.")] = None,
    limit: Annotated[int, Option(min=1, max=10**6, metavar="N", help="How many games to list.")] = 20,
    as_json: JsonOption = False,
    game: Annotated[str | None, Option(metavar="NAME", help="Count only this game in the figures.")] = None,
) -> None:
    """List the games on this computer, and each player's figures."""
    from zilch.league import figures
    from zilch.tables import history
    from zilch.tables.state.seats import OWNER

    with local_tables() as local:
        if player is None:
            games, players = (
                local.wait(history.list_games(local.tables, OWNER, None, limit)),
                local.wait(figures.players(local.tables, OWNER, game)),
            )
            found = {
                "games": [one.model_dump() for one in games],
                "players": [one.model_dump() for one in players],
            }
            lines = [*map(_game_line, games), *_player_lines(players)] if games else ["No games yet."]
            if players and any(one.guests_import for one in games):
                lines.append("The figures leave out what guests imported.")
        else:
            career = local.wait(figures.career(local.tables, OWNER, game, read_name(player)))
            found = career.model_dump()
            lines = _player_lines([career])[1:]
            lines += [
                f"Against {one.name}: won {one.wins} and lost {one.losses} of {one.games}"
                for one in career.rivals
            ]
    if as_json:
        print_json(found)
    else:
        print("\n".join(lines))


def export(
    game_id: GameId,
    as_csv: Annotated[bool, Option("--csv", help="The score sheet, for a spreadsheet.")] = False,
) -> None:
    """Print a game's record."""
    from zilch.formats.spreadsheet import sheet_as_csv

    with local_tables() as local:
        file = sheet_as_csv(local.sheet(game_id)) if as_csv else local.record(game_id).to_json().encode()
    sys.stdout.buffer.write(file)


def import_(
    file: Annotated[str, Argument(metavar="FILE", help="A game's record, or - for standard input.")],
) -> None:
    """Add a record to this computer's games."""
    from zilch.tables.arrivals import Arrival
    from zilch.tables.importing import import_game

    contents = read_file(file)
    with local_tables() as local:
        imported = local.wait(import_game(Arrival(local.tables, None), contents, by_owner=True))
        if imported.already:
            print(f"You already have this game, as {imported.id}.")
            return
        look_only = local.table(imported.id).extras.look_only
    print(
        f"Imported as {imported.id}."
        + " It is unfinished and has no seed, so it can only be looked at." * look_only
    )


def delete(game_id: GameId) -> None:
    """Delete a game for good."""
    from zilch.tables import history
    from zilch.tables.state.seats import OWNER

    with local_tables() as local:
        local.wait(history.delete(local.tables, game_id, OWNER))
    print("Deleted.")


def _game_line(game: "ListedGame") -> str:
    start = f"{game.id}  {datetime.fromtimestamp(game.played_at):%Y-%m-%d %H:%M}  {game.title}"
    if game.damaged:
        return f"{start}; remove it with: zilch delete {game.id}"
    scores = ", ".join(f"{name} {score:,}" for name, score in game.scores.items())
    outcome = "unfinished" if not game.over else f"{listed(game.winners or ['nobody'])} won"
    source = " (imported by a guest)" if game.guests_import else " (imported)" * game.imported
    practice = " (practice)" * game.practice
    return f"{start}, {'abandoned' if game.abandoned else outcome}: {scores}{source}{practice}"


def _player_lines(players: list["PlayerFigures"]) -> list[str]:
    def turns(one: "PlayerFigures") -> str:
        if one.best_turn is None:
            return " " * 34
        return f"{one.average_turn:14,.0f}{one.lost_turn_rate:9.0%}{one.best_turn:11,}"

    lines = [f"{one.games:5,}{one.wins:6,}{turns(one)}  {one.name}" for one in players]
    return ["", "Games  Wins  Average turn  Zilches  Best turn", *lines] if lines else []
