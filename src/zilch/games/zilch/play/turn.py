"""The steps of a turn, which the moves and the house rules are made from."""

from typing import Literal

from zilch.core.dice import Dice, places

from ..rules import banking
from ..rules.combos import label_of_alike
from ..rules.odds import zilch_chance
from ..rules.scoring import Keep
from .ending import pass_dice, win_at_once
from .reputation import Reputation, Star
from .state import EndedTurn, PlayerTotals, Roll, State, Turn

ZILCHES_FOR_PENALTY = 3

_NO_TURNS = PlayerTotals()


def judge(state: State, dice: Dice, rethrown: int | None = None) -> State:
    """Lays these dice on the table. If nothing of them can be kept, the turn ends."""
    turn = state.turn
    if winning := banking.winning_dice(state.rules.instant_win, dice):
        roll = Roll(dice, turn.hand, state.moves_played, (), rethrown=rethrown, winning=winning)
        return win_at_once(state._replace(roll=roll, turn=turn._replace(must_keep=False)), winning)
    keeps = legal_keeps(state, dice)
    reputation, star = _reputation_after(state, dice, keeps, rethrown)
    state = state._replace(
        roll=Roll(dice, turn.hand, state.moves_played, keeps, (), rethrown, star),
        reputation=reputation,
        turn=turn._replace(must_keep=bool(keeps), has_hot_dice=False),
    )
    for rule in state.house_rules:
        state = rule.after_roll(state)
    if not keeps:
        return zilch(_with_news_of_overshooting(state, dice))
    for keep in keeps:
        if len(keep.dice) == len(dice):
            return state.with_news("hot_dice", state.player, "Hot dice! Every die scores.")
    return state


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


def _with_news_of_overshooting(state: State, dice: Dice) -> State:
    if state.room is None or not scoring_keeps(state, dice):
        return state
    return state.with_news("too_much", state.player, f"Too much! Every keep passes {state.rules.target:,}.")


def _reputation_after(
    state: State, dice: Dice, keeps: tuple[Keep, ...], rethrown: int | None
) -> tuple[Reputation, Star | None]:
    """One die takes the blame for a zilch, and a die that alone prevents one is cheered."""
    hand = state.turn.hand
    if not keeps:
        place = state.moves_played % len(hand) if rethrown is None else rethrown
        return state.reputation.blaming(hand[place], state.turn.stake)
    if len(keeps) == 1 and len(keeps[0].dice) == 1:
        return state.reputation.cheering(hand[dice.index(keeps[0].dice[0])])
    return state.reputation, None


def open_roll(state: State) -> Roll | None:
    """The roll that waits for a keep."""
    return state.roll if state.turn.must_keep else None


def set_aside(state: State, keep: Keep, at: tuple[int, ...] | None = None) -> State:
    assert state.roll is not None
    kept_at, player = places(state.roll.dice, keep.dice, at) or (), state.player
    open_set = state.turn.open_set
    state = state._replace(
        turn=_turn_after(state, keep, kept_at),
        roll=state.roll._replace(kept_at=kept_at),
        reputation=state.reputation.crediting([state.turn.hand[place] for place in kept_at], keep.points),
        news=state.news_and(
            "keep", player, f"{player} kept {state.scoring.label(keep)} for {keep.points:,}."
        ),
    )
    if keep.added:
        grown = label_of_alike(open_set + keep.added)
        state = state.with_news("added", player, f"The set has grown to {grown}.")
    if state.room == 0:
        state = state.with_news("exact", player, f"Exactly {state.rules.target:,}!")
    return _after_house_rules(state, keep)


def after_keep(state: State, keep: Keep, kept_at: tuple[int, ...]) -> State:
    """The turn and the scores after a keep that is only being weighed."""
    return _after_house_rules(state._replace(turn=_turn_after(state, keep, kept_at)), keep)


def _turn_after(state: State, keep: Keep, kept_at: tuple[int, ...]) -> Turn:
    turn = state.turn
    hand = tuple([die for place, die in enumerate(turn.hand) if place not in kept_at])
    return turn._replace(
        stake=turn.stake + keep.points,
        hand=hand or state.full_hand,
        must_keep=False,
        kept=(*turn.kept, keep),
        has_hot_dice=not hand,
        open_set=state.scoring.set_after(turn.open_set, keep) if hand else (),
    )


def _after_house_rules(state: State, keep: Keep) -> State:
    for rule in state.house_rules:
        state = rule.after_keep(state, keep)
    return state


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


def bank(state: State) -> State:
    points, player, side = bank_value(state, state.turn.stake), state.player, state.side
    state = state._replace(
        sides=state.sides_with(
            state.turn.side, side._replace(score=side.score + points, opened=True, zilches=0)
        ),
        news=state.news_and("bank", player, f"{player} banked {points:,}."),
    )
    return _end(state, "bank", points)


def zilch_cost(state: State, stake: int) -> int:
    """What a zilch on this stake would take from the score."""
    cost = state.rules.third_zilch_penalty if state.side.zilches + 1 == ZILCHES_FOR_PENALTY else 0
    for rule in state.house_rules:
        cost += rule.zilch_cost(state, stake)
    return cost


def zilch(state: State) -> State:
    player, index, stake, words = state.player, state.turn.side, state.turn.stake, state.words
    loss = f" and lost {stake:,}" if stake else ""
    text = f"{words.consolation}, {player}!" if words.consolation else f"{player} {words.zilched}{loss}."
    in_a_row = (state.side.zilches + 1) % ZILCHES_FOR_PENALTY
    state = state._replace(
        sides=state.sides_with(index, state.side._replace(zilches=in_a_row)),
        news=state.news_and("zilch", player, text),
    )
    for rule in state.house_rules:
        if cost := rule.zilch_cost(state, stake):
            state = state.with_points(index, -cost).with_news(
                "penalty", player, f"{rule.title} cost {cost:,}."
            )
    penalty = state.rules.third_zilch_penalty
    if in_a_row == 0 and penalty:
        text = f"Three {words.zilches} in a row cost {penalty:,}."
        state = state.with_points(index, -penalty).with_news("penalty", player, text)
    return _end(state, "zilch")


def settle(state: State, ended: EndedTurn) -> State:
    """Counts a turn that has ended, and pays whatever its end pays."""
    turn, totals = state.turn, state.totals
    if ended.how != "leave":
        totals = {**totals, ended.player: totals.get(ended.player, _NO_TURNS).counting(ended)}
    state = state._replace(
        last_turn=ended, totals=totals, turn=turn._replace(must_keep=False) if turn.must_keep else turn
    )
    for rule in state.house_rules:
        state = rule.after_turn(state)
    return state


def _end(state: State, how: Literal["bank", "zilch"], banked: int = 0) -> State:
    player, *others = state.side.rotation
    state = settle(state, EndedTurn(state.turn, player, state.round, how, state.moves_played, banked))
    return pass_dice(state.with_side(state.turn.side, rotation=(*others, player)) if others else state)
