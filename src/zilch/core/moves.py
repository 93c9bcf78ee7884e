"""A move, in the one form that records, requests and bots all use."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Annotated, Any

from pydantic import Field, StrictInt, ValidationError

from .dice import Face
from .errors import MalformedMove, quoted
from .model import Few, Model, explain_first
from .names import Name
from .points import Points

Entropy = Annotated[str, Field(max_length=256)]


def _optional() -> Any:
    return Field(default=None, exclude_if=lambda value: value is None)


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
            is_hidden = move.get("do") == "roll" and move.get("dice", ()) is None
            return (HiddenRoll if is_hidden else Move).model_validate(dict(move))
        except ValidationError as error:
            raise MalformedMove(explain_first(error, cls, "A move")) from None

    def with_dice(self, dice: tuple[int, ...]) -> "Move":
        """This throw, with its outcome."""
        return self.read({**self.__dict__, "dice": dice})

    def check_fields(self, needs: tuple[str, ...], may_have: tuple[str, ...]) -> None:
        for field, value in self.__dict__.items():
            if value is None and field in needs:
                raise MalformedMove(f"The move {quoted(self.do)} needs {quoted(field)}.")
            if value is not None and field not in ("by", "do", "entropy", *needs, *may_have):
                raise MalformedMove(f"The move {quoted(self.do)} takes no {quoted(field)}.")

    def __repr__(self) -> str:
        fields = (f"{field}={value!r}" for field, value in self.__dict__.items() if value is not None)
        return f"Move({', '.join(fields)})"


class HiddenRoll(Move):
    """A roll whose dice the reader may not see. It is written with `"dice": null`."""

    dice: None = None


@lru_cache(maxsize=1024)
def offered(by: str, do: str, dice: tuple[int, ...] | None = None) -> Move:
    """For a game's own use, so nothing is checked. One view tries the same few moves many times."""
    return _plain(do).but(by=by, dice=dice)


@cache
def _plain(do: str) -> Move:
    return Move.model_construct(by="", do=do, dice=None)
