"""Running the application on a socket that is already listening."""

import socket
from collections.abc import Callable, Sequence

import uvicorn
from fastapi import FastAPI

from .refusals import LARGEST_REQUEST
from .sockets import QuickSockets, TidyHttp

LOOPBACK = ("127.0.0.1", "::1")


class Server(uvicorn.Server):
    def __init__(
        self, app: FastAPI, when_ready: Callable[[], None], proxies: Sequence[str] = LOOPBACK
    ) -> None:
        """Only `proxies` are believed about a request's real address."""
        config = uvicorn.Config(
            app,
            log_config=None,
            log_level="warning",
            access_log=False,
            server_header=False,
            forwarded_allow_ips=list(proxies),
            http=TidyHttp,
            ws=QuickSockets,
            ws_max_size=LARGEST_REQUEST,
            ws_ping_interval=12,
            ws_ping_timeout=8,
            # Compression would take a third of a megabyte for each socket.
            ws_per_message_deflate=False,
            timeout_keep_alive=75,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)
        self._when_ready = when_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._when_ready()
