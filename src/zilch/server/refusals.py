"""Every refusal as `{"detail": "a sentence"}`."""

import logging
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from zilch.api.refusals import body_of, malformed, status_of
from zilch.core.errors import DiskFull, StorageError, Unconfirmed, ZilchError
from zilch.core.model import Shown
from zilch.tables.errors import NoToken

from .guards.headers import HEADERS

_log = logging.getLogger(__name__)
_NO_DATABASE = "The server cannot use its database just now, so nothing was changed. Try again in a moment."
_STORAGE_TROUBLES = {
    DiskFull: "The server's disk is full, so nothing was changed. The game goes on once there is room.",
    Unconfirmed: "The server could not make sure that this was saved. Look at the game before you try again.",
}


class Refusal(Shown):
    detail: str


REFUSALS: dict[int | str, dict[str, Any]] = {"4XX": {"model": Refusal}}


def add_refusals(app: FastAPI) -> None:
    @app.exception_handler(ZilchError)
    async def refuse(_request: Request, error: ZilchError) -> JSONResponse:
        headers = {"WWW-Authenticate": "Bearer"} if isinstance(error, NoToken) else None
        return JSONResponse(body_of(error), status_of(error), headers)

    @app.exception_handler(StorageError)
    async def report_storage(_request: Request, error: StorageError) -> JSONResponse:
        _log.error("%s", error)
        return JSONResponse({"detail": _STORAGE_TROUBLES.get(type(error), _NO_DATABASE)}, 503)

    @app.exception_handler(Exception)
    async def report_fault(_request: Request, _error: Exception) -> JSONResponse:
        # This answer is made outside the middleware that adds the headers.
        return JSONResponse({"detail": "Something went wrong in the server."}, 500, HEADERS)

    @app.exception_handler(RequestValidationError)
    async def refuse_malformed(_request: Request, error: RequestValidationError) -> JSONResponse:
        return JSONResponse(body_of(malformed(error.errors()[0])), 422)
