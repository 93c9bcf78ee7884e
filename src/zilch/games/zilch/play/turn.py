"""The steps of a turn, which the moves and the house rules are made from.

Those that return nothing change the state, so they are given a copy.
"""

from functools import cache
from typing import Literal

from zilch.core.dice import Dice, places

from ..rules import banking
from ..rules.combos import label_of_alike
from ..rules.odds import zilch_chance
from ..rules.scoring import Keep
from .ending import pass_dice, win_at_once
from .reputation import Star
from .state import EndedTurn, PlayerTotals, Roll, Side, State

ZILCHES_FOR_PENALTY = 3

_NO_TURNS = PlayerTotals()


def judge(state: State, dice: Dice, rethrown: int | None = None) -> None:
    """Lays these dice on the table. If nothing of them can be kept, the turn ends."""
    turn, state.kept_at = state.turn, ()
    if winning := banking.winning_dice(state.rules.instant_win, dice):
        state.roll = Roll(dice, turn.hand, state.moves_played, (), rethrown=rethrown, winning=winning)
        turn.must_keep = False
        win_at_once(state, winning)
        return
    keeps = legal_keeps(state, dice)
    star = _blame_or_cheer(state, dice, keeps, rethrown)
    state.roll = Roll(dice, turn.hand, state.moves_played, keeps, rethrown, star)
    turn.must_keep, turn.has_hot_dice = bool(keeps), False
    for rule in state.house_rules:
        rule.after_roll(state)
    if not keeps:
        if state.room is not None and scoring_keeps(state, dice):
            state.tell("too_much", state.player, f"Too much! Every keep passes {state.rules.target:,}.")
        zilch(state)
    for keep in keeps:
        if len(keep.dice) == len(dice):
            state.tell("hot_dice", state.player, "Hot dice! Every die scores.")


def legal_keeps(state: State, dice: Dice) -> tuple[Keep, ...]:
    return banking.fitting(scoring_keeps(state, dice), state.room)


def scoring_keeps(state: State, dice: Dice) -> tuple[Keep, ...]:
    """The keeps of a roll, before an exact finish rules any out."""
    keeps = state.scoring.keeps(dice, state.turn.open_set)
    for rule in state.house_rules:
        keeps = rule.keeps(state, keeps)
    return keeps


def risk(state: State) -> float:
    """The chance that the next roll is a zilch, any call aside."""
    turn = state.turn
    return zilch_chance(state.scoring, len(turn.hand), turn.open_set, state.room, state.rules.instant_win)


def _blame_or_cheer(state: State, dice: Dice, keeps: tuple[Keep, ...], rethrown: int | None) -> Star | None:
    """One die takes the blame for a zilch, and a die that alone prevents one is cheered."""
    hand, star = state.turn.hand, None
    if not keeps:
        place = state.moves_played % len(hand) if rethrown is None else rethrown
        state.reputation, star = state.reputation.blaming(hand[place], state.turn.stake)
    elif len(keeps) == 1 and len(keeps[0].dice) == 1:
        state.reputation, star = state.reputation.cheering(hand[dice.index(keeps[0].dice[0])])
    return star


def open_roll(state: State) -> Roll | None:
    """The roll that waits for a keep."""
    return state.roll if state.turn.must_keep else None


def set_aside(state: State, keep: Keep, at: tuple[int, ...] | None = None) -> None:
    roll, player, open_set = state.roll, state.player, state.turn.open_set
    assert roll is not None
    state.kept_at = places(roll.dice, keep.dice, at) or ()
    kept = _add_to_stake(state, keep, state.kept_at)
    state.reputation = state.reputation.crediting(kept, keep.points)
    state.tell("keep", player, keep)
    if keep.added:
        state.tell("added", player, f"The set has grown to {label_of_alike(open_set + keep.added)}.")
    if state.room == 0:
        state.tell("exact", player, f"Exactly {state.rules.target:,}!")
    for rule in state.house_rules:
        rule.after_keep(state, keep)


def after_keep(state: State, keep: Keep, kept_at: tuple[int, ...]) -> State:
    """The turn and the scores after a keep that is only being weighed."""
    after = state.copy()
    _add_to_stake(after, keep, kept_at)
    for rule in after.house_rules:
        rule.after_keep(after, keep)
    return after


def _add_to_stake(state: State, keep: Keep, kept_at: tuple[int, ...]) -> tuple[int, ...]:
    """Returns which of the dice were kept."""
    turn = state.turn
    kept, left = _parted(turn.hand, kept_at)
    turn.stake += keep.points
    turn.kept += (keep,)
    turn.hand = left or state.full_hand
    turn.must_keep, turn.has_hot_dice = False, not left
    turn.open_set = state.scoring.set_after(turn.open_set, keep) if left else ()
    return kept


@cache
def _parted(hand: tuple[int, ...], at: tuple[int, ...]) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The dice at these places of a hand, and the others."""
    taken = tuple(hand[place] for place in at)
    return taken, tuple(die for die in hand if die not in taken)


def least_bank(state: State) -> int:
    """A stake that finishes exactly is always enough."""
    if state.is_single_roll:
        return 0
    least, room = banking.least_bank(state.rules, opened=state.side.opened), state.room
    return least if room is None else max(0, min(least, room + state.turn.stake))


def minimum_is_to(state: State) -> str:
    if least_bank(state) + state.side.score == state.rules.target and state.rules.exact_finish:
        return "finish"
    return state.words.open if least_bank(state) > state.rules.min_bank else "bank"


def shortfall(state: State, stake: int) -> str | None:
    """What this stake lacks to be banked."""
    least = least_bank(state)
    if stake >= least:
        return None
    return f"It takes {least:,} to {minimum_is_to(state)}: {least - stake:,} more."


def bank_value(state: State, stake: int) -> int:
    """What banking this stake in this turn would add to the score."""
    for rule in state.house_rules:
        stake = rule.banked(state, stake)
    return stake


def bank(state: State) -> None:
    points, player = bank_value(state, state.turn.stake), state.player
    score_bank(state, points)
    state.tell("bank", player, f"{player} banked {points:,}.")
    _end(state, "bank", points)


def score_bank(state: State, points: int) -> None:
    name, players, rotation, score, _, _ = state.sides[state.turn.side]
    state.set_side(state.turn.side, Side(name, players, rotation, score + points, True))


def score_zilch(state: State) -> int:
    """Returns the penalty that it took, for a third in a row."""
    name, players, rotation, score, opened, zilches = state.sides[state.turn.side]
    in_a_row = (zilches + 1) % ZILCHES_FOR_PENALTY
    penalty = 0 if in_a_row else state.rules.third_zilch_penalty
    state.set_side(state.turn.side, Side(name, players, rotation, score - penalty, opened, in_a_row))
    return penalty


def zilch_cost(state: State, stake: int) -> int:
    """What a zilch on this stake would take from the score."""
    cost = state.rules.third_zilch_penalty if state.side.zilches + 1 == ZILCHES_FOR_PENALTY else 0
    for rule in state.house_rules:
        cost += rule.zilch_cost(state, stake)
    return cost


def zilch(state: State) -> None:
    player, index, stake, words = state.player, state.turn.side, state.turn.stake, state.words
    loss = f" and lost {stake:,}" if stake else ""
    text = f"{words.consolation}, {player}!" if words.consolation else f"{player} {words.zilched}{loss}."
    state.tell("zilch", player, text)
    for rule in state.house_rules:
        if cost := rule.zilch_cost(state, stake):
            state.add_points(index, -cost)
            state.tell("penalty", player, f"{rule.title} cost {cost:,}.")
    if penalty := score_zilch(state):
        state.tell("penalty", player, f"Three {words.zilches} in a row cost {penalty:,}.")
    _end(state, "zilch")


def settle(state: State, ended: EndedTurn) -> None:
    """Counts a turn that has ended, and pays whatever its end pays."""
    if ended.how != "leave":
        totals = state.totals
        state.totals = {**totals, ended.player: totals.get(ended.player, _NO_TURNS).counting(ended)}
    state.last_turn, state.turn.must_keep = ended, False
    for rule in state.house_rules:
        rule.after_turn(state)


def _end(state: State, how: Literal["bank", "zilch"], banked: int = 0) -> None:
    settle(state, EndedTurn(state.turn, state.player, state.round, how, state.moves_played, banked))
    if state.in_teams:
        player, *others = state.side.rotation
        state.set_side(state.turn.side, state.side._replace(rotation=(*others, player)))
    pass_dice(state)
