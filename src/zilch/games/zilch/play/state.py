"""A position of Zilch, as named tuples, which are the quickest immutable values to copy."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple, TypedDict

from zilch.core.dice import Dice

from ..rules.banking import room_left
from ..rules.keys import PlainRules
from ..rules.scoring import Keep, Scoring
from ..rules.words import Words, words_of
from .house_rule import HouseRule
from .reputation import Reputation, Star

_NEWS_KEPT = 12
_EMPTY: Mapping[str, Any] = {}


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
    kept_at: tuple[int, ...] = ()
    rethrown: int | None = None
    """The place of the one die that was thrown, if the others lay still."""
    star: Star | None = None
    winning: Dice = ()
    """The dice that won the game at once."""


class Turn(NamedTuple):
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
    marks: Mapping[str, Any] = _EMPTY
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


class NewsFields(TypedDict):
    """A piece of news in its JSON form, since it is sent a dozen times and seldom read in process."""

    move: int
    kind: str
    by: str | None
    text: str


class State(NamedTuple):
    rules: PlainRules
    scoring: Scoring
    house_rules: tuple[HouseRule["State", Any], ...]
    sides: tuple[Side, ...]
    in_teams: bool
    turn: Turn
    round: int = 1
    roll: Roll | None = None
    """The newest roll. It stays when its turn has ended, to be looked at."""
    last_turn: EndedTurn | None = None
    final_order: tuple[int, ...] = ()
    """In the final round: the side that set it off, then the others as they play."""
    last_round_called: bool = False
    winners: tuple[str, ...] | None = None
    """None until the game is over."""
    marks: Mapping[str, Any] = _EMPTY
    """What house rules remember for the whole game, each under its own key."""
    reputation: Reputation = Reputation()
    totals: Mapping[str, PlayerTotals] = _EMPTY
    """Of each player who has had a turn."""
    moves_played: int = 0
    news: tuple[NewsFields, ...] = ()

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
    def full_hand(self) -> tuple[int, ...]:
        return tuple(range(self.scoring.dice))

    @property
    def room(self) -> int | None:
        """Under an exact finish, what the score and the stake lack of the target."""
        return room_left(self.rules, self.side.score, self.turn.stake)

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

    def with_turn(self, **changes: Any) -> "State":
        return self._replace(turn=self.turn._replace(**changes))

    def with_turn_mark(self, key: str, value: object = True) -> "State":
        return self.with_turn(marks={**self.turn.marks, key: value})

    def with_game_mark(self, key: str, value: object) -> "State":
        return self._replace(marks={**self.marks, key: value})

    def with_side(self, index: int, **changes: Any) -> "State":
        return self._replace(sides=self.sides_with(index, self.sides[index]._replace(**changes)))

    def sides_with(self, index: int, side: Side) -> tuple[Side, ...]:
        return (*self.sides[:index], side, *self.sides[index + 1 :])

    def with_points(self, index: int, points: int) -> "State":
        return self.with_side(index, score=self.sides[index].score + points)

    def with_transfer(self, points: int, *, source: int, to: int) -> "State":
        return self.with_points(source, -points).with_points(to, points)

    def with_news(self, kind: str, by: str | None, text: str) -> "State":
        return self._replace(news=self.news_and(kind, by, text))

    def news_and(self, kind: str, by: str | None, text: str) -> tuple[NewsFields, ...]:
        newest: NewsFields = {"move": self.moves_played, "kind": kind, "by": by, "text": text}
        return (*self.news[1 - _NEWS_KEPT :], newest)
