"""The routes of a game at a table."""

import operator
from functools import reduce
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from pydantic import Field, StrictInt

from zilch.core.model import Model, Payload
from zilch.core.moves import Entropy, Move
from zilch.core.records import Record, Team
from zilch.core.views import Sheet
from zilch.games import all_games
from zilch.tables.rooms import open_room
from zilch.tables.seating import new_game
from zilch.tables.seats import DiceNames, Player
from zilch.tables.showing import view_for
from zilch.tables.signals import Signal
from zilch.tables.views import LobbyView, TableView, table_view_type

from .callers import TheCaller, TheTables, Token
from .rates import limit_arrivals
from .refusals import REFUSALS

router = APIRouter(prefix="/api/games", responses=REFUSALS)

AnyTableView: Any = reduce(operator.or_, (table_view_type(game.view_type) for game in all_games()), LobbyView)
Seq = Annotated[StrictInt, Field(ge=0, lt=2**31)]


class NewGame(Payload):
    game: str = "zilch"
    rules: dict[str, Any] = Field(default_factory=dict)
    players: list[Player]
    teams: list[Team] = Field(default_factory=list)
    dice_names: DiceNames = ()
    coach: bool = False
    room: bool = False
    real_dice: bool = False


class Seated(Model):
    id: str
    token: str
    code: str | None = Field(default=None, exclude_if=lambda code: code is None)


class Moves(Payload):
    seq: Seq
    moves: Annotated[list[Move], Field(min_length=1, max_length=16)]
    entropy: Entropy | None = None
    sure: bool = True
    """If false, a total that the dice cannot make is queried."""


class Correct(Payload):
    seq: Seq
    move: Seq
    """The number of the move that ended the turn, as the sheet gives it."""
    to: Move
    sure: bool = False


class Undo(Payload):
    seq: Seq


class Signalled(Payload):
    do: Signal


class NamedDice(Payload):
    names: DiceNames


def answer(view: TableView) -> Response:
    # The view is already valid, so FastAPI need not check it against the union of all games' views.
    return Response(view.model_dump_json(), media_type="application/json")


@router.post("", status_code=201, dependencies=[Depends(limit_arrivals)])
def create_game(body: NewGame, tables: TheTables, token: Token) -> Seated:
    """The token holds these human seats. Play begins at once, unless it is a room."""
    settings = {"dice_names": body.dice_names, "coach": body.coach}
    if body.room:
        game_id, token, code = open_room(
            tables, body.game, body.rules, body.players, body.teams, token, body.real_dice, **settings
        )
        return Seated(id=game_id, token=token, code=code)
    game = new_game(body.game, body.rules, body.players, body.teams, body.real_dice)
    game_id, token = tables.create(game, body.players, token, None, **settings)
    return Seated(id=game_id, token=token)


@router.get("/{id}", response_model=AnyTableView)
def get_view(
    id: str, request: Request, tables: TheTables, caller: TheCaller, following: bool = False
) -> Response:
    """`following` is for a device that polls in place of a socket, so that it does not show as away."""
    sitting = tables.visit(id, caller)
    if following:
        request.app.state.presence.see(sitting, caller)
    return answer(view_for(sitting, caller, tables.now()))


@router.post("/{id}/moves", response_model=AnyTableView)
def play_moves(id: str, body: Moves, tables: TheTables, caller: TheCaller) -> Response:
    """Plays all of the moves or none. The server throws the dice."""
    return answer(tables.play(id, caller, body.seq, body.moves, body.entropy, body.sure))


@router.post("/{id}/undo", response_model=AnyTableView)
def undo(id: str, body: Undo, tables: TheTables, caller: TheCaller) -> Response:
    """Takes back the newest move, if it is this device's and was no throw; with real dice, any."""
    return answer(tables.undo(id, caller, body.seq))


@router.post("/{id}/correct", response_model=AnyTableView)
def correct(id: str, body: Correct, tables: TheTables, caller: TheCaller) -> Response:
    """Changes an earlier turn of a real-dice game. Unless `sure`, it asks before it drops later turns."""
    return answer(tables.correct(id, caller, body.seq, body.move, body.to, body.sure))


@router.post("/{id}/skip", response_model=AnyTableView)
def skip(id: str, tables: TheTables, caller: TheCaller) -> Response:
    """Plays the bots' moves at once, until a person is needed."""
    return answer(tables.skip(id, caller))


@router.post("/{id}/signal", response_model=AnyTableView)
def signal(id: str, body: Signalled, tables: TheTables, caller: TheCaller) -> Response:
    """Starts, pauses or resumes the clocks, or passes or holds in a pause, for all of this device's seats."""
    return answer(tables.signal(id, caller, body.do))


@router.post("/{id}/dice-names", response_model=AnyTableView)
def name_dice(id: str, body: NamedDice, tables: TheTables, caller: TheCaller) -> Response:
    """Six names, or none to turn them off."""
    return answer(tables.name_dice(id, caller, body.names))


@router.post("/{id}/rematch", response_model=AnyTableView)
def rematch(id: str, tables: TheTables, caller: TheCaller, lobby: bool = False) -> Response:
    """The table's next game; asking twice gives the same one. With `lobby`, a room waits for `start`."""
    return answer(tables.rematch(id, caller, in_lobby=lobby))


@router.get("/{id}/record")
def get_record(id: str, tables: TheTables, caller: TheCaller) -> Record:
    return tables.record(id, caller)


@router.get("/{id}/sheet")
def get_sheet(id: str, tables: TheTables, caller: TheCaller) -> Sheet:
    return tables.sheet(id, caller)
