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
from zilch.tables.views import Views

from .callers import identify
from .presence import Presence
from .refusals import status_of
from .watchers import Watchers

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
            await _send_views(socket, id, identify(socket, hello.token, hello.key, hello.code))
        except (TimeoutError, ValidationError):
            await socket.close(4422, 'The first message should be {"token": "…"} or {"code": "…"}.')
        except StorageError:
            await socket.close(1011, "The server cannot use its database.")
        except ZilchError as error:
            await socket.close(4000 + status_of(error), str(error))


async def _send_views(socket: WebSocket, game_id: str, caller: Caller) -> None:
    tables: Tables = socket.app.state.tables
    watchers: Watchers = socket.app.state.watchers
    presence: Presence = socket.app.state.presence
    bell = asyncio.Event()
    first = await run_in_threadpool(tables.visit, game_id, caller)
    with watchers.watching(game_id, bell) as audience, presence.following(first, caller):
        gone = asyncio.create_task(_until_disconnected(socket))
        gone.add_done_callback(lambda _: bell.set())
        try:
            watchers.deliver(first)
            # It may have changed between being read and being watched.
            watchers.hear_of([game_id])
            # The audience's newest view may be old, and with it the seconds that its clocks have left.
            views = Views(audience.views().sitting, tables.now())
            while not gone.done():
                bell.clear()
                if views.sitting.next_id:
                    await run_in_threadpool(tables.admit, views.sitting, caller)
                else:
                    views.sitting.table.admit(caller)
                await socket.send_text(views.json(caller))
                await bell.wait()
                views = audience.views()
        finally:
            gone.cancel()


async def _until_disconnected(socket: WebSocket) -> None:
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass
