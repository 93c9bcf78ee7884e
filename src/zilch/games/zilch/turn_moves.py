"""The moves of a turn: roll, keep and bank, or a whole turn entered as its total."""

from collections.abc import Iterable

from zilch.core.dice import places, spell
from zilch.core.moves import Move, offered
from zilch.core.values import replace

from . import turn
from .action import Action
from .scoring import Keep
from .state import Roll, State

_KEEP_FIRST = "Keep at least one scoring die first."


def why_no_roll(state: State) -> str | None:
    if state.turn.must_keep:
        return _KEEP_FIRST
    if state.is_single_roll and state.turn.rolls:
        return "A turn in the final round is one roll."
    return None


class RollDice(Action):
    do = "roll"
    needs = ("dice",)
    undoable = False

    def refusal(self, state: State, move: Move) -> str | None:
        return why_no_roll(state)

    def dice_needed(self, state: State) -> int:
        return len(state.turn.hand)

    def play(self, state: State, move: Move) -> State:
        dice = move.dice or ()
        state = state.with_turn(rolls=state.turn.rolls + 1)
        return turn.judge(state.telling("roll", move.by, f"{move.by} rolled {spell(dice)}."), dice)


class KeepDice(Action):
    do = "keep"
    needs = ("dice",)
    may_have = ("at",)

    def offers(self, state: State, player: str) -> Iterable[Move]:
        roll = turn.open_roll(state)
        return [offered(player, self.do, keep.dice) for keep in roll.keeps] if roll else []

    def refusal(self, state: State, move: Move) -> str | None:
        roll, dice = turn.open_roll(state), move.dice or ()
        if roll is None:
            return "There is no roll to keep from; roll first."
        if not dice:
            return "Keep at least one die."
        if places(roll.dice, dice) is None:
            return f"The roll is {spell(roll.dice)}, which does not hold {spell(dice[:7])}."
        if move.at is not None and places(roll.dice, dice, move.at) is None:
            return f'The places in "at" do not show {spell(dice)}.'
        if self._chosen(roll, move) is None:
            return f"Every kept die must score, and in {spell(dice)} not all do."
        return None

    def play(self, state: State, move: Move) -> State:
        keep = self._chosen(state.roll, move) if state.roll else None
        assert keep is not None
        return turn.set_aside(state, keep, move.at)

    @staticmethod
    def _chosen(roll: Roll, move: Move) -> Keep | None:
        dice = tuple(sorted(move.dice or ()))
        for keep in roll.keeps:
            if keep.dice == dice:
                return keep
        return None


class Bank(Action):
    do = "bank"

    def refusal(self, state: State, move: Move) -> str | None:
        if state.turn.must_keep:
            return _KEEP_FIRST
        if not state.turn.kept:
            return "There is nothing to bank yet; roll first."
        if state.rules.hot_dice == "must" and state.turn.has_hot_dice and not state.is_single_roll:
            return "Hot dice must be rolled again."
        return turn.shortfall(state, state.turn.stake)

    def play(self, state: State, move: Move) -> State:
        return turn.bank(state)


class Enter(Action):
    do = "enter"
    needs = ("points",)
    may_have = ("lost",)
    listed = False

    def refusal(self, state: State, move: Move) -> str | None:
        if state.turn.rolls:
            return "A total stands for a whole turn, and this one has begun."
        if move.points and move.lost:
            return f'"lost" goes only with a {state.words.zilch}, which is 0 points.'
        return turn.shortfall(state, move.points) if move.points else None

    def play(self, state: State, move: Move) -> State:
        state = replace(state, roll=None).with_turn(stake=move.points or move.lost or 0)
        return turn.bank(state) if move.points else turn.zilch(state)
