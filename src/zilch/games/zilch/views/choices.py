"""The ways in which the player on turn can go on, each with what it is worth."""

from zilch.core.dice import Dice, places
from zilch.core.lazy import Lazy
from zilch.core.moves import Move, offered

from .. import legality
from ..play import turn
from ..play.ending import is_last_turn_of_game, score_to_lead
from ..play.state import State
from ..rules.scoring import Keep

BANK_WINS = "Bank now to win!"

_NEAR_THE_FINISH = 1500
_ROLL, _BANK = offered("", "roll"), offered("", "bank")


class Choice(Lazy):
    """One way to go on: a keep, and what rolling or banking after it would mean."""

    keep: Move | None
    """None when no roll is waiting for a keep."""
    at: tuple[int, ...]
    label: str
    points: int
    gains: int
    """What the keep adds to the score at once, beside the stake."""
    addition: tuple[int, ...]
    """The stake as a sum: what was there, and each combo of the keep."""
    wilds_as: Dice
    stake: int
    dice_left: int
    hot_dice: bool
    zilch_chance: float
    zilch_cost: int
    """What a zilch would take from the score, beside the stake."""
    cannot_roll: str | None
    cannot_bank: str | None
    banks: int
    """What a bank would add to the score."""
    total: int
    """The score after that bank."""
    short_by: int | None
    """On a last turn: how far a bank would fall short of the lead, 0 if it takes it."""
    need: str
    """What is still needed, in words; empty if nothing is pressing."""


def choices_of(state: State) -> list["ChoiceFields"]:
    """One for each keep, the most points first, or a single one if there is no keep to make."""
    roll = turn.open_roll(state)
    if roll is None:
        return [] if state.over else [ChoiceFields(state, None)]
    choices = [ChoiceFields(state, keep) for keep in roll.keeps]
    # The keeps come in order of points, and only a house rule can add gains.
    if state.house_rules and len(choices) > 1:
        choices.sort(key=lambda choice: -choice.points - choice.gains)
    return choices


class ChoiceFields:
    """The source of a Choice."""

    __slots__ = ("_after", "_before", "_keep")

    def __init__(self, before: State, keep: Keep | None) -> None:
        self._before, self._keep = before, keep
        self._after = None if keep else before

    def _weigh(self) -> State:
        assert self._keep is not None
        self._after = turn.after_keep(self._before, self._keep, self.at)
        return self._after

    @property
    def after(self) -> State:
        """The position after the keep."""
        return self._after or self._weigh()

    @property
    def keep(self) -> Move | None:
        return offered(self._before.player, "keep", self._keep.dice) if self._keep else None

    @property
    def at(self) -> tuple[int, ...]:
        roll = self._before.roll
        return places(roll.dice, self._keep.dice) or () if self._keep and roll else ()

    @property
    def label(self) -> str:
        return self._before.scoring.label(self._keep) if self._keep else ""

    @property
    def points(self) -> int:
        return self._keep.points if self._keep else 0

    @property
    def gains(self) -> int:
        return (self._after or self._weigh()).side.score - self._before.side.score

    @property
    def addition(self) -> tuple[int, ...]:
        stake, parts = self._before.turn.stake, self._before.scoring.parts(self._keep) if self._keep else ()
        return (stake, *parts) if stake else parts

    @property
    def wilds_as(self) -> Dice:
        return self._keep.wilds_as if self._keep else ()

    @property
    def stake(self) -> int:
        return (self._after or self._weigh()).turn.stake

    @property
    def dice_left(self) -> int:
        return len((self._after or self._weigh()).turn.hand)

    @property
    def hot_dice(self) -> bool:
        return (self._after or self._weigh()).turn.has_hot_dice

    @property
    def zilch_chance(self) -> float:
        return turn.risk(self._after or self._weigh())

    @property
    def zilch_cost(self) -> int:
        after = self._after or self._weigh()
        return turn.zilch_cost(after, after.turn.stake)

    @property
    def cannot_roll(self) -> str | None:
        return legality.against_the_rules(self._after or self._weigh(), _ROLL)

    @property
    def cannot_bank(self) -> str | None:
        return legality.against_the_rules(self._after or self._weigh(), _BANK)

    @property
    def banks(self) -> int:
        after = self._after or self._weigh()
        return turn.bank_value(after, after.turn.stake)

    @property
    def total(self) -> int:
        return (self._after or self._weigh()).side.score + self.banks

    @property
    def short_by(self) -> int | None:
        to_lead = score_to_lead(self._after or self._weigh())
        return None if to_lead is None else max(0, to_lead - self.total)

    @property
    def need(self) -> str:
        return _need(self.after, self.banks, score_to_lead(self.after))


def _need(state: State, banks: int, to_lead: int | None) -> str:
    total, missing = state.side.score + banks, turn.least_bank(state) - state.turn.stake
    room = state.room
    if room is not None and room + state.turn.stake <= 0:
        keeps_it = state.side.score - turn.zilch_cost(state, 0) >= state.rules.target
        return "At the target: roll, to end the turn" if keeps_it else "No keep fits any more"
    if to_lead is not None and total < to_lead and room != 0:
        goal = "win" if is_last_turn_of_game(state) else "lead"
        # Scores move in steps, so "need 10,501" would promise less than it takes.
        step = turn.bank_value(state, state.scoring.step)
        short = -((total - to_lead) // step) * step
        return f"Need {total + short:,} to {goal}" + (f": {short:,} more" if total else "")
    if missing > 0:
        return f"{missing:,} more to {turn.minimum_is_to(state)}"
    if state.turn.kept and (to_lead is not None or total >= state.rules.target):
        return _of_a_bank_that_is_enough(state)
    if room is not None and room <= _NEAR_THE_FINISH:
        return f"Exactly {room:,} to go"
    if state.rules.third_zilch_penalty and state.side.zilches == 2:
        return f"A third {state.words.zilch} costs {state.rules.third_zilch_penalty:,}"
    return ""


def _of_a_bank_that_is_enough(state: State) -> str:
    """It plays the bank, since a rule may refuse it and a bet is settled before the game can end."""
    if refusal := legality.against_the_rules(state, _BANK):
        return refusal.removesuffix(".")
    after = state.copy()
    turn.bank(after)
    if after.over:
        return BANK_WINS if after.winners == (state.side.name,) else "Not enough, once the bet is paid"
    if after.final_order and not state.final_order:
        return "Bank now to start the final round"
    is_last_turn = state.final_order or state.last_round_called
    return "Enough to lead, for now" if is_last_turn else "Not enough, once the bet is paid"
