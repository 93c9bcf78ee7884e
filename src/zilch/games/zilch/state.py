"""A position of Zilch, as immutable values."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, Self

from zilch.core.dice import Dice
from zilch.core.values import replace
from zilch.core.views import Figures, News

from .reputation import Reputation, Star
from .scoring import ALL_DICE, Keep, Scoring
from .words import Words, words_of

if TYPE_CHECKING:
    from .house_rule import HouseRule
    from .rules import Rules

FULL_HAND = tuple(range(ALL_DICE))
_NEWS_KEPT = 12


@dataclass(frozen=True)
class Side:
    """Whoever has a score: a team, or a player who is in none."""

    name: str
    players: tuple[str, ...]
    rotation: tuple[str, ...]
    """The players who have not left, starting with the one who takes the side's next turn."""
    score: int = 0
    opened: bool = False
    zilches: int = 0
    """In a row."""

    @property
    def left(self) -> bool:
        return not self.rotation


@dataclass(frozen=True)
class Roll:
    """The dice that lie on the table."""

    dice: Dice
    hand: tuple[int, ...]
    """Which of the six dice each one is."""
    move: int
    keeps: tuple[Keep, ...]
    """What may be kept of it; nothing for a zilch."""
    kept_at: tuple[int, ...] = ()
    rethrown: int | None = None
    """The place of the one die that was thrown, if the others lay still."""
    star: Star | None = None


@dataclass(frozen=True)
class Turn:
    side: int
    number: int = 1
    stake: int = 0
    hand: tuple[int, ...] = FULL_HAND
    """Which of the six dice have not been kept."""
    rolls: int = 0
    must_keep: bool = False
    kept: tuple[Keep, ...] = ()
    marks: Mapping[str, Any] = field(default_factory=dict)
    """What house rules remember for this turn, each under its own key."""

    @property
    def has_hot_dice(self) -> bool:
        return bool(self.kept) and len(self.hand) == ALL_DICE and not self.must_keep


@dataclass(frozen=True)
class EndedTurn:
    turn: Turn
    player: str
    round: int
    how: Literal["bank", "zilch", "leave"]
    banked: int = 0


@dataclass(frozen=True)
class State:
    rules: "Rules"
    scoring: Scoring
    house_rules: tuple["HouseRule[Any]", ...]
    sides: tuple[Side, ...]
    in_teams: bool
    turn: Turn = field(default_factory=lambda: Turn(side=0))
    round: int = 1
    roll: Roll | None = None
    """The newest roll. It stays when its turn has ended, to be looked at."""
    last_turn: EndedTurn | None = None
    final_order: tuple[int, ...] = ()
    """In the final round: the side that set it off, then the others as they play."""
    last_round_called: bool = False
    winners: tuple[str, ...] | None = None
    """None until the game is over."""
    marks: Mapping[str, Any] = field(default_factory=dict)
    """What house rules remember for the whole game, each under its own key."""
    reputation: Reputation = field(default_factory=Reputation)
    figures: Mapping[str, Figures] = field(default_factory=dict)
    """Of each player who has had a turn."""
    moves_played: int = 0
    news: tuple[News, ...] = ()

    @property
    def over(self) -> bool:
        return self.winners is not None

    @property
    def words(self) -> Words:
        return words_of(self.rules.preset)

    @property
    def side(self) -> Side:
        """The side on turn."""
        return self.sides[self.turn.side]

    @property
    def player(self) -> str:
        """The player on turn."""
        return self.sides[self.turn.side].rotation[0]

    @property
    def playing(self) -> tuple[str, ...]:
        return tuple([player for side in self.sides for player in side.players if player in side.rotation])

    @property
    def sides_playing(self) -> list[int]:
        return [index for index, side in enumerate(self.sides) if not side.left]

    @property
    def round_is_complete(self) -> bool:
        """Whether no seat after the one on turn has still to play in this round."""
        return all(side.left for side in self.sides[self.turn.side + 1 :])

    @property
    def is_single_roll(self) -> bool:
        return bool(self.final_order) and self.rules.final_single_roll

    @property
    def turn_before(self) -> EndedTurn | None:
        """The last turn that ended, if it was banked by another side that is still playing."""
        last = self.last_turn
        if last is None or last.how != "bank" or last.turn.side == self.turn.side:
            return None
        return None if self.sides[last.turn.side].left else last

    @property
    def opponents(self) -> tuple[str, ...]:
        """The players of every side but the one on turn."""
        return tuple(player for player in self.playing if player not in self.side.players)

    def side_of(self, player: str) -> int:
        return next(index for index, side in enumerate(self.sides) if player in side.players)

    def with_turn(self, **changes: Any) -> Self:
        return replace(self, turn=replace(self.turn, **changes))

    def marking_turn(self, key: str, value: object = True) -> Self:
        return self.with_turn(marks={**self.turn.marks, key: value})

    def marking_game(self, key: str, value: object) -> Self:
        return replace(self, marks={**self.marks, key: value})

    def with_side(self, index: int, **changes: Any) -> Self:
        changed = replace(self.sides[index], **changes)
        return replace(self, sides=(*self.sides[:index], changed, *self.sides[index + 1 :]))

    def paying(self, index: int, points: int) -> Self:
        return self.with_side(index, score=self.sides[index].score + points)

    def moving(self, points: int, *, source: int, to: int) -> Self:
        return self.paying(source, -points).paying(to, points)

    def telling(self, kind: str, by: str | None, text: str) -> Self:
        news = News(move=self.moves_played, kind=kind, by=by, text=text)
        return replace(self, news=(*self.news[1 - _NEWS_KEPT :], news))
