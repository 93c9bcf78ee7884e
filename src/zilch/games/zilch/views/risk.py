"""The next roll, as those who wait forecast it."""

from zilch.core.dice import Dice
from zilch.core.risks import Outcome, Risk

from ..play.state import State
from ..play.turn import legal_keeps
from ..rules.banking import winning_dice
from ..rules.odds import rolls
from .choices import choices_of

# By the usual rules, five dice are risky and six are not.
_LEAST_RISK = 0.05


def risk_of(state: State) -> Risk:
    """A keep and its roll come together, so it is open as soon as some keep would lead to a risky roll."""
    is_open = any(
        choice.stake and choice.zilch_chance >= _LEAST_RISK and not choice.cannot_roll
        for choice in choices_of(state)
    )
    question, failure = "Will the next roll score?", state.words.zilch.capitalize()
    return Risk(state.player, f"{state.turn.number} {state.player}", question, failure, is_open)


def outcome_of(state: State, dice: Dice) -> Outcome:
    """It counts the rolls afresh, since a sniper's call changes which of them score."""
    rolling = state.copy()
    rolling.turn.rolls += 1

    def fails(roll: Dice) -> bool:
        return not (legal_keeps(rolling, roll) or winning_dice(state.rules.instant_win, roll))

    failing = sum(ways for roll, ways in rolls(len(dice)).items() if fails(roll))
    return Outcome(fails(dice), failing / 6 ** len(dice))
