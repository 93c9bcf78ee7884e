"""One-time passes, by which another device takes over seats or the host's controls."""

from zilch.core.errors import ZilchError

from ..errors import NoSuchGame
from ..state.seats import Caller, Pass
from ..state.table import Table
from ..tokens import device_of
from .command import Context, TableCommand

SECONDS_VALID = 600
USED_UP = "That code has been used or has run out; ask for a new one."


class OfferPass(TableCommand):
    """A pass for one seat. Without one: for a whole game on one device, or the host's controls of a room."""

    seat: str | None
    secret: str

    def apply(self, table: Table, context: Context) -> Table:
        seating = table.seating
        if self.seat is None:
            seating.check_host(context.caller, "hand over the game")
            seats = () if seating.room else tuple(seat.name for seat in seating.seats if seat.device)
        elif not seating.room:
            raise ZilchError("A game on one device is handed over whole.")
        else:
            seat, seats = seating.seat(self.seat), (self.seat,)
            if not seating.owns(context.caller, seat):
                seating.check_host(context.caller, "hand over another's seat")
            if not (seat.device or seat.bot):
                raise ZilchError(f"{self.seat} was removed from this game.")
        offer = Pass(device_of(self.secret), context.now + SECONDS_VALID, seats, host=self.seat is None)
        others = (one for one in seating.passes if one.expires_at > context.now and one.seats != seats)
        return table.with_seating(passes=(*others, offer))


class TakePass(TableCommand):
    """The caller takes what a pass offers. Whoever gave it up can still watch."""

    is_open = True

    secret: str

    def check(self, table: Table, caller: Caller) -> None:
        """The pass is all that counts."""

    def apply(self, table: Table, context: Context) -> Table:
        seating, device, secret_hash = table.seating, context.caller.device or "", device_of(self.secret)
        offer = next((one for one in seating.passes if one.secret_hash == secret_hash), None)
        if offer is None or offer.expires_at <= context.now:
            raise NoSuchGame(USED_UP)
        table = table.with_seats(offer.seats, device=device, bot=None).with_seating(
            passes=tuple(one for one in seating.passes if one is not offer),
            watchers=tuple(sorted(seating.devices)),
        )
        if not offer.host:
            return table
        # The new host gets a minute to connect, and nothing that the old one offered still holds.
        away_since = {**seating.away_since, device: None}
        return table.with_seating(host=device, absent_host=None, passes=(), away_since=away_since)
