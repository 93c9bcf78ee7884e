"""Who plays next, and who has won: the target, the final round and a last round that is called."""

from zilch.core.dice import Dice
from zilch.core.names import listed

from ..rules.banking import final_order, has_final_round
from ..rules.combos import label_of_alike
from ..rules.keys import SALOON_MARGIN
from .state import State, Turn


def pass_dice(state: State) -> None:
    """Begins the next turn or ends the game, after a turn has ended and been paid."""
    if (winners := _winners_after_turn(state)) is not None:
        _finish(state, winners)
        return
    following = _next_side(state)
    state.round += following <= state.turn.side
    state.turn = Turn(following, state.full_hand, state.turn.number + 1)
    state.player = state.sides[following].rotation[0]
    call_last_round_if_due(state)


def _winners_after_turn(state: State) -> list[int] | None:
    """None if the game goes on, perhaps in a final round that begins here."""
    side = state.side
    if state.final_order and all(state.sides[index].left for index in state.final_order):
        # Under equal turns, all who were in the final round can leave. The others play on.
        state.final_order = ()
    if state.last_round_called and state.round_is_complete and not state.final_order:
        return _highest(state)
    if side.score >= state.rules.target and not side.left and not state.final_order:
        if not has_final_round(state.rules):
            return [state.turn.side]
        _begin_final_round(state)
    return [leader(state)] if state.final_order and not still_to_play(state) else None


def call_last_round_if_due(state: State) -> None:
    if 0 < state.rules.rounds <= state.round and not (state.last_round_called or state.final_order):
        call_last_round(state, None)


def call_last_round(state: State, by: str | None) -> None:
    text = "Last round! The highest score wins." if len(state.sides) > 1 else "Last round!"
    state.last_round_called = True
    state.tell("last_round", by, text)


def win_at_once(state: State, dice: Dice) -> None:
    label, side = label_of_alike(dice), state.side.name
    state.over, state.winners = True, (side,)
    state.tell("instant_win", state.player, f"{label.capitalize()}! That wins the game.")
    state.tell("win", None, f"{side} won by rolling {label}!")


def finish_if_deserted(state: State) -> None:
    """The last side left of several wins. One who played alone and left leaves no winner."""
    if len(remaining := state.sides_playing) <= 1:
        _finish(state, remaining)


def leader(state: State, order: tuple[int, ...] | None = None) -> int:
    """Who leads the final round, among the sides in `order` that have not left."""
    first, *others = (index for index in order or state.final_order if not state.sides[index].left)
    for index in others:
        if state.sides[index].score >= state.sides[first].score + state.rules.win_margin:
            first = index
    return first


def score_to_lead(state: State) -> int | None:
    """On a side's last turn, the least score that would win if no other changed. Otherwise None."""
    if not (state.final_order or state.last_round_called):
        return None
    current = state.turn.side
    rivals = [index for index in state.sides_playing if index != current]
    if not rivals:
        return None
    if not state.final_order:
        return 1 + max(state.sides[index].score for index in rivals)
    margin, later = state.rules.win_margin, still_to_play(state)
    earlier = tuple(index for index in state.final_order if index in rivals and index not in later)
    needed = [state.sides[index].score - margin + 1 for index in later]
    if earlier:
        needed.append(state.sides[leader(state, earlier)].score + margin)
    return max(needed, default=None)


def is_last_turn_of_game(state: State) -> bool:
    if state.final_order:
        return not still_to_play(state)
    return state.last_round_called and state.round_is_complete


def next_player(state: State) -> str | None:
    """Who follows the player on turn, as things stand."""
    if state.over or is_last_turn_of_game(state) or (following := _next_side(state)) == state.turn.side:
        return None
    return state.sides[following].rotation[0]


def _next_side(state: State) -> int:
    current, count = state.turn.side, len(state.sides)
    for step in range(1, count):
        if not state.sides[(current + step) % count].left:
            return (current + step) % count
    return current


def still_to_play(state: State) -> list[int]:
    later = state.final_order[state.final_order.index(state.turn.side) + 1 :]
    return [index for index in later if not state.sides[index].left]


def _begin_final_round(state: State) -> None:
    state.final_order = final_order(state.rules, state.turn.side, len(state.sides))
    if not still_to_play(state):
        return
    score, margin = state.side.score, state.rules.win_margin
    goal = f"Beat {score:,} by {margin:,}." if margin > 1 else f"Beat {score:,}."
    if margin == SALOON_MARGIN:
        state.tell("saloon", None, f"Last Chance Saloon! {goal}")
    else:
        state.tell("final_round", None, f"Final round! {goal}")


def _highest(state: State) -> list[int]:
    best = max(state.sides[index].score for index in state.sides_playing)
    return [index for index in state.sides_playing if state.sides[index].score == best]


def _finish(state: State, winners: list[int]) -> None:
    names = tuple(state.sides[index].name for index in winners)
    if not names:
        text = "Nobody is left to play."
    elif len(state.sides) == 1 and state.rules.rounds:
        text = f"{names[0]} finished with {state.side.score:,}!"
    else:
        won = "won" if len(names) == 1 else "shared the win"
        text = (
            f"{listed(names)} {won} with {state.sides[winners[0]].score:,}!{_why_not_others(state, winners)}"
        )
    state.over, state.winners = True, names
    state.tell("win", None, text)


def _why_not_others(state: State, winners: list[int]) -> str:
    """A sentence on those who lost with as many points as the winner or more, if there are any."""
    score = state.sides[winners[0]].score
    losers = [
        index for index in state.sides_playing if index not in winners and state.sides[index].score >= score
    ]
    if not (as_high := [f"{state.sides[index].name} had {state.sides[index].score:,}" for index in losers]):
        return ""
    if not set(losers) & set(state.final_order):
        return f" {listed(as_high)}, but the target counts only at the end of one's own turn."
    margin = state.rules.win_margin
    needed = f"{margin:,} more than the leader" if margin > 1 else "more than the leader"
    return f" {listed(as_high)}, but it takes {needed} to win the final round."
