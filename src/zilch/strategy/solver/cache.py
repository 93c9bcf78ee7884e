"""Solved duels on disk, by their rules. One that is damaged or outdated is as good as missing."""

import hashlib
import tempfile
from contextlib import suppress
from math import prod
from pathlib import Path

import numpy as np

from zilch.core.errors import StorageError
from zilch.core.home import cache_folder

from .compiler import code_folder
from .menus import Singles

_KEPT = 100
_CHECK_BYTES = 32


def read(key: str, shape: tuple[int, ...]) -> Singles | None:
    with suppress(OSError, StorageError):
        file = _file(key)
        if file.stat().st_size == _CHECK_BYTES + 4 * prod(shape):
            stored = file.read_bytes()
            if stored[:_CHECK_BYTES] == _check(key, stored[_CHECK_BYTES:]):
                return np.frombuffer(stored[_CHECK_BYTES:], "<f4").reshape(shape).astype(np.float32)
    return None


def write(key: str, wins: Singles) -> None:
    """Does nothing if it cannot, since a solution can be made again."""
    table = wins.astype("<f4").tobytes()
    with suppress(OSError, StorageError):
        file = _file(key)
        file.parent.mkdir(exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=file.parent, suffix=file.suffix, delete=False) as draft:
            draft.write(_check(key, table) + table)
        Path(draft.name).replace(file)
        for old in sorted(file.parent.glob("*.duel"), key=lambda one: one.stat().st_mtime)[:-_KEPT]:
            old.unlink()


def _file(key: str) -> Path:
    return cache_folder() / f"{hashlib.sha256(key.encode()).hexdigest()[:24]}.duel"


def _check(key: str, table: bytes) -> bytes:
    """Covers the solver's own source, so that a table from another version is not trusted."""
    return hashlib.sha256(f"{code_folder().name} {key}".encode() + table).digest()
