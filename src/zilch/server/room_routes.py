"""The routes of rooms: joining, the lobby, the host's controls, and moving between devices."""

from typing import Annotated, Any, Literal

import segno
from fastapi import APIRouter, Depends, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import Field, StrictInt

from zilch.core.model import Payload, Shown
from zilch.core.names import Name
from zilch.tables import hosting, lobby, rooms
from zilch.tables.codes import read_code
from zilch.tables.croupier import Croupier
from zilch.tables.seats import Caller, FaceName, Player
from zilch.tables.sitting import Sitting

from .callers import TheCaller, TheTables, Token
from .game_routes import AnyTableView, Seated, answer
from .rates import limit_arrivals, look_up_room
from .refusals import REFUSALS

router = APIRouter(prefix="/api", responses=REFUSALS)


class Arrival(Payload):
    name: Name
    face: FaceName | None = None


class AddBot(Payload):
    do: Literal["add_bot"]
    bot: str


class MoveSeat(Payload):
    do: Literal["move"]
    name: Name
    to: Annotated[StrictInt, Field(ge=0, le=100)]


class MakeTeams(Payload):
    do: Literal["teams"]
    count: Literal[0, 2, 3, 4]


class ChangeTeam(Payload):
    do: Literal["team"]
    name: Name
    team: Name


class SetRules(Payload):
    do: Literal["rules"]
    rules: dict[str, Any]
    game: str | None = None
    real_dice: bool | None = None


LobbyChange = Annotated[AddBot | MoveSeat | MakeTeams | ChangeTeam | SetRules, Field(discriminator="do")]


class SeatChange(Payload):
    do: Literal["remove", "stand_in", "hand_back"]
    name: Name
    bot: str | None = None


class Reacting(Payload):
    kind: Literal["cheer", "dare", "jeer", "ouch"]


class HandOver(Payload):
    seat: Name | None = None


class OneTimePass(Payload):
    ticket: Annotated[str, Field(max_length=200)]


class Link(Payload):
    url: Annotated[str, Field(min_length=1, max_length=300, pattern=r"^[ -~]+$")]


class QrCode(Shown):
    rows: list[str]
    """A 1 for each dark square."""


@router.get("/rooms/{code}", response_model=AnyTableView)
async def look_into_room(code: str, request: Request, tables: TheTables, caller: TheCaller) -> Response:
    """The view of the room's newest game."""
    game_id = await look_up_room(request, tables, code)
    return answer(await run_in_threadpool(tables.view, game_id, Caller(caller.device, code=read_code(code))))


@router.post("/rooms/{code}/join", dependencies=[Depends(limit_arrivals)])
async def join_room(code: str, body: Arrival, request: Request, tables: TheTables, token: Token) -> Seated:
    """Takes a seat in the lobby. Once the game has started, it waits for the host's `join` or the rematch."""
    game_id = await look_up_room(request, tables, code)
    game_id, token = await run_in_threadpool(rooms.join, tables, game_id, Player(**dict(body)), token)
    return Seated(id=game_id, token=token)


@router.post("/games/{id}/lobby", response_model=AnyTableView)
def change_lobby(id: str, body: LobbyChange, tables: TheTables, caller: TheCaller) -> Response:
    def step(sitting: Sitting, _croupier: Croupier) -> Sitting:
        sitting.table.check_host(caller, "change the lobby")
        match body:
            case AddBot():
                return lobby.with_bot(sitting, body.bot)
            case MoveSeat():
                return lobby.moving_seat(sitting, body.name, body.to)
            case MakeTeams():
                return lobby.in_teams(sitting, body.count)
            case ChangeTeam():
                return lobby.changing_team(sitting, body.name, body.team)
            case SetRules():
                return lobby.with_rules(sitting, body.rules, body.game, body.real_dice)

    return answer(tables.change_table(id, caller, step))


@router.post("/games/{id}/start", response_model=AnyTableView)
def start(id: str, tables: TheTables, caller: TheCaller) -> Response:
    def step(sitting: Sitting, croupier: Croupier) -> Sitting:
        sitting.table.check_host(caller, "start the game")
        return lobby.started(sitting, croupier.now)

    return answer(tables.change_table(id, caller, step))


@router.post("/games/{id}/seats", response_model=AnyTableView)
def change_seat(id: str, body: SeatChange, tables: TheTables, caller: TheCaller) -> Response:
    """Removes a seat, lets a bot stand in for it, or hands it back to its device."""

    def step(sitting: Sitting, croupier: Croupier) -> Sitting:
        match body.do:
            case "remove":
                return hosting.removing(sitting, caller, body.name, croupier)
            case "stand_in":
                return hosting.standing_in(sitting, caller, body.name, body.bot, croupier.now)
            case "hand_back":
                return hosting.handing_back(sitting, caller, body.name)

    return answer(tables.change_table(id, caller, step))


async def _limit_reactions(request: Request, caller: TheCaller) -> None:
    request.app.state.rates.reactions.take(caller.device or "", "Easy there! Give the others a turn.")


@router.post("/games/{id}/react", response_model=AnyTableView, dependencies=[Depends(_limit_reactions)])
def react(id: str, body: Reacting, tables: TheTables, caller: TheCaller) -> Response:
    return answer(
        tables.change_table(id, caller, lambda sitting, _: hosting.reacting(sitting, caller, body.kind))
    )


@router.post("/games/{id}/handover")
def offer_pass(id: str, body: HandOver, tables: TheTables, caller: TheCaller) -> OneTimePass:
    """For one seat of a room. Without a seat: a room's host controls, or all of a game on one device."""
    return OneTimePass(ticket=rooms.offer_pass(tables, id, caller, body.seat))


@router.post("/handover")
def take_pass(body: OneTimePass, tables: TheTables, token: Token) -> Seated:
    game_id, token = rooms.take_pass(tables, body.ticket, token)
    return Seated(id=game_id, token=token)


@router.post("/qr", dependencies=[Depends(limit_arrivals)])
def draw_qr_code(body: Link) -> QrCode:
    matrix = segno.make(body.url, micro=False).matrix
    return QrCode(rows=["".join(map(str, row)) for row in matrix])
