"""The steps of a turn, which the moves and the house rules are made from."""

from typing import Literal

from zilch.core.dice import Dice, places
from zilch.core.values import replace
from zilch.core.views import Figures

from .ending import pass_dice
from .scoring import Keep
from .state import FULL_HAND, EndedTurn, Roll, State

ZILCHES_FOR_PENALTY = 3


def judge(state: State, dice: Dice, rethrown: int | None = None) -> State:
    """Lays these dice on the table. If nothing of them can be kept, the turn ends."""
    roll = Roll(dice, state.turn.hand, state.moves_played, state.scoring.keeps(dice), rethrown=rethrown)
    state = replace(state, roll=roll)
    for rule in state.house_rules:
        roll = replace(roll, keeps=rule.keeps(state, roll.keeps))
    reputation, star = state.reputation.after_roll(roll, state.turn.stake)
    state = replace(state, roll=replace(roll, star=star), reputation=reputation)
    for rule in state.house_rules:
        state = rule.after_roll(state)
    if not roll.keeps:
        return zilch(state)
    if any(len(keep.dice) == len(dice) for keep in roll.keeps):
        state = state.telling("hot_dice", state.player, "Hot dice! Every die scores.")
    return state.with_turn(must_keep=True)


def open_roll(state: State) -> Roll | None:
    """The roll that waits for a keep."""
    return state.roll if state.turn.must_keep else None


def set_aside(state: State, keep: Keep, at: tuple[int, ...] | None = None) -> State:
    assert state.roll is not None
    kept = [state.turn.hand[place] for place in places(state.roll.dice, keep.dice, at) or ()]
    state = replace(state, reputation=state.reputation.after_keep(kept, keep.points))
    text = f"{state.player} kept {state.scoring.label(keep)} for {keep.points:,}."
    return after_keep(state.telling("keep", state.player, text), keep, at)


def after_keep(state: State, keep: Keep, at: tuple[int, ...] | None = None) -> State:
    """Without news or fame, which a keep that is only being weighed does not need."""
    assert state.roll is not None
    kept_at = places(state.roll.dice, keep.dice, at) or ()
    turn = state.turn
    hand = tuple([die for place, die in enumerate(turn.hand) if place not in kept_at]) or FULL_HAND
    turn = replace(turn, stake=turn.stake + keep.points, hand=hand, must_keep=False, kept=(*turn.kept, keep))
    state = replace(state, turn=turn, roll=replace(state.roll, kept_at=kept_at))
    for rule in state.house_rules:
        state = rule.after_keep(state, keep)
    return state


def least_bank(state: State) -> int:
    if state.is_single_roll:
        return 0
    return max(state.rules.min_bank, 0 if state.side.opened else state.rules.opening)


def minimum_is_to(state: State) -> str:
    return state.words.open if least_bank(state) > state.rules.min_bank else "bank"


def shortfall(state: State, stake: int) -> str | None:
    """What this stake lacks to be banked."""
    least = least_bank(state)
    if stake >= least:
        return None
    return f"It takes {least:,} to {minimum_is_to(state)}: {least - stake:,} more."


def bank_value(state: State) -> int:
    points = state.turn.stake
    for rule in state.house_rules:
        points = rule.banked(state, points)
    return points


def bank(state: State) -> State:
    points = bank_value(state)
    state = state.with_side(state.turn.side, score=state.side.score + points, opened=True, zilches=0)
    state = state.telling("bank", state.player, f"{state.player} banked {points:,}.")
    return _end(state, "bank", points)


def zilch_cost(state: State) -> int:
    """What a zilch now would take from the score."""
    cost = state.rules.third_zilch_penalty if state.side.zilches + 1 == ZILCHES_FOR_PENALTY else 0
    for rule in state.house_rules:
        cost += rule.zilch_cost(state)
    return cost


def zilch(state: State) -> State:
    player, index, stake = state.player, state.turn.side, state.turn.stake
    loss = f" and lost {stake:,}" if stake else ""
    consolation = state.words.consolation
    text = f"{consolation}, {player}!" if consolation else f"{player} {state.words.zilched}{loss}."
    state = state.telling("zilch", player, text)
    for rule in state.house_rules:
        if cost := rule.zilch_cost(state):
            state = state.paying(index, -cost).telling("penalty", player, f"{rule.title} cost {cost:,}.")
    in_a_row = (state.side.zilches + 1) % ZILCHES_FOR_PENALTY
    state = state.with_side(index, zilches=in_a_row)
    penalty = state.rules.third_zilch_penalty
    if in_a_row == 0 and penalty:
        text = f"Three {state.words.zilches} in a row cost {penalty:,}."
        state = state.paying(index, -penalty).telling("penalty", player, text)
    return _end(state, "zilch")


def settle(state: State, ended: EndedTurn) -> State:
    """Pays whatever the end of a turn pays."""
    state = replace(state, last_turn=ended).with_turn(must_keep=False)
    for rule in state.house_rules:
        state = rule.after_turn(state)
    return state


def _end(state: State, how: Literal["bank", "zilch"], banked: int = 0) -> State:
    player, *others = state.side.rotation
    so_far = state.figures.get(player) or Figures(side=state.side.name)
    figures = so_far.but(
        turns=so_far.turns + 1,
        zilches=so_far.zilches + (how == "zilch"),
        banked=so_far.banked + banked,
        best_turn=max(so_far.best_turn, banked),
    )
    state = replace(state, figures={**state.figures, player: figures})
    state = settle(state, EndedTurn(state.turn, player, state.round, how, banked))
    return pass_dice(state.with_side(state.turn.side, rotation=(*others, player)))
