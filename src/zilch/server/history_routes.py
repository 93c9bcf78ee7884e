"""Past games: the list, players' figures, files in and out, and deleting."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.concurrency import run_in_threadpool

from zilch.core.errors import quoted
from zilch.core.names import Name
from zilch.core.spreadsheet import sheet_as_csv
from zilch.tables import history
from zilch.tables.errors import NoSuchGame
from zilch.tables.history import Career, ListedGame, PlayerFigures

from .callers import TheCaller, TheTables, Token
from .game_routes import Seated
from .rates import limit_imports
from .refusals import REFUSALS

router = APIRouter(prefix="/api", responses=REFUSALS)

_A_FILE = {
    "requestBody": {"content": {"application/json": {"schema": {"$ref": "#/components/schemas/Record"}}}}
}


@router.get("/games")
def list_games(
    tables: TheTables,
    caller: TheCaller,
    over: bool | None = None,
    limit: Annotated[int, Query(ge=1, le=100)] = 50,
    offset: Annotated[int, Query(ge=0, lt=2**31)] = 0,
) -> list[ListedGame]:
    """This device's games, or with the owner's key all games; the most recently played first."""
    return history.list_games(tables, caller, over, limit, offset)


@router.delete("/games/{id}")
def delete_game(id: str, tables: TheTables, caller: TheCaller) -> dict[str, str]:
    """From this device's history, or with the owner's key from everybody's."""
    history.delete(tables, id, caller)
    return {"deleted": id}


@router.get("/games/{id}/sheet.csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}})
def get_spreadsheet(id: str, tables: TheTables, caller: TheCaller) -> Response:
    return Response(sheet_as_csv(tables.sheet(id, caller)), media_type="text/csv")


@router.post("/import", status_code=201, dependencies=[Depends(limit_imports)], openapi_extra=_A_FILE)
async def import_game(request: Request, tables: TheTables, token: Token) -> Seated:
    """The body is a record's file, under any content type."""
    game_id, token = await run_in_threadpool(history.import_game, tables, await request.body(), token)
    return Seated(id=game_id, token=token)


@router.get("/players")
def list_players(tables: TheTables, caller: TheCaller, game: str | None = None) -> list[PlayerFigures]:
    return history.players(tables, caller, game)


@router.get("/player")
def get_player(name: Name, tables: TheTables, caller: TheCaller, game: str | None = None) -> Career:
    found = history.career(tables, caller, game, name)
    if found is None:
        raise NoSuchGame(f"Nobody called {quoted(name)} has finished a game here.")
    return found
