"""Noting who is away, and passing on the role of a host who is."""

from dataclasses import replace

from ..state.seats import Seating
from ..state.table import Table
from .automatic import OwnCommand
from .command import Context

SECONDS_UNTIL_THE_HOST_PASSES = 60


class NotePresence(OwnCommand):
    follows_the_table = True

    here: frozenset[str]
    """The devices that follow the table now."""
    seen: dict[str, float | None] | None = None
    """Who was away before they were counted. Another process that has noted something since knows better."""

    def apply(self, table: Table, context: Context) -> Table:
        if self.seen not in (None, table.seating.away_since):
            return table
        return replace(table, seating=with_present(table, self.here, context.now))


def with_present(table: Table, here: frozenset[str], now: float) -> Seating:
    """The seating with these devices here. Others are away if they once followed the table, or host it."""
    seating = table.seating
    followers = sorted({*seating.away_since, *here, seating.host} & seating.devices)
    away_since = {
        device: None if device in here else min(seating.away_since.get(device) or now, now)
        for device in followers
    }
    if away_since != seating.away_since:
        seating = replace(seating, away_since=away_since)
    if seating.absent_host in here and seating.absent_host in seating.devices:
        return replace(seating, host=seating.absent_host, absent_host=None, passes=())
    gone_at = away_since.get(seating.host)
    if gone_at is None or now - gone_at < SECONDS_UNTIL_THE_HOST_PASSES:
        return seating
    # Somebody who is still playing is likeliest to be looking.
    seats = sorted(seating.seats, key=lambda seat: bool(seat.bot) or seat.name not in table.game.playing)
    heir = next((seat.device for seat in seats if seat.device in here), None)
    return seating.hosted_by(heir) if heir else seating
