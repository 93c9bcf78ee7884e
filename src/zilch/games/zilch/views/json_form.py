"""A view in its JSON form, taken straight from its sources, since a server sends one after every move."""

from collections.abc import Collection, Sequence
from dataclasses import asdict
from functools import cache
from typing import Any

from pydantic_core import to_jsonable_python

from ..play.state import State
from .choices import Choice, choices_of
from .fields import ViewFields
from .house import HouseView, house_of
from .news import news_of
from .view import ZilchView

_AS_THEY_ARE = tuple(
    field for field in ZilchView.model_fields if field not in ("choices", "house", "news", "rules", "words")
)
_words = cache(asdict)


def public_fields(state: State, rules: dict[str, Any]) -> dict[str, Any]:
    """What a watcher sees. `rules` is the rule set in its JSON form."""
    source = ViewFields(state, ())
    fields = {field: getattr(source, field) for field in _AS_THEY_ARE}
    fields["choices"] = [Choice.fields_of(choice) for choice in choices_of(state)]
    return {
        **to_jsonable_python(fields),
        "house": _house(state, ()) if state.house_rules else [],
        "news": news_of(state),
        "rules": rules,
        "words": _words(state.words),
    }


def seat_fields(state: State, seats: Collection[str]) -> dict[str, Any]:
    """What these seats see otherwise, with `legal` as Moves."""
    source = ViewFields(state, seats)
    if state.house_rules and (players := source.players):
        return {"legal": source.legal, "house": _house(state, players)}
    return {"legal": source.legal}


def _house(state: State, players: Sequence[str]) -> Any:
    return to_jsonable_python([HouseView.fields_of(rule) for rule in house_of(state, players)])
