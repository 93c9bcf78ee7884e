"""A position of Zilch. A move works on a copy, so a position that anybody else holds never changes.

Only a `State` and its `Turn` are copied. All that they hold is shared, and is replaced rather than changed.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from zilch.core.dice import Dice

from ..rules.banking import room_left
from ..rules.keys import MOST_DICE, PlainRules
from ..rules.scoring import Keep, Scoring
from ..rules.words import Words, words_of
from .house_rule import HouseRule
from .reputation import Reputation, Star

_NEWS_KEPT = 12
_HAND = tuple(range(MOST_DICE))
_blank = object.__new__

Told = tuple[int, str, str | None, str | Dice | Keep]
"""A piece of news: its move, kind, player and text. A roll or a keep is worded only when it is read."""


class Side(NamedTuple):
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


class Roll(NamedTuple):
    """The dice that lie on the table."""

    dice: Dice
    hand: tuple[int, ...]
    """Which of the dice each one is."""
    move: int
    keeps: tuple[Keep, ...]
    """What may be kept of it; nothing for a zilch."""
    rethrown: int | None = None
    """The place of the one die that was thrown, if the others lay still."""
    star: Star | None = None
    winning: Dice = ()
    """The dice that won the game at once."""


@dataclass
class Turn:
    side: int
    hand: tuple[int, ...]
    """Which of the dice have not been kept."""
    number: int = 1
    stake: int = 0
    rolls: int = 0
    must_keep: bool = False
    kept: tuple[Keep, ...] = ()
    has_hot_dice: bool = False
    open_set: Dice = ()
    """The kept dice that a later roll can add to."""
    marks: Mapping[str, Any] = field(default_factory=dict)
    """What house rules remember for this turn, each under its own key."""


class EndedTurn(NamedTuple):
    turn: Turn
    player: str
    round: int
    how: Literal["bank", "zilch", "leave"]
    move: int
    """The number of the move that ended it."""
    banked: int = 0


class PlayerTotals(NamedTuple):
    """What one player's turns have come to."""

    turns: int = 0
    lost_turns: int = 0
    banked: int = 0
    best_turn: int = 0

    def counting(self, ended: EndedTurn) -> "PlayerTotals":
        lost, best = self.lost_turns + (ended.how == "zilch"), max(self.best_turn, ended.banked)
        return PlayerTotals(self.turns + 1, lost, self.banked + ended.banked, best)


@dataclass
class State:
    rules: PlainRules
    scoring: Scoring
    house_rules: tuple[HouseRule["State", Any], ...]
    sides: tuple[Side, ...]
    in_teams: bool
    turn: Turn
    round: int = 1
    roll: Roll | None = None
    """The newest roll. It stays when its turn has ended, to be looked at."""
    kept_at: tuple[int, ...] = ()
    """The places in it of the dice that were kept."""
    last_turn: EndedTurn | None = None
    final_order: tuple[int, ...] = ()
    """In the final round: the side that set it off, then the others as they play."""
    last_round_called: bool = False
    over: bool = False
    winners: tuple[str, ...] = ()
    marks: Mapping[str, Any] = field(default_factory=dict)
    """What house rules remember for the whole game, each under its own key."""
    reputation: Reputation = field(default_factory=Reputation)
    totals: Mapping[str, PlayerTotals] = field(default_factory=dict)
    """Of each player who has had a turn."""
    moves_played: int = 0
    news: tuple[Told, ...] = ()
    player: str = field(init=False)
    """The one on turn. It is read so often that it is stored."""

    def __post_init__(self) -> None:
        self.player = self.side.rotation[0]

    @property
    def words(self) -> Words:
        return words_of(self.rules.preset)

    @property
    def side(self) -> Side:
        """The side on turn."""
        return self.sides[self.turn.side]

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
    def full_hand(self) -> tuple[int, ...]:
        return _HAND[: self.scoring.dice]

    @property
    def room(self) -> int | None:
        """Under an exact finish, what the score and the stake lack of the target."""
        return room_left(self.rules, self.sides[self.turn.side].score, self.turn.stake)

    @property
    def just_ended(self) -> EndedTurn | None:
        """The turn that the newest move ended."""
        last = self.last_turn
        return last if last and last.move == self.moves_played else None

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
        own = self.side.players
        return tuple([player for player in self.playing if player not in own])

    def side_of(self, player: str) -> int:
        return next(index for index, side in enumerate(self.sides) if player in side.players)

    def copy(self, moves: int = 0) -> "State":
        """One that may be changed, this many moves on. `copy.copy` takes several times as long."""
        state, turn = _blank(State), _blank(Turn)
        turn.__dict__ = {**self.turn.__dict__}
        state.__dict__ = {**self.__dict__}
        state.turn = turn
        state.moves_played += moves
        return state

    def mark_turn(self, key: str, value: object = True) -> None:
        self.turn.marks = {**self.turn.marks, key: value}

    def mark_game(self, key: str, value: object) -> None:
        self.marks = {**self.marks, key: value}

    def set_side(self, index: int, side: Side) -> None:
        sides = list(self.sides)
        sides[index] = side
        self.sides = tuple(sides)

    def add_points(self, index: int, points: int) -> None:
        side = self.sides[index]
        self.set_side(index, side._replace(score=side.score + points))

    def transfer(self, points: int, *, source: int, to: int) -> None:
        self.add_points(source, -points)
        self.add_points(to, points)

    def tell(self, kind: str, by: str | None, what: str | Dice | Keep) -> None:
        """Adds to the news."""
        self.news = (*self.news[1 - _NEWS_KEPT :], (self.moves_played, kind, by, what))
