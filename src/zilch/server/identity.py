"""How `zilch` knows a running server for its own, without showing the owner's key to a stranger."""

import hmac
import http.client
import secrets

# On a busy computer, less would start a second server beside the first.
_SECONDS_TO_ANSWER = 8


def proof(key: str, database: str, challenge: str) -> str:
    return hmac.new(key.encode(), f"{database}\n{challenge}".encode(errors="replace"), "sha256").hexdigest()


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
