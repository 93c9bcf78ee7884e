"""A device for load.py. It reads the wire itself, since client libraries would take a third of a core."""

import asyncio
import json
import re
from collections.abc import Callable

SEQ = re.compile(rb'"seq": ?(\d+)')
TEXT, PING, PONG = 0x81, 0x89, 0x8A


class Requests(asyncio.Protocol):
    """One at a time."""

    def connection_made(self, transport: asyncio.Transport) -> None:
        self.transport, self._unread, self._answer = transport, b"", None

    def connection_lost(self, _error: Exception | None) -> None:
        if self._answer and not self._answer.done():
            self._answer.set_exception(ConnectionResetError())

    def send(self, request: bytes) -> asyncio.Future[bytes]:
        self._answer = asyncio.get_running_loop().create_future()
        self.transport.write(request)
        return self._answer

    def data_received(self, data: bytes) -> None:
        self._unread += data
        head, is_whole, body = self._unread.partition(b"\r\n\r\n")
        if is_whole and len(body) == int(head.partition(b"content-length: ")[2].partition(b"\r")[0]):
            self._unread = b""
            if head.startswith(b"HTTP/1.1 20"):
                self._answer.set_result(body)
            else:
                self._answer.set_exception(RuntimeError(body.decode()))


class Socket(asyncio.Protocol):
    def __init__(self, path: str, hello: object, hear: Callable[[bytes], None]) -> None:
        self._path, self._hello, self._hear = path, json.dumps(hello).encode(), hear
        self._unread, self._is_open = b"", False

    def connection_made(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        transport.write(
            f"GET {self._path} HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\nSec-WebSocket-Version: 13\r\n\r\n".encode()
        )

    def data_received(self, data: bytes) -> None:
        data = self._unread + data
        if not self._is_open and b"\r\n\r\n" in data:
            data, self._is_open = data.partition(b"\r\n\r\n")[2], True
            self._send(TEXT, self._hello)
        while self._is_open and len(data) >= 2:
            start, size = (4, int.from_bytes(data[2:4])) if data[1] == 126 else (2, data[1])
            if len(data) < start + size:
                break
            kind, payload, data = data[0], data[start : start + size], data[start + size :]
            if kind == PING:
                self._send(PONG, payload)
            elif kind == TEXT:
                self._hear(payload)
        self._unread = data

    def _send(self, kind: int, payload: bytes) -> None:
        """Short, and masked with zeros."""
        self._transport.write(bytes([kind, 0x80 | len(payload), 0, 0, 0, 0]) + payload)


class Phone:
    """One connection for its requests, and one socket."""

    def __init__(self, port: int, address: str, on_view: Callable[[], None]) -> None:
        self.token, self.view, self.seq = "", b"", -1
        self._port, self._address, self._on_view = port, address, on_view

    async def dial(self) -> None:
        _, self._requests = await asyncio.get_running_loop().create_connection(
            Requests, "127.0.0.1", self._port
        )

    async def post(self, path: str, body: object) -> bytes:
        if self._requests.transport.is_closing():
            await self.dial()
        # One address may not open so many rooms.
        sent, forwarded = json.dumps(body), "" if self.token else f"X-Forwarded-For: {self._address}\r\n"
        request = (
            f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n{forwarded}"
            f"Authorization: Bearer {self.token or '-'}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(sent)}\r\n\r\n{sent}".encode()
        )
        try:
            return await self._requests.send(request)
        except ConnectionResetError:
            # As a browser does, when the server closed an idle connection at that very moment.
            await self.dial()
            return await self._requests.send(request)

    async def follow(self, path: str) -> None:
        socket = Socket(f"{path}/live", {"token": self.token} if self.token else {"seq": 0}, self._hear)
        await asyncio.get_running_loop().create_connection(lambda: socket, "127.0.0.1", self._port)

    def _hear(self, view: bytes) -> None:
        self.view, self.seq = view, int(SEQ.match(view, view.index(b'"seq":'))[1])
        self._on_view()
