"""Running the application on a socket that is already listening."""

import gc
import socket
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress

import uvicorn
from fastapi import FastAPI

from .guards.sizes import LARGEST_REQUEST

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
            ws="websockets-sansio",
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


def tune_process() -> None:
    """Sets up the whole interpreter for a process that does nothing but serve."""
    # A collection stops every table, so the young ones stay short and the full ones rare.
    gc.freeze()
    gc.set_threshold(20_000, 1, 500)
    # The event loop and the database's threads must get the interpreter back soon from a long replay.
    sys.setswitchinterval(0.001)
    allow_many_sockets()


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
