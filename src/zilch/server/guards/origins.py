"""Keeps other sites from driving the server through a visitor's browser."""

import re
import socket
from collections.abc import Collection
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

# Nobody can register a name under these, so no stranger can point one at this server.
_PRIVATE = re.compile(r".*\.(localhost|local|localdomain|lan|home|home\.arpa|internal|test|example|invalid)")


class SameSiteOnly:
    def __init__(self, app: ASGIApp, names: Collection[str] = ()) -> None:
        self._app = app
        self._names = {name.lower() for name in (socket.gethostname(), *names)}
        self._is_own = lru_cache(maxsize=16)(self._check_name)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = None if scope["type"] == "lifespan" else self._refusal(dict(reversed(scope["headers"])))
        if refusal is None:
            await self._app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": 4403})
        else:
            await JSONResponse({"detail": refusal}, 403)(scope, receive, send)

    def _refusal(self, headers: dict[bytes, bytes]) -> str | None:
        host, origin = headers.get(b"host", b"").lower(), headers.get(b"origin")
        if not self._is_own(host):
            return "Zilch does not answer to this name; use its address, or give it --public-url or --name."
        if origin is not None and origin.lower().partition(b"://")[2] != host:
            return "Another site cannot use this server."
        return None

    def _check_name(self, host: bytes) -> bool:
        """A public name that leads here may be a stranger's, whose pages would then count as this site's."""
        name = ""
        try:
            name = (urlsplit("//" + host.decode("latin-1")).hostname or "").rstrip(".")
            ip_address(name)
        except ValueError:
            return "." not in name or bool(_PRIVATE.fullmatch(name)) or name in self._names
        return True
