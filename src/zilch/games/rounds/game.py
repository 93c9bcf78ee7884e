"""The game protocol, for a short game's state and actions."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any, ClassVar, Self

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from zilch.core.actions import Action
from zilch.core.dice import count_dice
from zilch.core.errors import IllegalMove, quoted
from zilch.core.game import Game
from zilch.core.moves import Move
from zilch.core.placings import placings_of
from zilch.core.records import Record
from zilch.core.rules import RuleSet
from zilch.core.views import Card, Result, Sheet, View

from .actions import BARRED
from .sheet import sheet_of
from .state import R, RoundState


class RoundGame(RoundState[R], Game):
    """A short game derives from its own state and from this, and names its `actions`."""

    make_card: ClassVar[Callable[..., Card]]
    make_demonstration: ClassVar[Callable[[], tuple[Record, tuple[str, ...]]]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        # Unless a class has its own, `dataclass` gives it one that fails on a dict.
        cls.__hash__ = RoundGame.__hash__  # type: ignore[method-assign]

    def __hash__(self) -> int:
        return hash(tuple(_hashable(getattr(self, field.name)) for field in fields(self)))

    @abstractmethod
    def public_details(self) -> dict[str, Any]:
        """The game's own fields of the view that everybody sees alike."""

    def seat_details(self, seats: Collection[str]) -> dict[str, Any]:
        """The game's own fields of the view that differ by seat."""
        return {}

    @classmethod
    def action_of(cls, move: Move) -> Action[Any]:
        # The barred ones stay out of `actions`, so that they are not suggested for an unknown move.
        return BARRED.get(move.do) or super().action_of(move)

    @classmethod
    def card(cls, rules: RuleSet) -> Card:
        return cls.make_card(cls.rules_type.read(rules))

    @classmethod
    def demonstration(cls, preset: str = "classic") -> tuple[Record, tuple[str, ...]]:
        return cls.make_demonstration()

    @classmethod
    def sheet(cls, positions: Iterable[Self]) -> Sheet:
        return sheet_of(positions)

    @property
    def result(self) -> Result:
        turn, winners = next(iter(self.up), None), self.winners or ()
        placings = placings_of(self.merits, winners, self.left)
        return Result(over=self.over, turn=turn, scores=dict(self.scores), winners=winners, placings=placings)

    def legal_moves(self) -> list[Move]:
        return self._legal(self.playing)

    def apply(self, move: Move | Mapping[str, Any]) -> Self:
        move = Move.read(move)
        action: Action[Self] = self.action_of(move)
        if move.do in BARRED:
            raise IllegalMove(action.refusal(self, move))
        move.check_fields(action.needs, action.may_have)
        if reason := self._absence(move.by) or action.refusal(self, move):
            raise IllegalMove(reason)
        needed = action.dice_needed(self, move)
        if needed and move.dice is not None and len(move.dice) != needed:
            raise IllegalMove(f"This throw is of {count_dice(needed)}, not {len(move.dice)}.")
        throw = move if action.is_throw and move.dice is not None else None
        return action.play(replace(self, moves_played=self.moves_played + 1, last_throw=throw), move)

    def dice_needed(self, move: Move) -> int:
        action = self.actions.get(move.do)
        return action.dice_needed(self, move) if action else 0

    def can_undo(self, move: Move) -> bool:
        return self.action_of(move).undoable and not self.over

    def view(self, seats: Collection[str]) -> View:
        seats = [seats] if isinstance(seats, str) else seats
        shared: dict[str, Any] = {"rules": self.rules, "round": self.round, "left": self.left}
        return self.view_type(
            **dict(self.result),
            **shared,
            **self.public_details(),
            **self.seat_details(seats),
            title=self.title,
            moves_played=self.moves_played,
            legal=tuple(self._legal(seats)),
            news=self.news,
            throw_kinds=tuple(do for do, action in self.actions.items() if action.is_throw),
        )

    def seat_fields(self, seats: Collection[str]) -> dict[str, Any]:
        seats = [seats] if isinstance(seats, str) else seats
        return {**to_jsonable_python(self.seat_details(seats)), "legal": tuple(self._legal(seats))}

    def _absence(self, player: str) -> str | None:
        """Why the player can make no move of any kind."""
        if self.over:
            return "The game is over."
        if player in self.playing:
            return None
        return f"{quoted(player)} {'has left the game' if player in self.left else 'is not in this game'}."

    def _legal(self, seats: Collection[str]) -> list[Move]:
        moves = (
            move
            for player in self.playing
            if player in seats and not self.over
            for action in self.actions.values()
            if action.listed
            for move in action.offers(self, player)
            if action.refusal(self, move) is None
        )
        # Choices among dice come after the plain moves.
        return sorted(moves, key=lambda move: move.dice is not None)


def _hashable(value: object) -> object:
    if isinstance(value, BaseModel) or is_dataclass(value):
        value = vars(value)
    if isinstance(value, Mapping):
        return frozenset((key, _hashable(part)) for key, part in value.items())
    return tuple(map(_hashable, value)) if isinstance(value, tuple | list) else value
