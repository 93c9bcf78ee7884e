"""Zilch, behind the game protocol."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from zilch.core.dice import FACES, Dice
from zilch.core.errors import IllegalMove
from zilch.core.moves import Move
from zilch.core.questions import Answers, GameWithQuestions, Keys, Question
from zilch.core.real_dice import RealDiceGame, ScoredTurn
from zilch.core.records import Record
from zilch.core.risks import GameWithRisks, Outcome, Risk
from zilch.core.rules import RuleSet
from zilch.core.timers import Timers
from zilch.core.views import Card, Figures, Result, Sheet

from . import legality
from .play.ending import call_last_round_if_due
from .play.state import PlayerTotals, Side, State, Turn
from .play.table_moves import MOST_PLAYERS
from .play.turn import zilch_cost
from .playable import check_head_start
from .questions import ask_all
from .rule_set import Rules
from .rules.scoring import scoring_of
from .rules.totals import can_make
from .views import json_form
from .views.card import card_of
from .views.demonstration import demonstration_of
from .views.fields import ViewFields
from .views.risk import outcome_of, risk_of
from .views.sheet import sheet_of
from .views.view import ZilchView

_SECONDS_TO_TAKE_IN = {"roll": 1.5, "keep": 1.1, "bank": 1.6, "hot_dice": 0.7, "zilch": 1.2}
_SECONDS_FOR_OTHER_NEWS = 1.0
_MOST_BELIEVED_IN_ROUNDS = 10_000


@dataclass(frozen=True, repr=False)
class Zilch(RealDiceGame, GameWithQuestions, GameWithRisks):
    name = "zilch"
    player_counts = range(1, MOST_PLAYERS + 1)
    rules_type = Rules
    view_type = ZilchView
    actions = legality.ACTIONS
    takes_real_dice = True
    takes_teams = True
    takes_head_start = True

    setup: Record
    _state: State

    @classmethod
    def start(cls, setup: Record) -> Self:
        return cls(setup, first_state(setup))

    def legal_moves(self) -> list[Move]:
        return legality.legal_moves(self._state, self.playing)

    def apply(self, move: Move | Mapping[str, Any]) -> Self:
        move = Move.read(move)
        return type(self)(self.setup, legality.apply(self._state, self.action_of(move), move))

    def apply_throw(self, move: Move, dice: Dice) -> Self:
        """The same as `apply(move.with_dice(dice))`, for dice that are known to fit and need no new move."""
        return type(self)(self.setup, legality.apply_throw(self._state, move, dice))

    @cached_property
    def result(self) -> Result:
        fields = ViewFields(self._state, ())
        return Result(
            over=fields.over,
            turn=fields.turn,
            scores=fields.scores,
            winners=fields.winners,
            placings=fields.placings,
        )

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
        return ZilchView.reading(ViewFields(self._state, [seats] if isinstance(seats, str) else seats))

    def public_fields(self) -> dict[str, Any]:
        return json_form.public_fields(self._state, self.setup.rules)

    def seat_fields(self, seats: Collection[str]) -> dict[str, Any]:
        return json_form.seat_fields(self._state, seats)

    @classmethod
    def card(cls, rules: RuleSet) -> Card:
        return card_of(Rules.read(rules))

    @classmethod
    def sheet(cls, positions: Iterable[Self]) -> Sheet:
        return sheet_of(position._state for position in positions)

    @classmethod
    def demonstration(cls, preset: str = "classic") -> tuple[Record, tuple[str, ...]]:
        return demonstration_of(preset)

    @classmethod
    def ask(cls, answers: Answers) -> tuple[Sequence[Question], Keys]:
        return ask_all(answers)

    def dice_needed(self, move: Move) -> int:
        return self.action_of(move).dice_needed(self._state, move)

    def can_undo(self, move: Move) -> bool:
        return self.action_of(move).undoable and not self._state.over

    @cached_property
    def risk(self) -> Risk:
        return risk_of(self._state)

    def outcome_of(self, throw: Move) -> Outcome | None:
        return outcome_of(self._state, throw.dice or ()) if self.action_of(throw).who == "on turn" else None

    def doubt(self, move: Move) -> str | None:
        state = self._state
        if not (move.do in self.actions and self.actions[move.do].is_total) or legality.refusal(state, move):
            return None
        if move.points and not self._can_make(move.points):
            return f"No turn can make {move.points:,} under these rules."
        if (stake := move.points or move.lost or 0) > self._most_believed():
            if stake <= state.rules.target:
                return f"{stake:,} in one turn would be very rare."
            return f"{stake:,} in one turn is more than the whole game, which is to {state.rules.target:,}."
        if not (move.points or move.lost) and zilch_cost(state, 1) != zilch_cost(state, 0):
            return f"This {state.words.zilch} costs the stake that was lost, and none is given."
        return None

    def _most_believed(self) -> int:
        """The target, unless the most alike are worth more. A game of rounds may have a vast one."""
        scoring, rules = self._state.scoring, self._state.rules
        keeps = [keep for face in FACES for keep in scoring.keeps((face,) * scoring.dice)]
        target = min(rules.target, _MOST_BELIEVED_IN_ROUNDS) if rules.rounds else rules.target
        return max([target, *(keep.points for keep in keeps)])

    def _can_make(self, points: int) -> bool:
        state = self._state
        if state.rules.add_to_set or any(rule.changes_keeps for rule in state.house_rules):
            return points % state.scoring.step == 0
        may_bank_hot = state.rules.hot_dice == "may" or points == state.room
        return can_make(state.scoring, points, in_one_roll=state.is_single_roll, with_hot_dice=may_bank_hot)

    @property
    def turn_number(self) -> int:
        return self._state.turn.number

    @property
    def scored_turn(self) -> ScoredTurn | None:
        state, ended = self._state, self._state.just_ended
        if ended is None or ended.how == "leave":
            return None
        return ScoredTurn(ended.round, state.sides[ended.turn.side].name, ended.player, ended.banked)

    def outcome_text(self, points: int) -> str:
        return self._state.words.outcome(points)

    def check_replacement(self, move: Move) -> None:
        if not (move.do in self.actions and self.actions[move.do].is_total):
            raise IllegalMove('A turn can be changed only to a total, with "enter".')

    def figures(self) -> dict[str, Figures]:
        return {
            player: Figures(side=side.name, **self._state.totals.get(player, PlayerTotals())._asdict())
            for side in self._state.sides
            for player in side.players
        }

    def feats(self) -> dict[str, dict[str, int]]:
        return {
            kind: {player: getattr(totals, kind) for player, totals in self._state.totals.items()}
            for kind in PlayerTotals._fields
        }

    def bears_on(self, earlier: Move, move: Move) -> bool:
        # Of two opponents who pounce at once, the slower should hear the rule, not that the game moved on.
        action = self.action_of(earlier)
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
        kinds = [kind for move, kind, _, _ in state.news if move == state.moves_played]
        return sum(_SECONDS_TO_TAKE_IN.get(kind, _SECONDS_FOR_OTHER_NEWS) for kind in kinds) or 1.0

    def __hash__(self) -> int:
        state, roll = self._state, self._state.roll
        return hash((state.moves_played, state.sides, state.turn.stake, state.kept_at, roll and roll.dice))


def first_state(setup: Record) -> State:
    rules = Rules.read(setup.rules)
    teams = [(team.name, team.players) for team in setup.teams]
    seats = teams or [(player, (player,)) for player in setup.players]
    for side, points in setup.head_start.items():
        check_head_start(rules, side, points)
    sides = tuple(Side(name, players, players, setup.head_start.get(name, 0)) for name, players in seats)
    first = Turn(side=0, hand=tuple(range(rules.dice)))
    state = State(rules, scoring_of(rules), rules.house_rules, sides, bool(teams), first)
    call_last_round_if_due(state)
    return state
