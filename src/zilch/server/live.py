"""Views by WebSocket. Each socket sends the newest view when it can, so a slow one holds up nobody."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from fastapi.concurrency import run_in_threadpool
from pydantic import ValidationError

from zilch.core.errors import ZilchError
from zilch.core.home import StorageError
from zilch.core.model import Model
from zilch.tables.seats import Caller
from zilch.tables.tables import Tables

from .callers import identify
from .presence import Presence
from .refusals import status_of
from .sockets import send_now_of
from .watchers import Audience, Follower, Watchers

router = APIRouter()

_SECONDS_TO_SAY_HELLO = 10


class Hello(Model):
    token: str | None = None
    key: str | None = None
    code: str | None = None


@router.websocket("/api/games/{id}/live")
async def live(socket: WebSocket, id: str) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            first = await asyncio.wait_for(socket.receive(), _SECONDS_TO_SAY_HELLO)
            if first["type"] == "websocket.disconnect":
                return
            hello = Hello.model_validate_json(first.get("text") or first.get("bytes") or "")
            await _follow(socket, id, identify(socket.app, hello.token, hello.key, hello.code))
        except (TimeoutError, ValidationError):
            await socket.close(4422, 'The first message should be {"token": "…"} or {"code": "…"}.')
        except StorageError:
            await socket.close(1011, "The server cannot use its database.")
        except ZilchError as error:
            await socket.close(4000 + status_of(error), str(error))


async def _follow(socket: WebSocket, game_id: str, caller: Caller) -> None:
    tables: Tables = socket.app.state.tables
    watchers: Watchers = socket.app.state.watchers
    presence: Presence = socket.app.state.presence
    follower, first = Follower(caller), await run_in_threadpool(tables.visit, game_id, caller)
    with watchers.watching(first, follower) as audience, presence.following(first, caller):
        sending = asyncio.create_task(_send_views(socket, audience, follower))
        gone = asyncio.create_task(_until_disconnected(socket))
        try:
            await asyncio.wait([sending, gone], return_when=asyncio.FIRST_COMPLETED)
        finally:
            sending.cancel()
            gone.cancel()
        if sending.done():
            sending.result()


async def _send_views(socket: WebSocket, audience: Audience, follower: Follower) -> None:
    state = socket.app.state
    while True:
        if audience.newest.next_id:
            await run_in_threadpool(state.tables.admit, audience.newest, follower.caller)
        follower.bell.clear()
        await socket.send_text(state.watchers.view(audience, follower).decode())
        if not follower.bell.is_set():
            follower.send_now = send_now_of(socket.scope)
        await follower.bell.wait()


async def _until_disconnected(socket: WebSocket) -> None:
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass
