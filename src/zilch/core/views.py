"""What a game shows to the people and programs that play it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal, Self

from pydantic import Field, with_config

from .dice import Dice
from .drawing import Html, panel, table
from .model import Shown
from .moves import Move
from .names import listed


class Result(Shown):
    """Where a game stands. With teams, scores, winners and placings name teams."""

    over: bool
    turn: str | None
    scores: dict[str, int]
    winners: tuple[str, ...]
    placings: dict[str, int] = Field(default_factory=dict)
    """Each side's place, counted from 1 and best first. Empty until somebody has won."""

    def in_brief(self) -> str:
        scores = ", ".join(f"{name} {score:,}" for name, score in self.scores.items())
        return f"{scores}; {self.status()}"

    def status(self) -> str:
        if self.over:
            return f"{listed(self.winners)} won" if self.winners else "nobody won"
        return f"{self.turn} is up" if self.turn else "under way"

    def drawn_scores(self) -> Html:
        return table((), [(name, f"{score:,}") for name, score in self.scores.items()])

    def _repr_html_(self) -> str:
        return panel(self.status(), self.drawn_scores())


class News(Shown):
    """Something that happened, in words."""

    move: int
    """The move that caused it, counted from 1."""
    kind: str
    by: str | None
    text: str


class View(Result):
    """What some seats may see of a position. Each game adds its own fields."""

    title: str
    moves_played: int
    legal: tuple[Move, ...]
    news: tuple[News, ...]
    """The last few things that happened, oldest first."""
    throw_kinds: tuple[str, ...] = ()
    """The `do` of each of the game's throws."""
    can_join: bool = False
    """Whether a late player could join now."""

    def __getitem__(self, field: str) -> Any:
        """A field in its JSON form, so that a bot written for the HTTP view also runs in process."""
        return self.model_dump(mode="json", include={field})[field]

    def drawn_dice(self) -> Html:
        return Html()

    def _repr_html_(self) -> str:
        news = [one.text for one in self.news if one.move == self.moves_played]
        return panel(f"{self.title}: {self.status()}", self.drawn_scores(), self.drawn_dice(), notes=news)


class CardLine(Shown):
    dice: Dice
    label: str
    value: str


class Odds(Shown):
    dice: int
    chance: float


class ComboKey(Shown):
    label: str
    dice: Dice
    """Empty if different faces can make it."""
    points: int


class ComboKeys(Shown):
    """A group of the keys that add up a turn with real dice."""

    title: str
    keys: tuple[ComboKey, ...]
    common: bool = False
    """Most turns need no others."""


class Card(Shown):
    """The rules in force, for people."""

    title: str
    lines: tuple[CardLine, ...]
    notes: tuple[str, ...]
    odds_title: str = ""
    odds: tuple[Odds, ...] = ()
    minutes_each: float | None = None
    """About how long a game takes for each player at the table, if that follows from a target."""
    keypad: tuple[ComboKeys, ...] = ()


@with_config(json_schema_serialization_defaults_required=True)
@dataclass(frozen=True, slots=True, kw_only=True)
class SheetCell:
    """One side's round. It is no model, since a sheet can have a few hundred thousand."""

    turn: str
    """What the turn came to; empty if there was none in this round."""
    total: int
    points: int = 0
    transfer: int = 0
    """What the side won or lost beside its turn. With `points`, it leads from the total before to this."""
    note: str = ""
    """What one who changes this turn must know."""
    by: str | None = None
    move: int | None = None
    """The number of the move that ended the turn, if it is one that real dice let players change."""

    @property
    def is_blank(self) -> bool:
        return not (self.turn or self.transfer)


class Figures(Shown):
    """One player's part in a game, for the history."""

    side: str
    turns: int = 0
    lost_turns: int = 0
    banked: int = 0
    best_turn: int = 0


class Honour(Shown):
    title: str
    who: str
    text: str

    @classmethod
    def for_most(cls, title: str, counts: Mapping[str, int]) -> Iterator[Self]:
        """One for all who share the highest count, unless that is 0."""
        if most := max(counts.values(), default=0):
            who = [name for name, count in counts.items() if count == most]
            yield cls(title=title, who=listed(who), text=f"{most} {'each' if who[1:] else 'in all'}")


class Luck(Shown):
    who: str
    faces: tuple[int, ...]
    """How often they threw each."""
    text: str


class CorrectionNote(Shown):
    """A turn that was changed afterwards."""

    round: int
    name: str
    text: str


class Exit(Shown):
    """When a player's part in a knockout ended."""

    round: int
    how: Literal["out", "safe", "left"]


class Sheet(Shown):
    """The score sheet by round."""

    names: tuple[str, ...]
    """Whose scores these are, in seat order."""
    start: int = 0
    """Everybody's score before the first round."""
    head_start: dict[str, int] = Field(default_factory=dict)
    """What some had beyond that."""
    rounds: tuple[dict[str, SheetCell], ...]
    legend: str = ""
    """What the head starts and the transfers are, if there are any."""
    in_words: bool = False
    """A turn's words say more than its points, so a spreadsheet gives both."""
    exits: dict[str, Exit] | None = None
    """None in a game that is no knockout."""
    honours: tuple[Honour, ...]
    luck: tuple[Luck, ...]
    corrections: tuple[CorrectionNote, ...] = ()
    """Filled in by the table, oldest first."""
    played_at: float | None = None
    """Filled in by the table."""
