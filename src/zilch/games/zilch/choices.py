"""The ways in which the player on turn can go on, each with what it is worth."""

from zilch.core.dice import Dice
from zilch.core.model import Shown, unchecked
from zilch.core.moves import Move, offered

from . import referee, turn
from .ending import is_last_turn_of_game, score_to_lead
from .odds import zilch_chance
from .scoring import Keep
from .state import State


class Choice(Shown):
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


_new_choice = unchecked(Choice)


def ways_on(state: State) -> list[tuple[Keep | None, State]]:
    """Each keep with the position after it, or this position if there is no keep to make."""
    if roll := turn.open_roll(state):
        return [(keep, turn.after_keep(state, keep)) for keep in roll.keeps]
    return [] if state.over else [(None, state)]


def choices_of(state: State) -> tuple[Choice, ...]:
    choices = [_choice(state, keep, after) for keep, after in ways_on(state)]
    return tuple(sorted(choices, key=lambda choice: -choice.points - choice.gains))


def _choice(before: State, keep: Keep | None, after: State) -> Choice:
    player, dice_left, banks = after.player, len(after.turn.hand), turn.bank_value(after)
    to_lead, score = score_to_lead(after), after.side.score
    return _new_choice(
        keep=offered(player, "keep", keep.dice) if keep else None,
        at=after.roll.kept_at if keep and after.roll else (),
        label=after.scoring.label(keep) if keep else "",
        points=keep.points if keep else 0,
        gains=score - before.side.score,
        addition=tuple(filter(None, [before.turn.stake, *(after.scoring.parts(keep) if keep else ())])),
        wilds_as=keep.wilds_as if keep else (),
        stake=after.turn.stake,
        dice_left=dice_left,
        hot_dice=after.turn.has_hot_dice,
        zilch_chance=zilch_chance(after.scoring, dice_left),
        zilch_cost=turn.zilch_cost(after),
        cannot_roll=referee.refusal_on_turn(after, offered(player, "roll")),
        cannot_bank=referee.refusal_on_turn(after, offered(player, "bank")),
        banks=banks,
        total=score + banks,
        short_by=None if to_lead is None else max(0, to_lead - score - banks),
        need=_need(after, banks, to_lead),
    )


def _need(state: State, banks: int, to_lead: int | None) -> str:
    total, missing = state.side.score + banks, turn.least_bank(state) - state.turn.stake
    can_bank = missing <= 0 and bool(state.turn.kept)
    if to_lead is not None:
        goal = "win" if is_last_turn_of_game(state) else "lead"
        if total < to_lead:
            # Scores move in steps, so "need 10,501" would promise less than it takes.
            step = turn.bank_value(state.with_turn(stake=state.scoring.step))
            short = -((total - to_lead) // step) * step
            return f"Need {total + short:,} to {goal}" + (f": {short:,} more" if total else "")
        if can_bank:
            return "Bank now and you win!" if goal == "win" else "Enough to lead, for now"
    if missing > 0:
        return f"{missing:,} more to {turn.minimum_is_to(state)}"
    if can_bank and to_lead is None and total >= state.rules.target:
        has_rivals = state.rules.final_round and len(state.sides_playing) > 1
        return "Bank now to start the final round" if has_rivals else "Bank now and you win!"
    if state.rules.third_zilch_penalty and state.side.zilches == 2:
        return f"A third {state.words.zilch} costs {state.rules.third_zilch_penalty:,}"
    return ""
