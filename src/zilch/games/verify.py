"""Checking that a record's dice follow from its revealed seed."""

from zilch.core.dice import spell
from zilch.core.errors import InvalidRecord, ZilchError
from zilch.core.fair_dice import Cup, commitment_to
from zilch.core.model import Shown
from zilch.core.records import Record, at_move

from . import positions


class Verdict(Shown):
    verified: bool
    throws: int
    """How many were found to follow from the seed."""
    detail: str


def verify(record: Record, commitment: str | None = None) -> Verdict:
    """`commitment` is the hash that was seen before play; without it, the record's own is trusted."""
    if record.commitment is None and record.seed is None:
        raise InvalidRecord("This record has no hash of a seed, so its dice cannot be checked.")
    if record.seed is None:
        raise InvalidRecord("This record has no seed yet; it is revealed when the game is over.")
    if {commitment, record.commitment} - {None} != {commitment_to(record.seed)}:
        return Verdict(verified=False, throws=0, detail="The seed does not match the hash.")

    cup = Cup()
    # Each throw is compared before it is played, since a changed die can make later moves illegal.
    for number, (game, move) in enumerate(zip(positions(record), record.moves, strict=False), 1):
        try:
            count = game.dice_needed(move)
        except ZilchError as error:
            raise at_move(number, error) from None
        if count:
            cup = cup.stirred(move.entropy or ())
            if (due := cup.dice(record.seed, count)) != move.dice:
                detail = f"move {number}: the seed gives {spell(due)}, not {spell((move.dice or ())[:12])}."
                return Verdict(verified=False, throws=cup.throws, detail=detail)
            cup = cup.after_throw()
        elif game.action_of(move).is_total:
            return Verdict(
                verified=False, throws=cup.throws, detail=f"move {number}: a total was entered, not thrown."
            )
    detail = f"All {cup.throws:,} throws follow from the seed, and the seed matches the hash."
    return Verdict(verified=True, throws=cup.throws, detail=detail)
