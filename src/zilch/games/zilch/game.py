"""Zilch, behind the game protocol."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from zilch.core.game import Game
from zilch.core.moves import Move
from zilch.core.records import Record
from zilch.core.rules import RuleSet
from zilch.core.timers import Timers
from zilch.core.views import Card, Figures, Result, Sheet

from . import referee
from .card import card_of
from .demonstration import CAPTIONS, demonstration_record
from .rules import Rules
from .scoring import scoring_of
from .sheet import sheet_of
from .state import Side, State
from .table_moves import MOST_PLAYERS
from .totals import can_make, moves_of_last_turn
from .view import ZilchView, own_view_of, result_of, view_of

_SECONDS_TO_TAKE_IN = {"roll": 1.5, "keep": 1.1, "bank": 1.6, "hot_dice": 0.7, "zilch": 1.2}
_SECONDS_FOR_OTHER_NEWS = 1.0


@dataclass(frozen=True, repr=False)
class Zilch(Game):
    name = "zilch"
    player_counts = range(1, MOST_PLAYERS + 1)
    rules_type = Rules
    view_type = ZilchView
    takes_real_dice = True
    takes_teams = True

    setup: Record
    _state: State

    @classmethod
    def start(cls, setup: Record) -> Self:
        rules = Rules.read(setup.rules)
        teams = [(team.name, team.players) for team in setup.teams]
        seats = teams or [(player, (player,)) for player in setup.players]
        sides = tuple(Side(name, players, players) for name, players in seats)
        return cls(setup, State(rules, scoring_of(rules), rules.house_rules, sides, in_teams=bool(teams)))

    def legal_moves(self) -> list[Move]:
        return referee.legal_moves(self._state, self.playing)

    def apply(self, move: Move | Mapping[str, Any]) -> Self:
        return type(self)(self.setup, referee.apply(self._state, Move.read(move)))

    @cached_property
    def result(self) -> Result:
        return result_of(self._state)

    @property
    def title(self) -> str:
        return self._state.words.title

    @cached_property
    def playing(self) -> tuple[str, ...]:
        return self._state.playing

    @property
    def up(self) -> tuple[str, ...]:
        return () if self._state.over else (self._state.player,)

    def view(self, seats: Collection[str]) -> ZilchView:
        return view_of(self._state, [seats] if isinstance(seats, str) else seats)

    def own_view(self, seats: Collection[str]) -> dict[str, Any]:
        return own_view_of(self._state, seats)

    @classmethod
    def card(cls, rules: RuleSet) -> Card:
        return card_of(Rules.read(rules))

    @classmethod
    def sheet(cls, positions: Iterable[Self]) -> Sheet:
        return sheet_of(position._state for position in positions)

    @classmethod
    def demonstration(cls) -> tuple[Record, tuple[str, ...]]:
        return demonstration_record(), CAPTIONS

    def dice_needed(self, move: Move) -> int:
        return referee.action_of(move).dice_needed(self._state)

    def can_undo(self, move: Move) -> bool:
        return referee.action_of(move).undoable and not self._state.over

    def query(self, move: Move) -> str | None:
        is_legal_total = move.do == "enter" and referee.refusal(self._state, move) is None
        if is_legal_total and move.points and not can_make(self._state, move.points):
            return f"No turn can make {move.points:,} under these rules."
        if is_legal_total and not (move.points or move.lost) and self.view(()).terms.zilch_costs_stakes:
            return f"This {self._state.words.zilch} costs the stake that was lost, and none is given."
        return None

    def replaced_by(self, to: Move, positions: Sequence[Self], moves: Sequence[Move]) -> tuple[int, ...]:
        return moves_of_last_turn(to, [position._state for position in positions], moves)

    def figures(self) -> dict[str, Figures]:
        sides, counted = self._state.sides, self._state.figures
        return {
            player: counted.get(player) or Figures(side=side.name)
            for side in sides
            for player in side.players
        }

    def bears_on(self, earlier: Move, move: Move) -> bool:
        # Of two opponents who pounce at once, the slower should hear the rule, not that the game moved on.
        action = referee.action_of(earlier)
        return not (action.aside or (action.who == "opponent" and earlier.do == move.do))

    @cached_property
    def timers(self) -> Timers:
        state = self._state
        timers = Timers(state.turn.number)
        for rule in () if state.over else state.house_rules:
            timers = rule.timers(state, timers)
        return timers

    def seconds_to_take_in(self) -> float:
        state = self._state
        kinds = [news.kind for news in state.news if news.move == state.moves_played]
        return sum(_SECONDS_TO_TAKE_IN.get(kind, _SECONDS_FOR_OTHER_NEWS) for kind in kinds) or 1.0

    def __repr__(self) -> str:
        return f"<{self.title} {self.result}>"
