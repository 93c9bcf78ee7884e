"""A game's WebSocket, which only carries news down. Each has its own task, so a slow one holds up nobody."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass, field

import orjson
from fastapi import WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from zilch.api.refusals import status_of
from zilch.core.errors import StorageError, ZilchError
from zilch.core.model import Model
from zilch.tables.service import Tables
from zilch.tables.state.seats import Caller
from zilch.tables.views.table_view import view_of

from ..guards.callers import identify
from .broadcaster import Broadcaster, Feed
from .presence import Presence

SECONDS_TO_TAKE_A_VIEW = 10
_SECONDS_TO_SAY_HELLO = 10


class Hello(Model):
    token: str | None = None
    key: str | None = None
    code: str | None = None
    weighing: bool = False
    """It also wants the keep that is being weighed. Without this, every message is a view."""


@dataclass
class Sockets:
    tables: Tables
    broadcaster: Broadcaster
    presence: Presence
    owners_key: str
    _sending_since: dict[asyncio.Task[object] | None, float] = field(default_factory=dict)

    async def drop_stalled(self) -> None:
        """Ends the sockets of devices that have stopped reading. A timer for each view would cost 5%."""
        for sending, since in self._sending_since.items():
            if sending and time.monotonic() - since > SECONDS_TO_TAKE_A_VIEW:
                sending.cancel()

    async def serve(self, socket: WebSocket, id: str) -> None:
        await socket.accept()
        with suppress(WebSocketDisconnect):
            try:
                first = await asyncio.wait_for(socket.receive(), _SECONDS_TO_SAY_HELLO)
                if first["type"] != "websocket.disconnect":
                    hello = Hello.model_validate_json(first.get("text") or first.get("bytes") or "")
                    caller = identify(socket, self.owners_key, hello.token, hello.key, hello.code)
                    await self._follow(socket, id, caller, hello.weighing)
            except (TimeoutError, ValidationError):
                await socket.close(4422, 'The first message should be {"token": "…"} or {"code": "…"}.')
            except StorageError:
                await socket.close(1011, "The server cannot use its database.")
            except ZilchError as error:
                await socket.close(4000 + status_of(error), str(error))

    async def _follow(self, socket: WebSocket, game_id: str, caller: Caller, with_weighing: bool) -> None:
        table = await self.tables.visit(game_id, caller)
        with self.broadcaster.following(table) as feed, self.presence.following(table, caller):
            sending = asyncio.create_task(self._send_news(socket, feed, caller, with_weighing))
            gone = asyncio.create_task(_until_disconnected(socket))
            try:
                await asyncio.wait([sending, gone], return_when=asyncio.FIRST_COMPLETED)
            finally:
                self._sending_since.pop(sending, None)
                sending.cancel()
                gone.cancel()
            if sending.done() and not sending.cancelled():
                sending.result()

    async def _send_news(self, socket: WebSocket, feed: Feed, caller: Caller, with_weighing: bool) -> None:
        sending, rev, weighed = asyncio.current_task(), 0, None

        def has_news() -> bool:
            return feed.newest.rev > rev or (with_weighing and feed.weighing not in (None, weighed))

        while True:
            await feed.until(has_news)
            if (table := feed.newest).rev > rev:
                await self.tables.admit(table, caller)
                rev, message = table.rev, view_of(table, caller, self.tables.now())
            else:
                weighed = feed.weighing
                message = {"weighing": weighed and weighed.model_dump(mode="json")}
            self._sending_since[sending] = time.monotonic()
            await socket.send_text(orjson.dumps(message).decode())
            del self._sending_since[sending]


async def _until_disconnected(socket: WebSocket) -> None:
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass
