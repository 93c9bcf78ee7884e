"""The protocol that every game follows. Tables, storage and the server know nothing else of a game."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from typing import Any, ClassVar, Self

from .actions import Action
from .errors import MalformedMove, unknown
from .moves import Move
from .records import Record
from .rules import RuleSet
from .timers import Timers
from .views import Card, Figures, Result, Sheet, View


class Game(ABC):
    """One position of a game. It never changes, and has no clock, no randomness and no I/O."""

    name: ClassVar[str]
    player_counts: ClassVar[range]
    rules_type: ClassVar[type[RuleSet]]
    view_type: ClassVar[type[View]]
    actions: ClassVar[Mapping[str, Action[Any]]]
    """Every kind of move, by its `do`."""
    takes_real_dice: ClassVar[bool] = False
    takes_teams: ClassVar[bool] = False
    takes_head_start: ClassVar[bool] = False
    is_simultaneous: ClassVar[bool] = False
    """Several players can be up at once, and each bot then keeps its own pace."""

    setup: Record
    """The game's record before its first move, with every rule spelt out."""

    @classmethod
    @abstractmethod
    def start(cls, setup: Record) -> Self: ...

    @abstractmethod
    def legal_moves(self) -> list[Move]:
        """What any seat may do now, throws without their dice. Actions that are not `listed` are left out."""

    @abstractmethod
    def apply(self, move: Move | Mapping[str, Any]) -> Self:
        """The position after this move. Raises MalformedMove or IllegalMove."""

    @property
    @abstractmethod
    def result(self) -> Result: ...

    @property
    @abstractmethod
    def title(self) -> str:
        """What the players call this game under these rules."""

    @property
    @abstractmethod
    def playing(self) -> tuple[str, ...]:
        """The players who have not left."""

    @abstractmethod
    def view(self, seats: Collection[str]) -> View:
        """What these players may see, with their legal moves."""

    @classmethod
    @abstractmethod
    def card(cls, rules: RuleSet) -> Card: ...

    @classmethod
    @abstractmethod
    def sheet(cls, positions: Iterable[Self]) -> Sheet:
        """The score sheet of a game, from all of its positions in order."""

    @classmethod
    @abstractmethod
    def demonstration(cls, preset: str = "classic") -> tuple[Record, tuple[str, ...]]:
        """A short record of this preset's game to learn from, with a caption for its start and each move."""

    @classmethod
    def action_of(cls, move: Move) -> Action[Any]:
        """The kind of this move. Raises MalformedMove if the game has none such."""
        try:
            return cls.actions[move.do]
        except KeyError:
            raise MalformedMove(unknown("move", move.do, cls.actions)) from None

    def public_fields(self) -> dict[str, Any]:
        """What a watcher sees, in its JSON form. Its values may be shared, so leave them as they are."""
        return self.view(()).model_dump(mode="json")

    def seat_fields(self, seats: Collection[str]) -> dict[str, Any]:
        """The fields that these players see otherwise, in JSON form, except that `legal` holds Moves."""
        view = self.view(seats)
        return {**view.model_dump(mode="json"), "legal": view.legal}

    def record(self, moves: Iterable[Move]) -> Record:
        """The record of a game that began as this one did and went on with these moves."""
        return self.setup.but(moves=tuple(map(Move.read, moves)))

    @property
    def up(self) -> tuple[str, ...]:
        """Whom the game is waiting for, the player on turn first."""
        turn = self.result.turn
        return () if turn is None else (turn,)

    def seen_move(self, number: int, move: Move, seats: Collection[str]) -> Move:
        """The past move with this number, less whatever is still secret from these players."""
        return move

    def dice_needed(self, move: Move) -> int:
        """How many dice must be thrown to complete this move; 0 if it is no throw."""
        return 0

    def can_undo(self, move: Move) -> bool:
        """Whether the move that led here may be taken back."""
        return False

    def figures(self) -> dict[str, Figures]:
        """For every player who took part."""
        return {player: Figures(side=player) for player in self.result.scores}

    def feats(self) -> dict[str, dict[str, int]]:
        """By kind and then by player, counts of what an evening gives awards for."""
        return {}

    def bears_on(self, earlier: Move, move: Move) -> bool:
        """Whether a player should have seen `earlier` before choosing `move`."""
        return True

    def may_miss(self, count: int) -> bool:
        """Whether a move can still be meant that was chosen this many moves ago, if none bears on it."""
        return True

    @property
    def host_plays_for_all(self) -> bool:
        """Whether a table's host may move in any player's name."""
        return False

    @cached_property
    def timers(self) -> Timers:
        return Timers()

    def seconds_to_take_in(self) -> float:
        """How long people need to follow what just happened, before a bot moves on."""
        return 1.0

    def __repr__(self) -> str:
        return f"<{self.title}: {self.view(()).in_brief()}>"

    def _repr_html_(self) -> str:
        return self.view(())._repr_html_()
