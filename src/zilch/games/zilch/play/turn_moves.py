"""The moves of a turn: roll, keep and bank, or a whole turn entered as its total."""

from collections.abc import Iterable

from zilch.core.dice import Dice, places, spell
from zilch.core.moves import Move, offered

from ..rules.banking import must_roll_on
from ..rules.scoring import Keep
from . import turn
from .action import Throw, ZilchAction
from .state import Roll, State

_KEEP_FIRST = "Keep at least one scoring die first."
_ROLL_ON = {
    "hot_dice": "Hot dice must be rolled again.",
    "confirm": "A combo must be confirmed: roll on.",
}


def why_no_roll(state: State) -> str | None:
    if state.turn.must_keep:
        return _KEEP_FIRST
    if state.is_single_roll and state.turn.rolls:
        return "A turn in the final round is one roll."
    return None


def keep_rule(state: State, *, in_full: bool = False) -> str:
    """What a keep must be like. Unless `in_full`, it fits on a phone's button."""
    rule = "Keep as many dice as can score" if state.rules.keep_all else "Every kept die must score"
    roll = turn.open_roll(state)
    if roll and len(roll.keeps) < len(turn.scoring_keeps(state, roll.dice)):
        if in_full:
            return f"{rule}, and no keep may pass {state.rules.target:,}: there is room for {state.room:,}."
        return f"{rule}, for {state.room:,} at most."
    return f"{rule}."


class RollDice(Throw):
    do = step = "roll"
    needs = ("dice",)

    def refusal(self, state: State, move: Move) -> str | None:
        return why_no_roll(state)

    def dice_needed(self, state: State, move: Move) -> int:
        return len(state.turn.hand)

    def land(self, state: State, move: Move, dice: Dice) -> None:
        state.turn.rolls += 1
        state.tell("roll", move.by, dice)
        turn.judge(state, dice)


class KeepDice(ZilchAction):
    do = step = "keep"
    needs = ("dice",)
    may_have = ("at",)
    is_weighed = True
    part_of_turn = True

    def offers(self, state: State, player: str) -> Iterable[Move]:
        roll = turn.open_roll(state)
        return [offered(player, self.do, keep.dice) for keep in roll.keeps] if roll else []

    def refusal(self, state: State, move: Move) -> str | None:
        roll, dice = turn.open_roll(state), move.dice or ()
        if roll is None:
            return "There is no roll to keep from; roll first."
        if move.at is None and self._chosen(roll, move):
            return None
        if not dice:
            return "Keep at least one die."
        if places(roll.dice, dice) is None:
            return f"The roll is {spell(roll.dice)}, which does not hold {spell(dice[:7])}."
        if move.at is not None and places(roll.dice, dice, move.at) is None:
            return f'The places in "at" do not show {spell(dice)}.'
        if self._chosen(roll, move):
            return None
        if any(len(keep.dice) == len(dice) for keep in state.scoring.keeps(dice, state.turn.open_set)):
            return keep_rule(state, in_full=True)
        return f"Every kept die must score, and in {spell(dice)} not all do."

    def change(self, state: State, move: Move) -> None:
        keep = self._chosen(state.roll, move) if state.roll else None
        assert keep is not None
        turn.set_aside(state, keep, move.at)

    @staticmethod
    def _chosen(roll: Roll, move: Move) -> Keep | None:
        dice = tuple(sorted(move.dice or ()))
        for keep in roll.keeps:
            if keep.dice == dice:
                return keep
        return None


class Bank(ZilchAction):
    do = "bank"
    undone_with_previous = True
    step = "end"
    part_of_turn = True

    def refusal(self, state: State, move: Move) -> str | None:
        if state.turn.must_keep:
            return _KEEP_FIRST
        if not state.turn.kept:
            return "There is nothing to bank yet; roll first."
        key = must_roll_on(state.rules, state.turn.kept[-1], hot_dice=state.turn.has_hot_dice)
        if key and not state.is_single_roll and state.room != 0:
            return _ROLL_ON[key]
        return turn.shortfall(state, state.turn.stake)

    def change(self, state: State, move: Move) -> None:
        turn.bank(state)


class Enter(ZilchAction):
    do = "enter"
    step = "end"
    needs = ("points",)
    may_have = ("lost",)
    listed = False
    is_total = True
    part_of_turn = True

    def refusal(self, state: State, move: Move) -> str | None:
        if state.turn.rolls:
            return "A total stands for a whole turn, and this one has begun."
        if move.points and move.lost:
            return f'"lost" goes only with a {state.words.zilch}, which is 0 points.'
        if state.room is not None and (reason := self._against_exact_finish(state, move, state.room)):
            return reason
        return turn.shortfall(state, move.points) if move.points else None

    @staticmethod
    def _against_exact_finish(state: State, move: Move, room: int) -> str | None:
        step, target = state.scoring.step, state.rules.target
        if move.points and move.points > room:
            return f"That would pass {target:,}: there is room for {max(room, 0):,}."
        if (move.points or turn.zilch_cost(state, move.lost or 0)) % step:
            return f"To hit {target:,} exactly, every total must be a multiple of {step:,}."
        return None

    def change(self, state: State, move: Move) -> None:
        state.roll, state.turn.stake = None, move.points or move.lost or 0
        (turn.bank if move.points else turn.zilch)(state)


TURN_ACTIONS = (RollDice(), KeepDice(), Bank(), Enter())
