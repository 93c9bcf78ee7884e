"""Which bids may follow the last one, and the words for those that may not."""

from itertools import count as counting

from .rules import spoken
from .state import LiarsState


def least_count(state: LiarsState, face: int) -> int:
    """Of a bid on this face that beats the last one. It may be more than are in play."""
    return next(count for count in counting(1) if _is_high_enough(state, count, face))


def why_barred(state: LiarsState, face: int) -> str | None:
    """Why this face cannot be bid now, whatever the count."""
    rules = state.in_force
    if face not in rules.faces:
        return "Ones are wild, so they cannot be bid."
    if face == rules.wild and not state.bids:
        return "No round opens on wild ones."
    if state.palifico and state.bids and face != (opened := state.bids[0].face):
        return f"In a palifico the face cannot change, and this one opened on {opened}s."
    return None


def why_not_bid(state: LiarsState, count: int, face: int) -> str | None:
    if reason := why_barred(state, face):
        return reason
    if count > state.dice_in_play:
        return f"No bid names more dice than the {state.dice_in_play} in play."
    return None if _is_high_enough(state, count, face) else _why_too_low(state, face)


def closed_faces(state: LiarsState) -> dict[int, str]:
    """Each face that no bid can name now, with the reason."""
    reasons = {
        face: why_barred(state, face) or _why_out_of_reach(state, face) for face in state.in_force.faces
    }
    return {face: reason for face, reason in reasons.items() if reason}


def _is_high_enough(state: LiarsState, count: int, face: int) -> bool:
    rank = state.in_force.rank
    return not state.bids or rank(count, face) > rank(state.bids[-1].count, state.bids[-1].face)


def _why_too_low(state: LiarsState, face: int) -> str:
    last, wild = state.bids[-1], state.in_force.wild
    standing, least = spoken(last.count, last.face), spoken(least_count(state, face), face)
    if face == wild != last.face:
        return f"Going to ones takes half the count, rounded up: at least {least} after {standing}."
    if last.face == wild != face:
        return f"Leaving ones takes twice the count and one more: at least {least} after {standing}."
    if state.palifico or face == wild:
        return f"A bid must beat {standing}: at least {least}."
    return f"A bid must beat {standing}: more dice, or as many of a higher face."


def _why_out_of_reach(state: LiarsState, face: int) -> str | None:
    if (least := least_count(state, face)) <= state.dice_in_play or not state.bids:
        return None
    return f"It would take {spoken(least, face)}, and there are {state.dice_in_play} dice in play."
