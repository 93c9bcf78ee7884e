"""The moves of both games called Chicago."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import combinations

from zilch.core.dice import places, spell
from zilch.core.moves import Move, offered

from ..rounds.actions import RoundAction, Throw
from .rules import CHICAGO, LIVES_DICE, ROTATION_DICE, total_of
from .state import SPARE, Hand, RotationState, ThreeDiceState


class RollForTarget(Throw[RotationState]):
    def dice_needed(self, state: RotationState, move: Move) -> int:
        return ROTATION_DICE

    def play(self, state: RotationState, move: Move) -> RotationState:
        by, dice = move.by, move.dice or ()
        points = state.target * (sum(dice) == state.target)
        hands = (*state.hands, Hand(by=by, dice=dice, total=points))
        state = replace(state, dice=dice, thrown_at=state.moves_played, hands=hands, hands_before=())
        text = f"{by} rolled {spell(dice)}" + (
            f" and scored {points}!" if points else f", not {state.target}."
        )
        return state.adding({by: points}).telling("hit" if points else "roll", by, text).without(by)


class Roll(Throw[ThreeDiceState]):
    def dice_needed(self, state: ThreeDiceState, move: Move) -> int:
        return LIVES_DICE - len(state.held)

    def play(self, state: ThreeDiceState, move: Move) -> ThreeDiceState:
        by, thrown = move.by, move.dice or ()
        fresh = tuple(at for at in range(LIVES_DICE) if at not in state.held)
        dice = tuple(thrown[fresh.index(at)] if at in fresh else state.dice[at] for at in range(LIVES_DICE))
        state = replace(state, dice=dice, fresh=fresh, held=(), has_held=False, rolls=state.rolls + 1)
        state = replace(state, thrown_at=state.moves_played, hands_before=())
        if dice == CHICAGO:
            return replace(state.finishing(), chicagos=(*state.chicagos, by)).after_a_chicago(by)
        if state.rolls >= state.rolls_allowed:
            return state.standing(by)
        return state.telling("roll", by, f"{by} has {spell(dice)}: {total_of(dice)}.")


class _AfterRoll(RoundAction[ThreeDiceState]):
    """A choice about the dice that lie there."""

    undoable = True

    def refusal(self, state: ThreeDiceState, move: Move) -> str | None:
        if reason := super().refusal(state, move):
            return reason
        if not state.rolls:
            return "Roll first."
        return "Dice are held, so roll the others." if state.has_held else None


class Hold(_AfterRoll):
    do = "hold"
    needs = ("dice",)
    may_have = ("at",)

    def offers(self, state: ThreeDiceState, player: str) -> Iterable[Move]:
        lying = sorted(face for face in state.dice if face != SPARE)
        holds = dict.fromkeys(dice for size in (1, 2) for dice in combinations(lying, size))
        return [offered(player, self.do, dice) for dice in holds]

    def refusal(self, state: ThreeDiceState, move: Move) -> str | None:
        if reason := super().refusal(state, move):
            return reason
        dice = move.dice or ()
        if places(state.dice, dice, move.at) is None:
            return f"Only dice that are lying there can be held: {spell(filter(None, state.dice))}."
        return None if 0 < len(dice) < LIVES_DICE else "Hold one or two dice; to keep all three, stand."

    def play(self, state: ThreeDiceState, move: Move) -> ThreeDiceState:
        by, dice = move.by, move.dice or ()
        state = replace(state, held=places(state.dice, dice, move.at) or (), has_held=True)
        return state.telling("hold", by, f"{by} holds {spell(dice)}.")


class Flip(_AfterRoll):
    do = "flip"

    def refusal(self, state: ThreeDiceState, move: Move) -> str | None:
        if reason := super().refusal(state, move):
            return reason
        return None if len(state.fresh_sixes) > 1 else "Only two or three 6s of one roll can become 1s."

    def play(self, state: ThreeDiceState, move: Move) -> ThreeDiceState:
        *ones, spare = state.fresh_sixes
        turned = tuple(
            1 if at in ones else SPARE if at == spare else face for at, face in enumerate(state.dice)
        )
        text = f"{move.by} turned {'two 6s into a 1' if len(ones) == 1 else 'three 6s into two 1s'}."
        held = tuple(at for at, face in enumerate(turned) if face == 1)
        return replace(state, dice=turned, held=held).telling("flip", move.by, text)


class Stand(_AfterRoll):
    do = "stand"

    def refusal(self, state: ThreeDiceState, move: Move) -> str | None:
        if reason := super().refusal(state, move):
            return reason
        return "After 6s are turned, the spare die must be rolled." if SPARE in state.dice else None

    def play(self, state: ThreeDiceState, move: Move) -> ThreeDiceState:
        return state.standing(move.by)
