"""Models whose fields are worked out only when they are read."""

from collections.abc import KeysView
from functools import cache
from typing import TYPE_CHECKING, Any, Self

from .model import Shown

_get, _set = object.__getattribute__, object.__setattr__
_WHOLE = None


class Lazy(Shown):
    """An ordinary model, which `reading` can also make as a proxy.

    A proxy takes each field from its source on the first read. For anything else, such as a dump, a copy
    or a comparison, it stands in for the ordinary model that holds all of the source's fields.
    """

    __slots__ = ("_proxy",)

    @classmethod
    def reading(cls, source: object) -> Self:
        """A proxy for a source that never changes, and has an attribute for every field."""
        proxy = object.__new__(cls)
        _set(proxy, "_proxy", (source, _field_names(cls), {}))
        return proxy

    @classmethod
    def fields_of(cls, source: object) -> dict[str, Any]:
        """Every field, from such a source."""
        return {field: getattr(source, field) for field in _field_names(cls)}

    # Seen by a type checker, this would make every misspelt field an Any.
    if not TYPE_CHECKING:

        def __getattribute__(self, name: str) -> Any:
            try:
                source, fields, known = _get(self, "_proxy")
            except AttributeError:
                return _get(self, name)
            if name in known:
                return known[name]
            if name in fields:
                value = known[name] = getattr(source, name)
                return value
            if _WHOLE not in known:
                model = type(self)
                known[_WHOLE] = model(**model.fields_of(source))
            return _get(known[_WHOLE], name)


@cache
def _field_names(model: type[Lazy]) -> KeysView[str]:
    return model.model_fields.keys()
