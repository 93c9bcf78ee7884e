"""Finding the server that `zilch` started last, and knowing it from a stranger on the same port."""

import hmac
import http.client
import json
import secrets
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Self

from zilch.core.home import home
from zilch.server.owner_key import proof

from .addresses import EVERY_INTERFACE, FIRST_PORT

# On a busy computer, less would start a second server beside the first.
_SECONDS_TO_ANSWER = 8


@dataclass(frozen=True)
class Remembered:
    """The port to try first, and where a server was last started."""

    port: int = FIRST_PORT
    last_host: str = EVERY_INTERFACE
    last_port: int | None = None

    @classmethod
    def load(cls) -> Self:
        with suppress(OSError, ValueError, TypeError):
            found = cls(**json.loads((home() / "server.json").read_bytes()))
            ports = (found.port, found.last_port or found.port)
            if isinstance(found.last_host, str) and all(
                type(port) is int and 0 < port < 2**16 for port in ports
            ):
                return found
        return cls()

    def save(self) -> None:
        with suppress(OSError):
            (home() / "server.json").write_text(json.dumps(asdict(self)))


def is_own_server(host: str, port: int, key: str, database: str) -> bool:
    challenge = secrets.token_hex(16)
    expected = proof(key, database, challenge).encode()
    connection = http.client.HTTPConnection(host, port, timeout=_SECONDS_TO_ANSWER)
    try:
        connection.request("GET", f"/api/identity?challenge={challenge}")
        return hmac.compare_digest(connection.getresponse().read(len(expected)), expected)
    except (OSError, http.client.HTTPException):
        return False
    finally:
        connection.close()
