"""What the table shows: everything that a screen or a bot needs, so that neither scores a die."""

from collections.abc import Collection
from typing import Literal

from zilch.core.dice import Dice
from zilch.core.model import Shown
from zilch.core.moves import Move
from zilch.core.views import Result, View

from . import referee, turn
from .ending import is_last_turn_of_game, score_to_lead
from .odds import zilch_chance
from .rules import Rules
from .scoring import Keep
from .state import Roll, State
from .words import Words


class SideView(Shown):
    name: str
    players: tuple[str, ...]
    score: int
    left: bool
    zilches: int
    """In a row."""


class DieView(Shown):
    id: int
    """Which of the six dice it is, from 0."""
    face: int
    scores: bool
    kept: bool


class RollView(Shown):
    move: int
    dice: tuple[DieView, ...]
    status: Literal["open", "kept", "zilch", "past"]
    """Waiting for a keep, kept from in this turn, a zilch, or left over from an ended turn."""


class KeptView(Shown):
    dice: Dice
    points: int


class Choice(Shown):
    """One way to go on: a keep, and what rolling or banking after it would mean."""

    keep: Move | None
    """None when no roll is waiting for a keep."""
    at: tuple[int, ...]
    label: str
    points: int
    wilds_as: Dice
    stake: int
    dice_left: int
    hot_dice: bool
    zilch_chance: float
    cannot_roll: str | None
    cannot_bank: str | None
    banks: int
    """What a bank would add to the score."""
    short_by: int | None
    """On a last turn: how far a bank would fall short of the lead, 0 if it takes it."""
    need: str
    """What is still needed, in words; empty if nothing is pressing."""


class ZilchView(View):
    game: Literal["zilch"] = "zilch"
    rules: Rules
    words: Words
    sides: tuple[SideView, ...]
    round: int
    phase: Literal["play", "last_round", "final_round"]
    last_turn_of_game: bool
    stake: int
    kept: tuple[KeptView, ...]
    roll: RollView | None
    choices: tuple[Choice, ...]
    """For the player on turn, the most points first."""


def result_of(state: State) -> Result:
    return Result(
        over=state.over,
        turn=None if state.over else state.player,
        scores={side.name: side.score for side in state.sides},
        winners=state.winners or (),
    )


def view_of(state: State, seats: Collection[str]) -> ZilchView:
    return ZilchView(
        **dict(result_of(state)),
        title=state.words.title,
        moves_played=state.moves_played,
        legal=tuple(referee.legal_moves(state, tuple(name for name in state.playing if name in seats))),
        news=state.news,
        rules=state.rules,
        words=state.words,
        sides=tuple(
            SideView(
                name=side.name, players=side.players, score=side.score, left=side.left, zilches=side.zilches
            )
            for side in state.sides
        ),
        round=state.round,
        phase="final_round" if state.final_order else "last_round" if state.last_round_called else "play",
        last_turn_of_game=is_last_turn_of_game(state),
        stake=state.turn.stake,
        kept=tuple(KeptView(dice=keep.dice, points=keep.points) for keep in state.turn.kept),
        roll=_roll_view(state, state.roll) if state.roll else None,
        choices=_choices(state),
    )


def _roll_view(state: State, roll: Roll) -> RollView:
    scoring_faces = {face for keep in roll.keeps for face in keep.dice}
    dice = tuple(
        DieView(id=die, face=face, scores=face in scoring_faces, kept=place in roll.kept_at)
        for place, (die, face) in enumerate(zip(roll.hand, roll.dice, strict=True))
    )
    if not roll.keeps:
        return RollView(move=roll.move, dice=dice, status="zilch")
    if state.over or not state.turn.rolls:
        return RollView(move=roll.move, dice=dice, status="past")
    return RollView(move=roll.move, dice=dice, status="open" if state.turn.must_keep else "kept")


def _choices(state: State) -> tuple[Choice, ...]:
    if state.over:
        return ()
    if roll := turn.open_roll(state):
        return tuple(_choice(turn.set_aside(state, keep), keep) for keep in roll.keeps)
    return (_choice(state, None),)


def _choice(after: State, keep: Keep | None) -> Choice:
    player, dice_left, banks = after.player, len(after.turn.hand), turn.bank_value(after)
    to_lead = score_to_lead(after)
    return Choice(
        keep=Move(by=player, do="keep", dice=keep.dice) if keep else None,
        at=after.roll.kept_at if keep and after.roll else (),
        label=after.scoring.label(keep) if keep else "",
        points=keep.points if keep else 0,
        wilds_as=keep.wilds_as if keep else (),
        stake=after.turn.stake,
        dice_left=dice_left,
        hot_dice=after.turn.has_hot_dice,
        zilch_chance=zilch_chance(after.scoring, dice_left),
        cannot_roll=referee.refusal(after, Move(by=player, do="roll")),
        cannot_bank=referee.refusal(after, Move(by=player, do="bank")),
        banks=banks,
        short_by=None if to_lead is None else max(0, to_lead - after.side.score - banks),
        need=_need(after, banks, to_lead),
    )


def _need(state: State, banks: int, to_lead: int | None) -> str:
    total, missing = state.side.score + banks, turn.least_bank(state) - state.turn.stake
    can_bank = missing <= 0 and bool(state.turn.kept)
    if to_lead is not None:
        goal = "win" if is_last_turn_of_game(state) else "lead"
        if total < to_lead:
            # Scores move in steps, so "need 10,501" would promise less than it takes.
            step = state.scoring.step
            short = -((total - to_lead) // step) * step
            return f"Need {total + short:,} to {goal}: {short:,} more"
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
