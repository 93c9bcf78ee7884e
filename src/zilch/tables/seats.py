"""Who sits at a table, and which seats a caller holds."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import AfterValidator, Field

from zilch.core.errors import ZilchError
from zilch.core.model import Model
from zilch.core.names import Name, check_distinct

from .clocks import Clocks
from .errors import NotAllowed, NoToken


@dataclass(frozen=True)
class Caller:
    device: str | None = None
    is_owner: bool = False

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


class Player(Model):
    name: Name
    bot: str | None = None
    face: Annotated[str, Field(pattern=r"^[a-z]{1,16}$")] | None = None


class Seat(Player):
    device: str | None = None
    """None for a bot."""
    dont_wait: bool = False


class TableState(Model):
    host: str
    seats: tuple[Seat, ...]
    room: bool = False
    seed: str | None = None
    """Makes the dice repeatable. Only the terminal sets one."""
    dice_names: DiceNames = ()
    clocks: Clocks = Clocks()

    @property
    def bots(self) -> dict[str, str]:
        return {seat.name: seat.bot for seat in self.seats if seat.bot}

    @property
    def devices(self) -> set[str]:
        return {self.host, *(seat.device for seat in self.seats if seat.device)}

    def admit(self, caller: Caller) -> None:
        if caller.is_owner or caller.device in self.devices:
            return
        if caller.device is None:
            raise NoToken("This device has no token for this game.")
        raise NotAllowed("This device has no place at this table.")

    def is_host(self, caller: Caller) -> bool:
        return self._acts_as(caller) == self.host

    def seats_of(self, caller: Caller) -> tuple[str, ...]:
        device = self._acts_as(caller)
        return tuple(seat.name for seat in self.seats if device and seat.device == device)

    def _acts_as(self, caller: Caller) -> str | None:
        """The owner's key reclaims a game played on one device, but no seat of a room."""
        return self.host if caller.is_owner and not self.room else caller.device
