"""The order in which the sides of a finished game came."""

from collections.abc import Collection, Mapping


def placings_of(merits: Mapping[str, int], winners: Collection[str], left: Collection[str]) -> dict[str, int]:
    """Winners, then the others by merit, then leavers. Equals share a place, and the next is skipped.

    Nobody is placed until somebody has won.
    """
    if not winners:
        return {}
    ranks = {
        side: (2, 0) if side in winners else (0, 0) if side in left else (1, merit)
        for side, merit in merits.items()
    }
    best_first = sorted(ranks, key=ranks.__getitem__, reverse=True)
    return {side: 1 + sum(other > ranks[side] for other in ranks.values()) for side in best_first}
