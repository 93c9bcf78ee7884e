"""A move, in the one form that records, requests and bots all use."""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import Field, StrictInt, ValidationError

from .dice import Face
from .errors import MalformedMove, quoted
from .model import Model, explain_first
from .names import Name
from .points import Points

Entropy = Annotated[str, Field(max_length=256)]


def _optional() -> Any:
    return Field(default=None, exclude_if=lambda value: value is None)


class Move(Model):
    """`by` does `do`. Each game says which of the other fields a move needs."""

    by: Name
    do: str
    dice: tuple[Face, ...] | None = _optional()
    at: tuple[Annotated[StrictInt, Field(ge=0)], ...] | None = _optional()
    face: Face | None = _optional()
    combo: str | None = _optional()
    points: Points | None = _optional()
    lost: Points | None = _optional()
    entropy: tuple[Entropy, ...] | None = _optional()
    """On a throw: what devices had sent since the throw before."""

    @classmethod
    def read(cls, move: object) -> Self:
        """Takes a move as it is, or from its JSON form."""
        try:
            return cls.model_validate(dict(move) if isinstance(move, Mapping) else move)
        except ValidationError as error:
            raise MalformedMove(explain_first(error, cls, "A move")) from None

    def with_dice(self, dice: tuple[int, ...]) -> Self:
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
