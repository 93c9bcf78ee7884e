"""A position as a bot usually needs it: the turn's start, the stake and the dice. The rest comes on demand.

A sketch knows all that bears on the game. What only tells its story, such as the news or the die to blame,
comes from the engine, which then catches up with the moves.
"""

from functools import partial

from zilch.core.dice import Dice
from zilch.core.lazy import proxy
from zilch.core.moves import Move, offered
from zilch.core.records import Record
from zilch.games.zilch.game import Zilch
from zilch.games.zilch.play.state import Roll, State
from zilch.games.zilch.play.turn import least_bank
from zilch.games.zilch.rules.banking import must_roll_on
from zilch.games.zilch.rules.scoring import Keep
from zilch.games.zilch.views.choices import Choice, ChoiceFields
from zilch.games.zilch.views.fields import ViewFields
from zilch.games.zilch.views.view import ZilchView

_AS_AT_THE_START = frozenset(
    (
        *("game", "title", "rules", "words", "house", "throw_kinds", "over", "winners", "placings"),
        *("scores", "sides", "round", "phase", "last_turn_of_game", "next_up"),
    )
)
_OF_THE_SKETCH = frozenset(("stake", "legal", "terms", "kept", "open_set", "keep_rule"))


class Log:
    """A game's moves, which the engine plays only when a position is asked for."""

    def __init__(self, start: Zilch) -> None:
        self.moves: list[tuple[Move, Dice]] = []
        """Each with the dice that it threw."""
        self._positions = [start]

    def position(self, moves: int) -> Zilch:
        positions = self._positions
        for move, dice in self.moves[len(positions) - 1 : moves]:
            positions.append(positions[-1].apply_throw(move, dice) if dice else positions[-1].apply(move))
        return positions[moves]

    def record(self) -> Record:
        moves = [move.with_dice(dice) if dice else move for move, dice in self.moves]
        return self._positions[0].record(moves)


class Start:
    """What holds for a whole turn."""

    def __init__(self, state: State, log: Log) -> None:
        self.state, self.log, self.player = state, log, state.player
        self.rules, self.dice = state.rules, state.scoring.dice
        self.is_last = bool(state.final_order) or state.last_round_called
        self.is_single_roll, self.least_bank = state.is_single_roll, least_bank(state)


class Sketch:
    """A point in a turn, under rules with no house rule."""

    def __init__(
        self,
        start: Start,
        dice: int,
        stake: int = 0,
        keeps_made: tuple[Keep, ...] = (),
        open_set: Dice = (),
        rolled: Dice = (),
        keeps: tuple[Keep, ...] = (),
    ) -> None:
        """`rolled` and `keeps` are of a roll that waits for a keep."""
        self.start, self.dice, self.stake = start, dice, stake
        self.keeps_made, self.open_set = keeps_made, open_set
        self.rolled, self.keeps = rolled, keeps
        self.may_roll = not (keeps or (keeps_made and start.is_single_roll))
        self.may_plainly_bank = (
            stake >= start.least_bank
            and bool(keeps_made)
            and not keeps
            and not must_roll_on(start.rules, keeps_made[-1], hot_dice=dice == start.dice)
        )
        """Where this says no, the engine has the reason, or an exception to the rule."""
        self._moves = len(start.log.moves)
        self._state: State | None = None
        self._weighed: dict[Keep | None, ChoiceFields] = {}

    @property
    def state(self) -> State:
        if self._state is None:
            self._state = state = self.start.state.copy()
            turn, hand = state.turn, state.full_hand
            turn.hand, turn.stake, turn.open_set = hand[: self.dice], self.stake, self.open_set
            turn.kept, turn.must_keep = self.keeps_made, bool(self.keeps)
            turn.rolls = len(turn.kept) + turn.must_keep
            turn.has_hot_dice = bool(turn.kept) and turn.hand == hand and not turn.must_keep
            state.roll = Roll(self.rolled, turn.hand, self._moves, self.keeps) if self.keeps else None
        return self._state

    def view(self) -> ZilchView:
        return proxy(ZilchView, self._field, {"turn": self.start.player})

    def _field(self, name: str) -> object:
        if name == "choices":
            return self._keeps() if self.keeps else (self._way_on(),)
        start = self.start
        if name in _AS_AT_THE_START:
            return getattr(ViewFields(start.state, (start.player,)), name)
        if name in _OF_THE_SKETCH:
            return getattr(ViewFields(self.state, (start.player,)), name)
        return getattr(start.log.position(self._moves).view((start.player,)), name)

    def _keeps(self) -> tuple[Choice, ...]:
        choices, player, field = [], self.start.player, self._field_of_choice
        for keep in self.keeps:
            choices.append(proxy(Choice, partial(field, keep), {"keep": offered(player, "keep", keep.dice)}))
        return tuple(choices)

    def _way_on(self) -> Choice:
        known: dict[str, object] = {"keep": None, "stake": self.stake}
        if self.may_roll:
            known["cannot_roll"] = None
        if self.may_plainly_bank:
            known["cannot_bank"] = None
        if not self.start.is_last:
            known["short_by"] = None
        return proxy(Choice, partial(self._field_of_choice, None), known)

    def _field_of_choice(self, keep: Keep | None, name: str) -> object:
        if keep not in self._weighed:
            self._weighed[keep] = ChoiceFields(self.state, keep)
        return getattr(self._weighed[keep], name)
