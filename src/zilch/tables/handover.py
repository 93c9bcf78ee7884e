"""One-time passes, by which another device takes over seats or the host's controls."""

from zilch.core.errors import ZilchError

from .errors import NoSuchGame
from .seats import Caller, Pass
from .sitting import Sitting
from .tokens import device_of

SECONDS_VALID = 600
USED_UP = "That code has been used or has run out; ask for a new one."


def offering(sitting: Sitting, caller: Caller, seat_name: str | None, secret: str, now: float) -> Sitting:
    """Of one seat. Without one: a whole game on one device, or the host's controls of a room."""
    table = sitting.table
    if seat_name is None:
        table.check_host(caller, "hand over the game")
        seats = () if table.room else tuple(seat.name for seat in table.seats if seat.device)
    elif not table.room:
        raise ZilchError("A game on one device is handed over whole.")
    else:
        seat = table.seat(seat_name)
        if not table.owns(caller, seat):
            table.check_host(caller, "hand over another's seat")
        if not (seat.device or seat.bot):
            raise ZilchError(f"{seat_name} was removed from this game.")
        seats = (seat_name,)
    offer = Pass(
        secret_hash=device_of(secret), expires_at=now + SECONDS_VALID, seats=seats, host=seat_name is None
    )
    others = tuple(one for one in table.passes if one.expires_at > now and one.seats != seats)
    return sitting.with_table(passes=(*others, offer))


def find_pass(sitting: Sitting, secret: str, now: float) -> Pass:
    for offer in sitting.table.passes:
        if offer.secret_hash == device_of(secret) and offer.expires_at > now:
            return offer
    raise NoSuchGame(USED_UP)


def taking(sitting: Sitting, secret: str, device: str, now: float) -> Sitting:
    """Whoever gave something up can still watch."""
    offer, table = find_pass(sitting, secret, now), sitting.table
    passes = tuple(one for one in table.passes if one is not offer)
    table = table.changing_seats(offer.seats, device=device, bot=None).but(
        passes=passes, watchers=tuple(sorted(table.devices))
    )
    if offer.host:
        # The new host gets a minute to connect, and nothing that the old one offered still holds.
        table = table.but(
            host=device, absent_host=None, passes=(), away_since={**table.away_since, device: None}
        )
    return sitting.at(table)
