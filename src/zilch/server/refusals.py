"""Every refusal as `{"detail": "a sentence"}`, and the limit on a request's size."""

import logging
from typing import Any

from fastapi import FastAPI, HTTPException, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from zilch.core.errors import ZilchError
from zilch.core.files import LARGEST_FILE
from zilch.core.home import DiskFull, StorageError
from zilch.core.model import Shown, explain
from zilch.strategy.coach.desk import Thinking
from zilch.tables.errors import NoSuchGame, NotAllowed, NoToken, Stale, Unsure

from .rates import TooFast

LARGEST_REQUEST = 64 * 1024

_log = logging.getLogger(__name__)
_DISK_FULL = "The server's disk is full, so nothing was changed. The game goes on once there is room."
_NO_DATABASE = "The server cannot use its database just now. The game is safe; try again in a moment."
_STATUS: dict[type[ZilchError], int] = {
    Thinking: 202,
    NoToken: 401,
    NotAllowed: 403,
    NoSuchGame: 404,
    Stale: 409,
    Unsure: 428,
    TooFast: 429,
}


class Refusal(Shown):
    detail: str


REFUSALS: dict[int | str, dict[str, Any]] = {"4XX": {"model": Refusal}}


def status_of(error: ZilchError) -> int:
    return _STATUS.get(type(error), 422)


def storage_refusal(error: StorageError) -> JSONResponse:
    _log.error("%s", error)
    return JSONResponse({"detail": _DISK_FULL if isinstance(error, DiskFull) else _NO_DATABASE}, 503)


def add_refusals(app: FastAPI) -> None:
    app.add_middleware(_SizeLimit)

    @app.exception_handler(ZilchError)
    async def refuse(_request: Request, error: ZilchError) -> JSONResponse:
        headers = {"WWW-Authenticate": "Bearer"} if isinstance(error, NoToken) else None
        more = {"dropped": error.dropped} if isinstance(error, Unsure) else {}
        return JSONResponse({"detail": str(error), **more}, status_of(error), headers)

    @app.exception_handler(StorageError)
    async def report_storage(_request: Request, error: StorageError) -> JSONResponse:
        return storage_refusal(error)

    @app.exception_handler(RequestValidationError)
    async def refuse_malformed(_request: Request, error: RequestValidationError) -> JSONResponse:
        problem = error.errors()[0]
        if problem["type"] == "json_invalid" or isinstance(problem.get("input"), bytes):
            detail = "The request is cut off, or is not sent as JSON."
        elif problem["type"] == "missing" and len(problem["loc"]) == 1:
            detail = "The request has no body."
        else:
            detail = explain({**problem, "loc": problem["loc"][1:]}, "The request")
        return JSONResponse({"detail": detail}, 422)


class _SizeLimit:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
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

        await self._app(scope, counted, send)
