"""A move, in the one form that records, requests and bots all use."""

from collections.abc import Mapping
from functools import cache, lru_cache, partial
from operator import is_
from typing import Annotated, Any

from pydantic import Field, StrictInt, ValidationError

from .dice import Face
from .errors import MalformedMove, quoted
from .model import Few, Model, explain_first
from .names import Name
from .points import Points

Entropy = Annotated[str, Field(max_length=256)]


def _optional() -> Any:
    return Field(default=None, exclude_if=partial(is_, None))


class Move(Model):
    """`by` does `do`. Each game says which of the other fields a move needs."""

    by: Name
    do: str
    dice: Few[Face] | None = _optional()
    at: Few[Annotated[StrictInt, Field(ge=0)]] | None = _optional()
    face: Face | None = _optional()
    count: Annotated[StrictInt, Field(ge=1, le=1000)] | None = _optional()
    combo: str | None = _optional()
    points: Points | None = _optional()
    lost: Points | None = _optional()
    entropy: Few[Entropy] | None = _optional()
    """On a throw: what devices had sent since the throw before."""

    @classmethod
    def read(cls, move: object) -> "Move":
        """Takes a move as it is, or from its JSON form."""
        if isinstance(move, Move):
            return move
        try:
            if not isinstance(move, Mapping):
                return Move.model_validate(move)
            is_hidden = move.get("dice", ()) is None and move.get("do") == "roll"
            return (HiddenRoll if is_hidden else Move).model_validate(dict(move))
        except ValidationError as error:
            raise MalformedMove(explain_first(error, cls, "A move")) from None

    def with_dice(self, dice: tuple[int, ...]) -> "Move":
        """This throw, with its outcome."""
        return self.read({**self._given(), "dice": dice})

    def check_fields(self, needs: tuple[str, ...], may_have: tuple[str, ...]) -> None:
        values = vars(self)
        for field in needs:
            if values[field] is None:
                raise MalformedMove(f"The move {quoted(self.do)} needs {quoted(field)}.")
        for field in _other_fields(needs + may_have):
            if values[field] is not None:
                raise MalformedMove(f"The move {quoted(self.do)} takes no {quoted(field)}.")

    def _given(self) -> dict[str, Any]:
        return {field: value for field, value in vars(self).items() if value is not None}

    def __repr__(self) -> str:
        return f"Move({', '.join(f'{field}={value!r}' for field, value in self._given().items())})"


class HiddenRoll(Move):
    """A roll whose dice the reader may not see. It is written with `"dice": null`."""

    dice: None = None


@lru_cache(maxsize=512)
def offered(by: str, do: str, dice: tuple[int, ...] | None = None) -> Move:
    """A move that a game offers, so nothing is checked. Views offer the same few again and again."""
    return _plain(do).but(by=by, dice=dice)


@cache
def _other_fields(taken: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(field for field in Move.model_fields if field not in ("by", "do", "entropy", *taken))


@cache
def _plain(do: str) -> Move:
    return Move.model_construct(by="", do=do, dice=None)
