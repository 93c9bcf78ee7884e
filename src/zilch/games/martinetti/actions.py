"""Martinetti's moves."""

from dataclasses import replace

from zilch.core.dice import spell
from zilch.core.moves import Move
from zilch.core.names import listed

from ..rounds.actions import RoundAction, Throw
from .rules import making
from .state import MartinettiState


def _out_of_the_race(state: MartinettiState, player: str) -> str | None:
    return None if player in state.markers else f"{player} is out of this race."


def _why_not_race(state: MartinettiState, player: str) -> str | None:
    """What stops every move but the answer to a raise."""
    if reason := _out_of_the_race(state, player):
        return reason
    return f"{listed(state.owing)} must first pay the raise or drop out." if state.owing else None


def _claims_are_off(state: MartinettiState) -> str | None:
    return (
        None
        if state.rules.claims
        else 'Steps are taken by themselves in this game (the rule "claims" is off).'
    )


class Roll(Throw[MartinettiState]):
    def dice_needed(self, state: MartinettiState, move: Move) -> int:
        return 3

    def refusal(self, state: MartinettiState, move: Move) -> str | None:
        if reason := _why_not_race(state, move.by) or super().refusal(state, move):
            return reason
        return "Take your steps, or say that you are done." if state.reading else None

    def play(self, state: MartinettiState, move: Move) -> MartinettiState:
        by, dice = move.by, move.dice or ()
        state = replace(state, dice=dice, thrown_at=state.moves_played, steps=(), overlooked=None)
        state = replace(state, may_raise=state.may_raise - {by}, reading=True)
        if state.rules.claims:
            return state.telling("roll", by, f"{by} rolled {spell(dice)}.")
        while making(state.next_for(by), dice):
            state = state.stepping()
        outcome = (
            f"and moved to {state.steps[-1].number}" if state.steps else f"but needs {state.next_for(by)}"
        )
        state = state.telling("step" if state.steps else "stuck", by, f"{by} rolled {spell(dice)} {outcome}.")
        return state.taking_the_pot(by) if state.is_home(by) else state.after_the_steps()


class _WhileReading(RoundAction[MartinettiState]):
    """With claims: a move of the roller, who is looking for steps."""

    def refusal(self, state: MartinettiState, move: Move) -> str | None:
        if reason := _why_not_race(state, move.by) or _claims_are_off(state) or super().refusal(state, move):
            return reason
        return None if state.reading else "Roll first."


class TakeStep(_WhileReading):
    do = "step"
    may_have = ("at",)

    def refusal(self, state: MartinettiState, move: Move) -> str | None:
        if reason := super().refusal(state, move):
            return reason
        number = state.next_for(move.by)
        if move.at is None:
            return None if making(number, state.dice) else f"No sum of {spell(state.dice)} makes {number}."
        picked = [face for place, face in enumerate(state.dice) if place in move.at]
        if len(picked) != len(move.at) or sum(picked) != number:
            return f"The next step needs dice that add up to {number}."
        return None

    def play(self, state: MartinettiState, move: Move) -> MartinettiState:
        by = move.by
        state = state.stepping(move.at).telling("step", by, f"{by} took the {state.next_for(by)}.")
        return state.taking_the_pot(by) if state.is_home(by) else state


class Done(_WhileReading):
    do = "done"

    def play(self, state: MartinettiState, move: Move) -> MartinettiState:
        by, number = move.by, state.next_for(move.by)
        missed = (by, number) if making(number, state.dice) else None
        text = f"{by} is done, and {'rolls again' if state.rolls_again else 'passes the dice'}."
        return replace(state, overlooked=missed).telling("done", by, text).after_the_steps()


class Claim(RoundAction[MartinettiState]):
    do = "claim"
    who = "anyone"

    def refusal(self, state: MartinettiState, move: Move) -> str | None:
        if reason := _why_not_race(state, move.by) or _claims_are_off(state):
            return reason
        if state.overlooked is None or state.overlooked[0] == move.by:
            return "Only a number that an opponent has just overlooked can be claimed."
        if state.overlooked[1] != (needed := state.next_for(move.by)):
            return f"The overlooked number is {state.overlooked[1]}, and {move.by} needs {needed}."
        return None

    def play(self, state: MartinettiState, move: Move) -> MartinettiState:
        by, number = move.by, state.next_for(move.by)
        state = replace(state, overlooked=None, markers={**state.markers, by: state.markers[by] + 1})
        state = state.telling("claim", by, f"{by} claimed the overlooked {number}!")
        return state.taking_the_pot(by) if state.is_home(by) else state


class Raise(RoundAction[MartinettiState]):
    do = "raise"
    who = "anyone"

    def refusal(self, state: MartinettiState, move: Move) -> str | None:
        if state.rules.no_raises:
            return 'Nobody may raise in this game (the rule "no_raises").'
        if reason := _why_not_race(state, move.by):
            return reason
        if move.by not in state.may_raise:
            return "A player may raise once between two of their own turns."
        if state.reading:
            return f"{state.roller} is still looking for steps."
        if broke := [name for name in state.markers if not state.scores[name]]:
            return f"Nobody can raise, since {broke[0]} has no chip to pay with."
        return None

    def play(self, state: MartinettiState, move: Move) -> MartinettiState:
        by = move.by
        owing = state.clockwise(state.markers, by)[1:]
        state = replace(state.paying([by]), owing=owing, may_raise=state.may_raise - {by})
        return state.telling("raise", by, f"{by} raised by a chip.")


class _AnswerToRaise(RoundAction[MartinettiState]):
    who = "anyone"

    def refusal(self, state: MartinettiState, move: Move) -> str | None:
        if reason := _out_of_the_race(state, move.by):
            return reason
        return None if move.by in state.owing else f"{move.by} has no raise to answer."


class Pay(_AnswerToRaise):
    do = "pay"

    def play(self, state: MartinettiState, move: Move) -> MartinettiState:
        owing = tuple(name for name in state.owing if name != move.by)
        return replace(state.paying([move.by]), owing=owing).telling("pay", move.by, f"{move.by} paid.")


class Fold(_AnswerToRaise):
    do = "fold"

    def play(self, state: MartinettiState, move: Move) -> MartinettiState:
        return state.telling("fold", move.by, f"{move.by} dropped out of the race.").without(move.by)
