"""Who plays next, and who has won: the target, the final round and bedtime."""

from zilch.core.names import listed
from zilch.core.values import replace

from .state import State, Turn

_SALOON_MARGIN = 200


def pass_dice(state: State) -> State:
    """After a turn has ended and been paid."""
    current, side = state.turn.side, state.side
    if state.last_round_called and state.round_is_complete and not state.final_order:
        return _finish(state, _highest(state))
    if side.score >= state.rules.target and not side.left and not state.final_order:
        if not state.rules.final_round:
            return _finish(state, [current])
        state = _begin_final_round(state)

    if state.final_order and not still_to_play(state):
        return _finish(state, [leader(state)])
    following = _next_side(state)
    turn = Turn(side=following, number=state.turn.number + 1)
    return replace(state, turn=turn, round=state.round + (following <= current))


def finish_if_deserted(state: State) -> State:
    """The last side left of several wins. One who played alone and left leaves no winner."""
    remaining = state.sides_playing
    return _finish(state, remaining) if len(remaining) <= 1 else state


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
    return max(needed)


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


def _begin_final_round(state: State) -> State:
    count = len(state.sides)
    state = replace(state, final_order=tuple((state.turn.side + step) % count for step in range(count)))
    if not still_to_play(state):
        return state
    score, margin = state.side.score, state.rules.win_margin
    goal = f"Beat {score:,} by {margin:,}." if margin > 1 else f"Beat {score:,}."
    if margin == _SALOON_MARGIN:
        return state.telling("saloon", None, f"Last Chance Saloon! {goal}")
    return state.telling("final_round", None, f"Final round! {goal}")


def _highest(state: State) -> list[int]:
    best = max(state.sides[index].score for index in state.sides_playing)
    return [index for index in state.sides_playing if state.sides[index].score == best]


def _finish(state: State, winners: list[int]) -> State:
    names = tuple(state.sides[index].name for index in winners)
    if not names:
        text = "Nobody is left to play."
    else:
        won = "won" if len(names) == 1 else "shared the win"
        text = f"{listed(names)} {won} with {state.sides[winners[0]].score:,}!"
    return replace(state, winners=names).telling("win", None, text)
