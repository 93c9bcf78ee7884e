"""Running the application on a socket that is already listening."""

import socket
from collections.abc import Callable

import uvicorn
from fastapi import FastAPI

from .refusals import LARGEST_REQUEST


class Server(uvicorn.Server):
    def __init__(self, app: FastAPI, when_ready: Callable[[], None]) -> None:
        config = uvicorn.Config(
            app,
            log_level="warning",
            access_log=False,
            ws_max_size=LARGEST_REQUEST,
            ws_ping_interval=5,
            ws_ping_timeout=8,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)
        self._when_ready = when_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._when_ready()
