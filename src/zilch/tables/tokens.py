"""Tokens, which name devices, and the short codes of rooms."""

import hashlib
import secrets

# No vowels, so no words; none of the letters that pass for one another (G and C, Q and O, V and U).
_CODE_LETTERS = "BCDFHJKMNPRSTWXZ"
_CODE_LENGTH = 5


def new_token() -> str:
    return secrets.token_urlsafe(32)


def device_of(token: str) -> str:
    """The hash that is stored in a token's place. A token is too random to need a slow one."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def secret_for(purpose: str, request_key: str | None) -> str:
    """A new secret, or with a key the one that the same request got before."""
    return new_token() if request_key is None else device_of(f"{purpose} {request_key}")


def new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))


def read_code(typed: str) -> str:
    return "".join(char for char in typed[:32].upper() if char.isascii() and char.isalnum())
