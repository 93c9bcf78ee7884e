"""Conversions that let one loop be quick both compiled and not. None of them changes a value."""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from .compiler import HAS_NUMBA, inlined


@inlined
def _as_it_is(array: Any) -> Any:
    return array


as_int: Callable[[Any], int] = np.int64 if HAS_NUMBA else int  # type: ignore[assignment]
"""A 64-bit int. Numba would compile a function once more for each literal or narrower argument."""

as_index: Callable[[Any], int] = np.uint64 if HAS_NUMBA else operator.index  # type: ignore[assignment]
"""Unsigned, so that compiled code does not check it for counting from the end."""

as_list: Callable[[Any], Any] = _as_it_is if HAS_NUMBA else np.ndarray.tolist  # type: ignore[assignment]
"""Python reads a list several times faster than an array. What is written to it may not reach the array."""
