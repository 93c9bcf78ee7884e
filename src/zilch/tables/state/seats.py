"""Who sits at a table, and what a caller may do there."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, Self

from zilch.core.errors import ZilchError, quoted
from zilch.core.records import Team
from zilch.core.roll_off import Rounds

from ..errors import NotAllowed, NoToken


class Caller(NamedTuple):
    device: str | None = None
    is_owner: bool = False
    code: str | None = None
    """A room's code lets anybody watch it."""
    payer: str | None = None
    """Who is charged for the long work that it asks for: on a server, its address."""
    request_key: str | None = None
    """A secret that comes again with each try of one request, so that the request has one effect."""

    @property
    def is_known(self) -> bool:
        return self.is_owner or self.device is not None

    @property
    def scope(self) -> str | None:
        """The device whose things the caller may list; None for the owner, who may list everybody's."""
        return None if self.is_owner else self.device


OWNER = Caller(is_owner=True)
NOBODY = Caller()


@dataclass(frozen=True, slots=True)
class Seat:
    """A player's place. With both a bot and a device, the bot is standing in."""

    name: str
    bot: str | None = None
    face: str | None = None
    device: str | None = None
    dont_wait: bool = False
    late: bool = False
    """It came during a game, and watches until it is let in."""
    head_start: int = 0
    """In games that take one. A team has the biggest of its players'."""
    kids_help: bool = False


@dataclass(frozen=True, slots=True)
class Pass:
    """A one-time pass, with which another device takes over some seats, the host's controls, or both."""

    secret_hash: str
    expires_at: float
    seats: tuple[str, ...]
    host: bool


@dataclass(frozen=True)
class Seating:
    """The seats of a table, and the devices that hold them or watch."""

    host: str
    seats: tuple[Seat, ...]
    room: bool = False
    code: str | None = None
    lobby: str | None = None
    """The id of the game that waits for the host to start it."""
    teams: tuple[Team, ...] = ()
    """In the lobby only; a game has its own."""
    roll_off: Rounds = ()
    """Likewise."""
    watchers: tuple[str, ...] = ()
    """Devices that have given up their seats or the host's controls."""
    removed: tuple[str, ...] = ()
    """The last few devices that the host removed, so that they can be told."""
    absent_host: str | None = None
    """The host from whom the role passed, and to whom it returns. They keep its rights meanwhile."""
    away_since: dict[str, float | None] = field(default_factory=dict)
    """For each device that has followed the table live; None while it does."""
    passes: tuple[Pass, ...] = ()

    @cached_property
    def bots(self) -> dict[str, str]:
        return {seat.name: seat.bot for seat in self.seats if seat.bot}

    @cached_property
    def devices(self) -> frozenset[str]:
        return frozenset([self.host, *self.watchers, *(seat.device for seat in self.seats if seat.device)])

    def seat(self, name: str) -> Seat:
        for seat in self.seats:
            if seat.name == name:
                return seat
        raise ZilchError(f"Nobody called {quoted(name)} sits at this table.")

    def admit(self, caller: Caller) -> None:
        if caller.is_owner or caller.device in self.devices or (self.code and caller.code == self.code):
            return
        if caller.device is None:
            raise NoToken("This device has no token for this game.")
        if caller.device in self.removed:
            raise NotAllowed("The host has removed you from this room.")
        raise NotAllowed("This device has no place at this table.")

    def is_host(self, caller: Caller) -> bool:
        device = self._acts_as(caller)
        return device is not None and device in (self.host, self.absent_host)

    def check_host(self, caller: Caller, to_do: str) -> None:
        if not self.is_host(caller):
            raise NotAllowed(f"Only the host can {to_do}.")

    def hosted_by(self, device: str) -> Self:
        """The seating with the host's controls lent to this device, until the host is back."""
        watchers, lender = tuple(sorted({*self.watchers, self.host})), self.absent_host or self.host
        return replace(self, host=device, absent_host=lender, watchers=watchers, passes=())

    def owns(self, caller: Caller, seat: Seat) -> bool:
        """Whether the seat is the caller's, even while a bot stands in."""
        return seat.device is not None and seat.device == self._acts_as(caller)

    def seats_of(self, caller: Caller) -> tuple[str, ...]:
        device = self._acts_as(caller)
        return tuple([seat.name for seat in self.seats if device and seat.device == device and not seat.bot])

    def takes_part(self, caller: Caller) -> bool:
        return self.is_host(caller) or any(not self.seat(name).late for name in self.seats_of(caller))

    def players_of(self, caller: Caller) -> tuple[str, ...]:
        """The caller's seats in the game. A host may hold none, and anybody else without one is refused."""
        if not self.takes_part(caller):
            raise NotAllowed("This device is only watching.")
        return tuple(name for name in self.seats_of(caller) if not self.seat(name).late)

    def _acts_as(self, caller: Caller) -> str | None:
        """The owner's key reclaims a game played on one device, but no seat of a room."""
        return self.host if caller.is_owner and not self.room else caller.device
