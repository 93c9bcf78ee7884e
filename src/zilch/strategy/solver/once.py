"""`functools.cached_property` without its lock, which in Python 3.11 would make all solves wait for one."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from functools import cached_property as once
else:

    class once:  # noqa: N801
        def __init__(self, function: Callable[[Any], Any]) -> None:
            self._function, self.__doc__ = function, function.__doc__

        def __get__(self, owner: Any, _kind: type | None = None) -> Any:
            if owner is None:
                return self
            return vars(owner).setdefault(self._function.__name__, self._function(owner))


__all__ = ["once"]
