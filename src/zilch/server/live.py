"""Views by WebSocket. Each socket sends the newest view when it can, so a slow one holds up nobody."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from fastapi.concurrency import run_in_threadpool
from pydantic import ValidationError

from zilch.core.errors import ZilchError
from zilch.core.home import StorageError
from zilch.core.model import Model
from zilch.tables.seats import Caller
from zilch.tables.sitting import Sitting
from zilch.tables.tables import Tables
from zilch.tables.views import view_for

from .callers import TheTables, identify
from .refusals import status_of

router = APIRouter()

_SECONDS_TO_SAY_HELLO = 10
# The terminal writes to the same database without telling the server.
_SECONDS_BETWEEN_LOOKS = 3


class Hello(Model):
    token: str | None = None
    key: str | None = None
    code: str | None = None


class Letterbox:
    """Holds only the newest change that its socket has not dealt with."""

    def __init__(self) -> None:
        self.bell = asyncio.Event()
        self._newest: Sitting | None = None

    def put(self, sitting: Sitting) -> None:
        if self._newest is None or sitting.rev > self._newest.rev:
            self._newest = sitting
        self.bell.set()

    def take(self) -> Sitting | None:
        self.bell.clear()
        newest, self._newest = self._newest, None
        return newest


class Watchers:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._boxes: dict[str, set[Letterbox]] = {}

    def hear(self, sitting: Sitting) -> None:
        """Safe to call from any thread."""
        if sitting.id in self._boxes:
            self._loop.call_soon_threadsafe(self._deliver, sitting)

    @contextmanager
    def watching(self, game_id: str) -> Iterator[Letterbox]:
        box = Letterbox()
        self._boxes.setdefault(game_id, set()).add(box)
        try:
            yield box
        finally:
            self._boxes[game_id].remove(box)
            if not self._boxes[game_id]:
                del self._boxes[game_id]

    def _deliver(self, sitting: Sitting) -> None:
        for box in self._boxes.get(sitting.id, ()):
            box.put(sitting)


@router.websocket("/api/games/{id}/live")
async def live(socket: WebSocket, id: str, tables: TheTables) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            first = await asyncio.wait_for(socket.receive(), _SECONDS_TO_SAY_HELLO)
            if first["type"] == "websocket.disconnect":
                return
            hello = Hello.model_validate_json(first.get("text") or first.get("bytes") or "")
            await _send_views(socket, tables, id, identify(socket, hello.token, hello.key, hello.code))
        except (TimeoutError, ValidationError):
            await socket.close(4422, 'The first message should be {"token": "…"} or {"code": "…"}.')
        except StorageError:
            await socket.close(1011, "The server cannot use its database.")
        except ZilchError as error:
            await socket.close(4000 + status_of(error), str(error))


async def _send_views(socket: WebSocket, tables: Tables, game_id: str, caller: Caller) -> None:
    with socket.app.state.watchers.watching(game_id) as box:
        gone = asyncio.create_task(_until_disconnected(socket))
        gone.add_done_callback(lambda _: box.bell.set())
        try:
            sent = 0
            while not gone.done():
                sitting = box.take() or await run_in_threadpool(tables.ledger.load, game_id)
                if sitting.next_id:
                    await run_in_threadpool(tables.admit, sitting, caller)
                else:
                    sitting.table.admit(caller)
                socket.app.state.presence.see(sitting, caller)
                if sitting.rev > sent and not gone.done():
                    await socket.send_text(view_for(sitting, caller, tables.now()).model_dump_json())
                    sent = sitting.rev
                with suppress(TimeoutError):
                    async with asyncio.timeout(_SECONDS_BETWEEN_LOOKS):
                        await box.bell.wait()
        finally:
            gone.cancel()


async def _until_disconnected(socket: WebSocket) -> None:
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass
