"""Who sits at a table, and what a caller may do there."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple, Self

from pydantic import AfterValidator, Field

from zilch.core.errors import ZilchError, quoted
from zilch.core.model import Model
from zilch.core.names import Name, check_distinct
from zilch.core.records import Team

from .clocks import Clocks
from .errors import NotAllowed, NoToken


class Caller(NamedTuple):
    device: str | None = None
    is_owner: bool = False
    code: str | None = None
    """A room's code lets anybody watch it."""

    @property
    def is_known(self) -> bool:
        return self.is_owner or self.device is not None

    @property
    def scope(self) -> str | None:
        """The device whose things the caller may list; None for the owner, who may list everybody's."""
        return None if self.is_owner else self.device


OWNER = Caller(is_owner=True)


def _check_dice_names(names: tuple[str, ...]) -> tuple[str, ...]:
    if len(names) not in (0, 6):
        raise ZilchError("Name all six dice, or none.")
    check_distinct(names, "dice")
    return names


DiceNames = Annotated[tuple[Name, ...], AfterValidator(_check_dice_names)]
FaceName = Annotated[str, Field(pattern=r"^[a-z]{1,16}$")]


class Player(Model):
    name: Name
    bot: str | None = None
    face: FaceName | None = None


class Seat(Player):
    """With both a bot and a device, the bot is standing in."""

    device: str | None = None
    dont_wait: bool = False
    late: bool = False
    """It came during a game, and watches until it is let in."""


class Pass(Model):
    """Lets one more device take over some seats, the host's controls, or both."""

    secret_hash: str
    expires_at: float
    seats: tuple[str, ...]
    host: bool


class Reaction(Model):
    number: int
    by: str
    kind: str


class Hints(Model):
    seq: int | None = None
    """The position of the newest."""
    counts: dict[str, int] = Field(default_factory=dict)


_MOVING = dict.fromkeys(("entropy", "clocks"))


class TableState(Model):
    host: str
    seats: tuple[Seat, ...]
    room: bool = False
    code: str | None = None
    lobby: str | None = None
    """The id of the game that waits for the host to start it."""
    teams: tuple[Team, ...] = ()
    """In the lobby only; a game has its own."""
    watchers: tuple[str, ...] = ()
    """Devices that have given up their seats or the host's controls."""
    absent_host: str | None = None
    """The host from whom the role passed, and to whom it returns. They keep its rights meanwhile."""
    away_since: dict[str, float | None] = Field(default_factory=dict)
    """For each device that has followed the table live; None while it does."""
    passes: tuple[Pass, ...] = ()
    reactions: tuple[Reaction, ...] = ()
    entropy: tuple[str, ...] = ()
    """Sent since the last throw, for the next."""
    dice_names: DiceNames = ()
    look_only: bool = False
    """An unfinished game that came from a file, without the seed that its dice need."""
    coach: bool = False
    hints: Hints = Hints()
    """In this game."""
    clocks: Clocks = Clocks()

    @property
    def bots(self) -> dict[str, str]:
        return {seat.name: seat.bot for seat in self.seats if seat.bot}

    @property
    def devices(self) -> set[str]:
        return {self.host, *self.watchers, *[seat.device for seat in self.seats if seat.device]}

    def is_seated_as(self, other: Self) -> bool:
        """Whether the two differ only in what a move changes."""
        return self.__dict__ | _MOVING == other.__dict__ | _MOVING

    def seat(self, name: str) -> Seat:
        for seat in self.seats:
            if seat.name == name:
                return seat
        raise ZilchError(f"Nobody called {quoted(name)} sits at this table.")

    def changing_seats(self, names: Iterable[str], **changes: object) -> Self:
        chosen = set(names)
        return self.but(
            seats=tuple(seat.but(**changes) if seat.name in chosen else seat for seat in self.seats)
        )

    def admit(self, caller: Caller) -> None:
        if caller.is_owner or caller.device in self.devices or (self.code and caller.code == self.code):
            return
        if caller.device is None:
            raise NoToken("This device has no token for this game.")
        raise NotAllowed("This device has no place at this table.")

    def is_host(self, caller: Caller) -> bool:
        device = self._acts_as(caller)
        return device is not None and device in (self.host, self.absent_host)

    def check_host(self, caller: Caller, to_do: str) -> None:
        if not self.is_host(caller):
            raise NotAllowed(f"Only the host can {to_do}.")

    def owns(self, caller: Caller, seat: Seat) -> bool:
        """Even while a bot stands in."""
        return seat.device is not None and seat.device == self._acts_as(caller)

    def seats_of(self, caller: Caller) -> tuple[str, ...]:
        device = self._acts_as(caller)
        return tuple([seat.name for seat in self.seats if device and seat.device == device and not seat.bot])

    def _acts_as(self, caller: Caller) -> str | None:
        """The owner's key reclaims a game played on one device, but no seat of a room."""
        return self.host if caller.is_owner and not self.room else caller.device
