"""Compiling with Numba, and keeping the machine code for the next run. Without Numba, code runs as it is."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])

HAS_NUMBA = find_spec("numba") is not None

_STRATEGY = Path(__file__).parent.parent


@cache
def code_folder() -> Path:
    """Beside the bytecode if possible. Numba sees no change in a function's callees, hence the hash."""
    from zilch.core.home import cache_folder

    folders = ("solver", "simulator", "../learn")
    sources = sorted(source for folder in folders for source in (_STRATEGY / folder).glob("*.py"))
    name = "compiled-" + hashlib.sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()[:16]
    return (_STRATEGY / "__pycache__" if os.access(_STRATEGY, os.W_OK) else cache_folder()) / name


def compiled(function: Function, **more_options: object) -> Function:
    """Runs without the GIL. It cannot allocate, which spares it all reference counting."""
    if not HAS_NUMBA:
        return function
    import numba

    config: Any = numba.config
    usual, config.CACHE_DIR = config.CACHE_DIR, str(code_folder())
    try:
        options = {
            "cache": True,
            "nogil": True,
            "_nrt": False,
            "no_cfunc_wrapper": True,
            "error_model": "numpy",
            **more_options,
        }
        dispatcher = cast("Any", numba.njit)(**options)(function)
    finally:
        config.CACHE_DIR = usual
    _forgive_damage(dispatcher._cache)
    return cast("Function", dispatcher)


def private(function: Function) -> Function:
    """For one that only compiled code calls. It compiles sooner, and nothing of it is kept by itself."""
    return compiled(function, no_cpython_wrapper=True, cache=False)


def inlined(function: Function) -> Function:
    """For one whose arguments would cost more to pass than its work does."""
    return compiled(function, forceinline=True)


def private_inlined(function: Function) -> Function:
    """Both at once. Letting Python pass big tuples takes longer to compile than most functions do."""
    return compiled(function, forceinline=True, no_cpython_wrapper=True, cache=False)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _forgive_damage(kept: Any) -> None:
    """Code that cannot be read is compiled again, and code that cannot be written is still used."""
    load, save = kept.load_overload, kept.save_overload

    def load_if_whole(*arguments: object) -> object:
        try:
            return load(*arguments)
        except Exception:
            with suppress(OSError):
                kept.flush()
            return None

    def save_if_possible(*arguments: object) -> None:
        with suppress(OSError):
            save(*arguments)

    kept.load_overload, kept.save_overload = load_if_whole, save_if_possible
