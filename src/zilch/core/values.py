"""Changed copies of frozen dataclasses, of which one move makes dozens."""

from typing import TYPE_CHECKING

__all__ = ["replace"]

if TYPE_CHECKING:
    from dataclasses import replace
else:
    _new, _set = object.__new__, object.__setattr__

    def replace(value, /, **changes):
        """As `dataclasses.replace`, but quicker. The class must have no slots or cached properties."""
        copy = _new(type(value))
        _set(copy, "__dict__", {**value.__dict__, **changes})
        return copy
