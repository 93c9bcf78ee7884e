"""Who is asking: a device by its token, the owner by the key, or both."""

import hmac
from typing import Annotated

from fastapi import Depends, FastAPI
from fastapi.requests import HTTPConnection
from fastapi.security import APIKeyHeader, HTTPAuthorizationCredentials, HTTPBearer

from zilch.tables.codes import read_code
from zilch.tables.seats import Caller
from zilch.tables.tables import Tables
from zilch.tables.tokens import device_of

_bearer = HTTPBearer(auto_error=False, description="A device's token.")
_code = APIKeyHeader(name="X-Zilch-Code", scheme_name="RoomCode", auto_error=False, description="To watch.")
_key = APIKeyHeader(name="X-Zilch-Key", auto_error=False, description="The owner's key.")


def identify(app: FastAPI, token: str | None, key: str | None, code: str | None) -> Caller:
    is_owner = key is not None and hmac.compare_digest(device_of(key), device_of(app.state.key))
    return Caller(device_of(token) if token else None, is_owner, code and read_code(code))


async def _tables(connection: HTTPConnection) -> Tables:
    tables: Tables = connection.app.state.tables
    return tables


async def _token(bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]) -> str | None:
    return bearer.credentials if bearer else None


TheTables = Annotated[Tables, Depends(_tables)]
Token = Annotated[str | None, Depends(_token)]


async def _caller(
    connection: HTTPConnection,
    token: Token,
    key: Annotated[str | None, Depends(_key)],
    code: Annotated[str | None, Depends(_code)],
) -> Caller:
    return identify(connection.app, token, key, code)


TheCaller = Annotated[Caller, Depends(_caller)]
