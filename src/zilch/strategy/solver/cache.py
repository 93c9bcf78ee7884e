"""Solved duels on disk, by their rules. One that is damaged or outdated is as good as missing."""

import hashlib
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from itertools import accumulate
from math import prod
from pathlib import Path

import numpy as np

from zilch.core.errors import StorageError
from zilch.core.home import cache_folder

from .compiler import code_folder
from .menus import Singles

_KEPT, _KEPT_BYTES = 100, 1e9
_CHECK_BYTES = 32


def read(key: str, shapes: Sequence[tuple[int, ...]]) -> list[Singles] | None:
    with suppress(OSError, StorageError):
        file = _file(key)
        if file.stat().st_size == _CHECK_BYTES + 4 * sum(map(prod, shapes)):
            with file.open("rb") as stored:
                check = stored.read(_CHECK_BYTES)
                tables = [np.fromfile(stored, np.float32, prod(shape)).reshape(shape) for shape in shapes]
            if check == _check(key, tables):
                return tables
    return None


def write(key: str, tables: Sequence[Singles]) -> None:
    """Does nothing if it cannot, since a solution can be made again."""
    with suppress(OSError, StorageError):
        file = _file(key)
        file.parent.mkdir(exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=file.parent, suffix=file.suffix, delete=False) as draft:
            draft.writelines([_check(key, tables), *(table.ravel().data for table in tables)])
        Path(draft.name).replace(file)
        newest = sorted(file.parent.glob("*.duel"), key=lambda one: -one.stat().st_mtime)
        sizes = list(accumulate(one.stat().st_size for one in newest))
        for count, (old, size) in enumerate(zip(newest, sizes, strict=True)):
            if count >= _KEPT or size > _KEPT_BYTES:
                old.unlink()


def _file(key: str) -> Path:
    return cache_folder() / f"{hashlib.sha256(key.encode()).hexdigest()[:24]}.duel"


def _check(key: str, tables: Sequence[Singles]) -> bytes:
    """Covers the solver's own source, so that a table from another version is not trusted."""
    check = hashlib.sha256(f"{code_folder().name} {key}".encode())
    for table in tables:
        check.update(table.ravel().data)
    return check.digest()
