"""What the short games share: rounds, leavers, news, and a move checked before it is played."""

from abc import abstractmethod
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, Self, TypeVar

from zilch.core.dice import FACES, count_dice
from zilch.core.errors import IllegalMove, MalformedMove, quoted, unknown
from zilch.core.evenness import judge_faces
from zilch.core.game import Game
from zilch.core.moves import Move
from zilch.core.names import listed
from zilch.core.records import Record
from zilch.core.rules import RuleSet
from zilch.core.views import Honour, Luck, News, Result, Sheet, SheetCell, View

R = TypeVar("R", bound=RuleSet)

_NEWS_KEPT = 12


@dataclass(frozen=True)
class Kind:
    """One kind of move: its fields, and whether it can be taken back."""

    needs: tuple[str, ...] = ()
    may_have: tuple[str, ...] = ()
    undoable: bool = False


ROLL = Kind(needs=("dice",))


@dataclass(frozen=True)
class Row:
    """A finished round, for the score sheet."""

    notes: Mapping[str, str]
    scores: Mapping[str, int]


class RoundView(View):
    round: int
    left: tuple[str, ...]


@dataclass(frozen=True, kw_only=True, repr=False)
class RoundGame(Game, Generic[R]):
    """A subclass adds its own fields, and never changes a dict that it holds."""

    kinds: ClassVar[Mapping[str, Kind]]

    setup: Record
    rules: R
    scores: Mapping[str, int]
    round: int = 1
    left: tuple[str, ...] = ()
    winners: tuple[str, ...] | None = None
    moves_played: int = 0
    news: tuple[News, ...] = ()
    last_row: Row | None = None
    last_throw: Move | None = None
    """If the newest move was one."""

    @property
    @abstractmethod
    def awaited(self) -> tuple[str, ...]:
        """Who must move for the game to go on, the player on turn first."""

    @abstractmethod
    def offers(self, player: str) -> Iterable[Move]:
        """Moves that may be legal."""

    @abstractmethod
    def refusal(self, move: Move) -> str | None: ...

    @abstractmethod
    def play(self, move: Move) -> Self: ...

    @abstractmethod
    def without(self, leaver: str) -> Self:
        """Carries on. The leaver is already among those who have `left`, and two or more have not."""

    @abstractmethod
    def details(self, seats: Collection[str]) -> dict[str, Any]:
        """The view's own fields."""

    def honours(self) -> Iterator[Honour]:
        return iter(())

    @property
    def over(self) -> bool:
        return self.winners is not None

    @property
    def up(self) -> tuple[str, ...]:
        return () if self.over else self.awaited

    @property
    def playing(self) -> tuple[str, ...]:
        return tuple(name for name in self.setup.players if name not in self.left)

    @property
    def result(self) -> Result:
        turn = next(iter(self.up), None)
        return Result(over=self.over, turn=turn, scores=dict(self.scores), winners=self.winners or ())

    def legal_moves(self) -> list[Move]:
        return self._legal(self.playing)

    def apply(self, move: Move | Mapping[str, Any]) -> Self:
        move = Move.read(move)
        if move.do in ("join", "last_round"):
            raise IllegalMove(f"{self.title} is played to its end by those who began it.")
        kind = self._kind(move)
        move.check_fields(kind.needs, kind.may_have)
        if self.over:
            raise IllegalMove("The game is over.")
        if move.by not in self.playing:
            why = "has left the game" if move.by in self.left else "is not in this game"
            raise IllegalMove(f"{quoted(move.by)} {why}.")
        after = replace(self, moves_played=self.moves_played + 1, last_throw=None)
        if move.do == "leave":
            return after._leaving(move.by)
        if reason := self.refusal(move):
            raise IllegalMove(reason)
        if (needed := self.dice_needed(move)) and move.dice is not None:
            if len(move.dice) != needed:
                raise IllegalMove(f"This throw is of {count_dice(needed)}, not {len(move.dice)}.")
            after = replace(after, last_throw=move)
        return after.play(move)

    def can_undo(self, move: Move) -> bool:
        return self._kind(move).undoable and not self.over

    def view(self, seats: Collection[str]) -> View:
        seats = [seats] if isinstance(seats, str) else seats
        return self.view_type(
            **dict(self.result),
            **{"rules": self.rules, "round": self.round, "left": self.left, **self.details(seats)},
            title=self.title,
            moves_played=self.moves_played,
            legal=tuple(self._legal(name for name in self.playing if name in seats)),
            news=self.news,
        )

    @classmethod
    def sheet(cls, positions: Iterable[Self]) -> Sheet:
        rows: list[Row] = []
        thrown: defaultdict[str, Counter[int]] = defaultdict(Counter)
        for game in positions:
            if game.last_row and (not rows or game.last_row is not rows[-1]):
                rows.append(game.last_row)
            if game.last_throw:
                thrown[game.last_throw.by].update(game.last_throw.dice or ())
        if not rows or rows[-1].scores != game.scores:
            rows.append(Row({}, game.scores))
        # Counted faces could give away dice that are still hidden.
        faces = {name: tuple(seen[face] for face in FACES) for name, seen in thrown.items() if game.over}
        return Sheet(
            names=game.setup.players,
            start=game.first_score,
            rounds=tuple(_cells(rows, dict.fromkeys(game.scores, game.first_score))),
            honours=tuple(game.honours()),
            luck=tuple(Luck(who=name, faces=seen, text=judge_faces(seen)) for name, seen in faces.items()),
        )

    @property
    def first_score(self) -> int:
        return 0

    def telling(self, kind: str, by: str | None, text: str) -> Self:
        news = News(move=self.moves_played, kind=kind, by=by, text=text)
        return replace(self, news=(*self.news[1 - _NEWS_KEPT :], news))

    def just_told(self, *kinds: str) -> bool:
        return any(news.move == self.moves_played and news.kind in kinds for news in self.news)

    def adding(self, changes: Mapping[str, int]) -> Self:
        return replace(self, scores={name: old + changes.get(name, 0) for name, old in self.scores.items()})

    def noting(self, notes: Mapping[str, str]) -> Self:
        return replace(self, last_row=Row(notes, self.scores))

    def won_by(self, winners: Iterable[str]) -> Self:
        names = tuple(winners)
        text = f"{listed(names)} {'share the win' if len(names) > 1 else 'won'}!"
        return replace(self, winners=names).telling("win", None, text)

    def won_on_score(self) -> Self:
        best = max(self.scores[name] for name in self.playing)
        return self.won_by(name for name in self.playing if self.scores[name] == best)

    def clockwise(self, among: Collection[str], first: str, *, after: bool = False) -> tuple[str, ...]:
        """These players in seat order, beginning at this seat or the one after it."""
        players = self.setup.players
        place = players.index(first) + after
        return tuple(name for name in players[place:] + players[:place] if name in among)

    def out_of_turn(self, move: Move) -> str | None:
        return None if move.by in self.up else f"It is {self.up[0]}'s turn, not {move.by}'s."

    def _legal(self, players: Iterable[str]) -> list[Move]:
        offered = (move for player in players if not self.over for move in self.offers(player))
        return [move for move in offered if self.refusal(move) is None]

    def _kind(self, move: Move) -> Kind:
        kinds = {**self.kinds, "leave": Kind()}
        if move.do not in kinds:
            raise MalformedMove(unknown("move", move.do, kinds))
        return kinds[move.do]

    def _leaving(self, leaver: str) -> Self:
        game = replace(self, left=(*self.left, leaver)).telling("leave", leaver, f"{leaver} left the game.")
        return game.without(leaver) if len(game.playing) > 1 else game.won_by(game.playing)

    def __repr__(self) -> str:
        return f"<{self.title} {self.result}>"


def _cells(rows: Iterable[Row], before: Mapping[str, int]) -> Iterator[dict[str, SheetCell]]:
    for row in rows:
        yield {
            name: SheetCell(turn=row.notes.get(name, ""), total=score, points=score - before[name], by=name)
            for name, score in row.scores.items()
        }
        before = row.scores
