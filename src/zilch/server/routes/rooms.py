"""The routes of rooms: joining, reacting, showing a keep, and moving between devices."""

from typing import Annotated

import segno
from pydantic import Field

from zilch.api.route import Routes
from zilch.core.model import Payload, Shown
from zilch.core.names import Name
from zilch.tables.arrivals import Seated
from zilch.tables.commands.handover import USED_UP, OfferPass, TakePass
from zilch.tables.commands.lobby import JoinRoom
from zilch.tables.commands.signal import React
from zilch.tables.errors import NoSuchGame
from zilch.tables.state.seats import Caller
from zilch.tables.state.table import Table
from zilch.tables.tokens import device_of, read_code, secret_for
from zilch.tables.weighing import Weighing

from .visitor import HttpVisitor

routes = Routes()


class HandOver(Payload):
    seat: Name | None = None


class OneTimePass(Payload):
    ticket: Annotated[str, Field(max_length=200)]


class Link(Payload):
    url: Annotated[str, Field(min_length=1, max_length=300, pattern=r"^[ -~]+$")]


class PassedOn(Shown):
    current: bool
    """False if the game had moved on, so that nobody was shown it."""


class QrCode(Shown):
    rows: list[str]
    """A 1 for each dark square."""


@routes.add("GET", "/rooms/{code}")
async def look_into_room(visitor: HttpVisitor, code: str) -> Table:
    """The view of the room's newest game."""
    game_id = await visitor.services.rates.look_up_room(visitor.tables, visitor.address, code)
    visitor.caller = Caller(visitor.caller.device, code=read_code(code))
    return await visitor.tables.visit(game_id, visitor.caller)


@routes.add("POST", "/rooms/{code}/join", allowance="arrivals")
async def join_room(visitor: HttpVisitor, code: str, body: JoinRoom) -> Seated:
    game_id = await visitor.services.rates.look_up_room(visitor.tables, visitor.address, code)
    return await visitor.arrival.join(game_id, body)


@routes.add("POST", "/games/{id}/react")
async def react(visitor: HttpVisitor, id: str, body: React) -> Table:
    visitor.services.rates.reactions.take(visitor.caller.device or "", "Easy there! Give the others a turn.")
    return await visitor.tables.change(id, visitor.caller, body)


@routes.add("POST", "/games/{id}/weighing")
async def show_weighing(visitor: HttpVisitor, id: str, body: Weighing) -> PassedOn:
    """One that comes late is no error, since the player's own move often overtakes it."""
    services, caller = visitor.services, visitor.caller
    services.rates.weighings.take(caller.device or visitor.address, "Easy there! Nobody can follow that.")
    table = await visitor.tables.visit(id, caller)
    if current := body.is_current(table):
        body.check(table, caller)
        services.broadcaster.pass_on(table, body)
    return PassedOn(current=current)


@routes.add("POST", "/games/{id}/handover")
async def offer_pass(visitor: HttpVisitor, id: str, body: HandOver) -> OneTimePass:
    """For one seat of a room. Without a seat: a room's host controls, or all of a game on one device."""
    secret = secret_for(f"pass of {visitor.caller.device}", visitor.caller.request_key)
    await visitor.tables.change(id, visitor.caller, OfferPass(seat=body.seat, secret=secret))
    return OneTimePass(ticket=f"{id}.{secret}")


@routes.add("POST", "/handover")
async def take_pass(visitor: HttpVisitor, body: OneTimePass) -> Seated:
    game_id, _, secret = body.ticket.partition(".")
    try:
        seated = await visitor.arrival.join(game_id, TakePass(secret=secret))
    except NoSuchGame:
        raise NoSuchGame(USED_UP) from None
    # Otherwise a new host would be away until its page had connected.
    visitor.caller = Caller(device_of(seated.token))
    visitor.note_following(await visitor.tables.cache.current(seated.id))
    return seated


@routes.add("POST", "/qr", allowance="arrivals")
def draw_qr_code(body: Link) -> QrCode:
    return QrCode(rows=["".join(map(str, row)) for row in segno.make(body.url, micro=False).matrix])
