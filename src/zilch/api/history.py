"""The routes of past games: the list, players' figures, files in and out, and deleting."""

from functools import partial
from typing import Annotated

from pydantic import Field

from zilch.core.names import Name
from zilch.formats.spreadsheet import sheet_as_csv
from zilch.league import figures
from zilch.league.figures import Career, PlayerFigures
from zilch.tables import history, importing
from zilch.tables.history import ListedGame
from zilch.tables.importing import Imported

from .route import Csv, Routes, Visitor

routes = Routes()


@routes.add("GET", "/games")
async def list_games(
    visitor: Visitor,
    over: bool | None = None,
    limit: Annotated[int, Field(ge=1, le=100)] = 50,
    offset: Annotated[int, Field(ge=0, lt=2**31)] = 0,
) -> list[ListedGame]:
    """This device's games, or with the owner's key all games; the most recently played first."""
    return await history.list_games(visitor.tables, visitor.caller, over, limit, offset)


@routes.add("DELETE", "/games/{id}")
async def delete_game(visitor: Visitor, id: str) -> dict[str, str]:
    """From this device's history, or with the owner's key from everybody's."""
    await history.delete(visitor.tables, id, visitor.caller)
    return {"deleted": id}


@routes.add("GET", "/games/{id}/sheet.csv")
async def get_spreadsheet(visitor: Visitor, id: str) -> Csv:
    sheet = await visitor.reports.sheet(id, visitor.caller)
    return Csv(await visitor.tables.worker.run(partial(sheet_as_csv, sheet)))


@routes.add("POST", "/import", status=201, allowance="imports")
async def import_game(visitor: Visitor, file: bytes) -> Imported:
    """The body is a record's file, under any content type. A game that the caller has is not added again."""
    return await importing.import_game(visitor.arrival, file, visitor.caller.is_owner)


@routes.add("GET", "/players")
async def list_players(visitor: Visitor, game: str | None = None) -> list[PlayerFigures]:
    return await figures.players(visitor.tables, visitor.caller, game)


@routes.add("GET", "/player")
async def get_player(visitor: Visitor, name: Name, game: str | None = None) -> Career:
    return await figures.career(visitor.tables, visitor.caller, game, name)
