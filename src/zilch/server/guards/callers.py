"""Who is asking: a device by its token, the owner by the key, a watcher by a room's code, and from where."""

import hmac
from contextlib import suppress
from ipaddress import IPv6Address

from fastapi.requests import HTTPConnection
from fastapi.security.utils import get_authorization_scheme_param

from zilch.tables.state.seats import Caller
from zilch.tables.tokens import device_of, read_code

SCHEMES = {
    "HTTPBearer": {"type": "http", "scheme": "bearer", "description": "A device's token."},
    "APIKeyHeader": {
        "type": "apiKey",
        "in": "header",
        "name": "X-Zilch-Key",
        "description": "The owner's key.",
    },
    "RoomCode": {"type": "apiKey", "in": "header", "name": "X-Zilch-Code", "description": "To watch."},
}
"""For OpenAPI. As three of FastAPI's dependencies they would cost as much as playing the move."""


def credentials_of(connection: HTTPConnection) -> tuple[str | None, str | None, str | None]:
    """The token, the key and the code."""
    header = connection.headers.get
    scheme, token = get_authorization_scheme_param(header("Authorization"))
    return token if scheme.lower() == "bearer" else None, header("X-Zilch-Key"), header("X-Zilch-Code")


def identify(
    connection: HTTPConnection, owners_key: str, token: str | None, key: str | None, code: str | None
) -> Caller:
    is_owner = key is not None and hmac.compare_digest(device_of(key), device_of(owners_key))
    device = device_of(token) if token else None
    return Caller(device, is_owner, code and read_code(code), address_of(connection))


def address_of(connection: HTTPConnection) -> str:
    """The address that rates count by. One home has a whole /64 of IPv6 addresses."""
    host = connection.client.host if connection.client else ""
    with suppress(ValueError):
        if ":" in host and not (address := IPv6Address(host)).ipv4_mapped:
            return address.packed[:8].hex()
    return host
