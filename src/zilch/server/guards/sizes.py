"""The limit on a request's size."""

from fastapi import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from zilch.core.files import LARGEST_FILE

LARGEST_REQUEST = 64 * 1024


class SizeLimit:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        received, is_import = 0, scope.get("path") == "/api/import"

        async def counted() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if is_import and received > LARGEST_FILE:
                raise HTTPException(413, f"A record can be {LARGEST_FILE // 10**6} MB at most.")
            if not is_import and received > LARGEST_REQUEST:
                raise HTTPException(413, f"A request can be {LARGEST_REQUEST // 1024} KB at most.")
            return message

        return await self._app(scope, counted, send)
