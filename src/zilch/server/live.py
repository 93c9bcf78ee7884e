"""Views by WebSocket. Each socket fetches the newest view when it can, so a slow one holds up nobody."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from fastapi.concurrency import run_in_threadpool
from pydantic import ValidationError

from zilch.core.errors import ZilchError
from zilch.core.model import Model
from zilch.storage.home import StorageError
from zilch.tables.seats import Caller
from zilch.tables.sitting import Sitting
from zilch.tables.tables import Tables

from .callers import TheTables, identify
from .refusals import status_of

router = APIRouter()

_SECONDS_TO_SAY_HELLO = 10
# The terminal writes to the same database without telling the server.
_SECONDS_BETWEEN_LOOKS = 3


class Hello(Model):
    token: str | None = None
    key: str | None = None


class Watchers:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._bells: dict[str, set[asyncio.Event]] = {}

    def hear(self, sitting: Sitting) -> None:
        """Safe to call from any thread."""
        if sitting.id in self._bells:
            self._loop.call_soon_threadsafe(self._ring, sitting.id)

    @contextmanager
    def watching(self, game_id: str) -> Iterator[asyncio.Event]:
        bell = asyncio.Event()
        self._bells.setdefault(game_id, set()).add(bell)
        try:
            yield bell
        finally:
            self._bells[game_id].remove(bell)
            if not self._bells[game_id]:
                del self._bells[game_id]

    def _ring(self, game_id: str) -> None:
        for bell in self._bells.get(game_id, ()):
            bell.set()


@router.websocket("/api/games/{id}/live")
async def live(socket: WebSocket, id: str, tables: TheTables) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            first = await asyncio.wait_for(socket.receive(), _SECONDS_TO_SAY_HELLO)
            if first["type"] == "websocket.disconnect":
                return
            hello = Hello.model_validate_json(first.get("text") or first.get("bytes") or "")
            await _send_views(socket, tables, id, identify(socket, hello.token, hello.key))
        except (TimeoutError, ValidationError):
            await socket.close(4422, 'The first message should be {"token": "…"}.')
        except StorageError:
            await socket.close(1011, "The server cannot use its database.")
        except ZilchError as error:
            await socket.close(4000 + status_of(error), str(error))


async def _send_views(socket: WebSocket, tables: Tables, game_id: str, caller: Caller) -> None:
    with socket.app.state.watchers.watching(game_id) as bell:
        gone = asyncio.create_task(_until_disconnected(socket))
        gone.add_done_callback(lambda _: bell.set())
        try:
            sent = None
            while not gone.done():
                bell.clear()
                view = await run_in_threadpool(tables.view, game_id, caller)
                if view.rev != sent and not gone.done():
                    await socket.send_text(view.model_dump_json())
                    sent = view.rev
                with suppress(TimeoutError):
                    await asyncio.wait_for(bell.wait(), _SECONDS_BETWEEN_LOOKS)
        finally:
            gone.cancel()


async def _until_disconnected(socket: WebSocket) -> None:
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass
