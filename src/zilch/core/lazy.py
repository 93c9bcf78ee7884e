"""Models whose fields are worked out only when they are read."""

from collections.abc import Callable, KeysView
from functools import cache, partial
from typing import TYPE_CHECKING, Any, Self, TypeVar

from .model import Shown

_get, _blank = object.__getattribute__, object.__new__
_WHOLE = "the ordinary model"


class Lazy(Shown):
    """An ordinary model, which can also be made as a proxy.

    A proxy asks for each field on the first read. For anything else, such as a dump, a copy or a
    comparison, it stands in for the ordinary model that holds all of the fields.
    """

    __slots__ = ("_proxy",)

    @classmethod
    def reading(cls, source: object) -> Self:
        """A proxy for a source that never changes, and has an attribute for every field."""
        return proxy(cls, partial(getattr, source), {})

    @classmethod
    def fields_of(cls, source: object) -> dict[str, Any]:
        """Every field, from such a source."""
        return {field: getattr(source, field) for field in _field_names(cls)}

    # Seen by a type checker, this would make every misspelt field an Any.
    if not TYPE_CHECKING:

        def __getattribute__(self, name: str) -> Any:
            try:
                ask, known = _get_proxy(self)
            except AttributeError:
                return _get(self, name)
            if name in known:
                return known[name]
            model = type(self)
            if name in _field_names(model):
                value = known[name] = ask(name)
                return value
            if _WHOLE not in known:
                known[_WHOLE] = model(**{field: getattr(self, field) for field in _field_names(model)})
            return _get(known[_WHOLE], name)


Model = TypeVar("Model", bound=Lazy)

_get_proxy, _set_proxy = vars(Lazy)["_proxy"].__get__, vars(Lazy)["_proxy"].__set__


def proxy(model: type[Model], ask: Callable[[str], object], known: dict[str, Any]) -> Model:
    """It adds to the fields that are `known` whatever it has to `ask` for."""
    made = _blank(model)
    _set_proxy(made, (ask, known))
    return made


@cache
def _field_names(model: type[Lazy]) -> KeysView[str]:
    return model.model_fields.keys()
