"""Tokens name devices, and the owner's key names whoever runs the server."""

import hashlib
import secrets
import tempfile
from pathlib import Path

from zilch.core.home import StorageError, home


def new_token() -> str:
    return secrets.token_urlsafe(32)


def device_of(token: str) -> str:
    """Only this hash is stored. A token is too random to need a slow one."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def owner_key() -> str:
    """Made on first use, in a file that only this user can read."""
    file = home() / "owner.key"
    try:
        if not file.exists() or not file.read_text(errors="replace").strip():
            with tempfile.NamedTemporaryFile("w", dir=file.parent, delete=False) as draft:
                draft.write(new_token())
            Path(draft.name).replace(file)
        return file.read_text(errors="replace").strip()
    except OSError as error:
        raise StorageError(f"The owner's key {file} cannot be used: {error.strerror}.") from None
