"""Uvicorn's protocols, with a way to send on a WebSocket that needs no task.

Waking a task for each socket, and passing through the middleware, took longer than writing the view.
"""

import struct
from collections.abc import Callable
from typing import Any, cast

from starlette.types import Scope
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import OPEN

SendNow = Callable[[bytes], bool]
"""Takes UTF-8 text. False if the socket is behind or closing, and then nothing was sent."""

_EXTENSION = "zilch.send_now"
_WHOLE_TEXT = 0x81


def send_now_of(scope: Scope) -> SendNow | None:
    """None under another server."""
    extension: dict[str, SendNow] = (scope.get("extensions") or {}).get(_EXTENSION, {})
    return extension.get("send")


class QuickSockets(WebSocketsSansIOProtocol):
    async def run_asgi(self) -> None:
        extensions = cast(dict[str, Any], self.scope["extensions"])
        extensions[_EXTENSION] = {"send": self._send_now}
        try:
            await super().run_asgi()
        finally:
            # It refers back to this socket, which would wait for a full collection.
            del extensions[_EXTENSION]

    def _send_now(self, text: bytes) -> bool:
        if self.conn.state is not OPEN or not self.writable.is_set() or self.transport.is_closing():
            return False
        self.transport.write(text_frame(text))
        return True


class TidyHttp(HttpToolsProtocol):
    def handle_websocket_upgrade(self) -> None:
        super().handle_websocket_upgrade()
        # Uvicorn breaks this cycle only when a connection closes, which this one now never does.
        del self.parser


def text_frame(text: bytes) -> bytes:
    """From a server, and so without a mask (RFC 6455, section 5.2)."""
    if len(text) < 126:
        return struct.pack("!BB", _WHOLE_TEXT, len(text)) + text
    if len(text) < 1 << 16:
        return struct.pack("!BBH", _WHOLE_TEXT, 126, len(text)) + text
    return struct.pack("!BBQ", _WHOLE_TEXT, 127, len(text)) + text
