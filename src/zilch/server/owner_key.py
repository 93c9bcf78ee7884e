"""The owner's key, and a proof that a server has it which does not give it away."""

import hmac
import tempfile
from pathlib import Path

from zilch.core.errors import StorageError
from zilch.core.home import home
from zilch.tables.tokens import new_token


def owner_key() -> str:
    """The key, made on first use in a file that only this user can read."""
    file = home() / "owner.key"
    try:
        if not file.exists() or not file.read_text(errors="replace").strip():
            with tempfile.NamedTemporaryFile("w", dir=file.parent, delete=False) as draft:
                draft.write(new_token())
            Path(draft.name).replace(file)
        return file.read_text(errors="replace").strip()
    except OSError as error:
        raise StorageError(f"The owner's key {file} cannot be used: {error.strerror}.") from None


def proof(key: str, database: str, challenge: str) -> str:
    return hmac.new(key.encode(), f"{database}\n{challenge}".encode(errors="replace"), "sha256").hexdigest()
