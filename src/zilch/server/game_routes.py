"""The routes of a game at a table."""

import operator
from functools import reduce
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from pydantic import AfterValidator, Field, StrictInt

from zilch.core.model import Model, Shown
from zilch.core.moves import Move
from zilch.core.records import Record, Team
from zilch.core.views import Sheet
from zilch.games import GAMES
from zilch.tables.seating import new_game
from zilch.tables.seats import DiceNames, Player
from zilch.tables.signals import Signal
from zilch.tables.views import ListedGame, TableView, table_view_type

from .callers import TheCaller, TheTables, Token

router = APIRouter(prefix="/api/games")

AnyTableView: Any = reduce(operator.or_, (table_view_type(game.view_type) for game in GAMES.values()))
Seq = Annotated[StrictInt, Field(ge=0, lt=2**31)]


def _refuse_if_set(value: bool) -> bool:
    if value:
        raise ValueError("is not available in this version of Zilch")
    return value


NotYet = Annotated[bool, AfterValidator(_refuse_if_set)]


class NewGame(Model):
    game: str = "zilch"
    rules: dict[str, Any] = Field(default_factory=dict)
    players: list[Player]
    teams: list[Team] = Field(default_factory=list)
    dice_names: DiceNames = ()
    room: NotYet = False
    real_dice: NotYet = False


class Seated(Shown):
    id: str
    token: str


class Moves(Model):
    seq: Seq
    moves: Annotated[list[Move], Field(min_length=1, max_length=16)]
    entropy: Annotated[str, Field(max_length=256)] | None = None


class Undo(Model):
    seq: Seq


class Signalled(Model):
    do: Signal


class NamedDice(Model):
    names: DiceNames


def _answer(view: TableView) -> Response:
    # The view is already valid, so FastAPI need not check it against the union of all games' views.
    return Response(view.model_dump_json(), media_type="application/json")


@router.post("", status_code=201)
def create_game(body: NewGame, tables: TheTables, token: Token) -> Seated:
    """Starts a game on one device, whose token holds all the human seats."""
    game = new_game(body.game, body.rules, body.players, body.teams)
    game_id, token = tables.create(game, body.players, token, dice_names=body.dice_names)
    return Seated(id=game_id, token=token)


@router.get("")
def list_games(
    tables: TheTables,
    caller: TheCaller,
    over: bool | None = None,
    limit: Annotated[int, Query(ge=1, le=100)] = 50,
    offset: Annotated[int, Query(ge=0, lt=2**31)] = 0,
) -> list[ListedGame]:
    """This device's games, or with the owner's key all games; the most recently played first."""
    return tables.list_games(caller, over, limit, offset)


@router.get("/{id}", response_model=AnyTableView)
def get_view(id: str, tables: TheTables, caller: TheCaller) -> Response:
    return _answer(tables.view(id, caller))


@router.post("/{id}/moves", response_model=AnyTableView)
def play_moves(id: str, body: Moves, tables: TheTables, caller: TheCaller) -> Response:
    """Plays all of the moves or none. The server throws the dice."""
    return _answer(tables.play(id, caller, body.seq, body.moves))


@router.post("/{id}/undo", response_model=AnyTableView)
def undo(id: str, body: Undo, tables: TheTables, caller: TheCaller) -> Response:
    """Takes back the newest move, if it is this device's and was no throw."""
    return _answer(tables.undo(id, caller, body.seq))


@router.post("/{id}/skip", response_model=AnyTableView)
def skip(id: str, tables: TheTables, caller: TheCaller) -> Response:
    """Plays the bots' moves at once, until a person is needed."""
    return _answer(tables.skip(id, caller))


@router.post("/{id}/signal", response_model=AnyTableView)
def signal(id: str, body: Signalled, tables: TheTables, caller: TheCaller) -> Response:
    """Starts, pauses or resumes the clocks, or passes or holds in a pause, for all of this device's seats."""
    return _answer(tables.signal(id, caller, body.do))


@router.post("/{id}/dice-names", response_model=AnyTableView)
def name_dice(id: str, body: NamedDice, tables: TheTables, caller: TheCaller) -> Response:
    """Six names, or none to turn them off."""
    return _answer(tables.name_dice(id, caller, body.names))


@router.post("/{id}/rematch", response_model=AnyTableView)
def rematch(id: str, tables: TheTables, caller: TheCaller) -> Response:
    """The table's next game. Asking twice gives the same one."""
    return _answer(tables.rematch(id, caller))


@router.get("/{id}/record")
def get_record(id: str, tables: TheTables, caller: TheCaller) -> Record:
    return tables.record(id, caller)


@router.get("/{id}/sheet")
def get_sheet(id: str, tables: TheTables, caller: TheCaller) -> Sheet:
    return tables.sheet(id, caller)
