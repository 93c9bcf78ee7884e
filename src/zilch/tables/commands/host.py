"""Keeping a game going when people wander off, or giving up on it: the host's controls."""

from dataclasses import replace
from typing import Literal

from zilch.core.errors import ZilchError
from zilch.core.moves import Move
from zilch.core.names import Name
from zilch.strategy.bots import STAND_IN, find_bot

from ..errors import NotAllowed, Stale
from ..state.seats import Caller
from ..state.table import Table
from ..timing import timed_moves
from .command import Command, Context, TableCommand
from .lobby import in_seat_order

_REMOVED_REMEMBERED = 8


class EndGame(Command):
    """The host gives up on a game. It is over with no winners, and counts in no figures."""

    def apply(self, table: Table, context: Context) -> Table:
        table.seating.check_host(context.caller, "end the game")
        table.check_started()
        if table.game.result.over:
            raise Stale("The game is over already.")
        if table.is_abandoned:
            return table
        return table.with_extras(abandoned=(*table.extras.abandoned, table.match.id))


class ClaimHost(TableCommand):
    """A player takes the controls of a host who is away, until the host is back."""

    def apply(self, table: Table, context: Context) -> Table:
        if table.seating.is_host(context.caller):
            return table
        if not may_claim(table, context.caller):
            raise NotAllowed("Only a player can take the host's controls, and only while the host is away.")
        return replace(table, seating=table.seating.hosted_by(context.caller.device or ""))


def may_claim(table: Table, caller: Caller) -> bool:
    """Even from one who has them only on loan, since that may be somebody who has put their phone down."""
    seating = table.seating
    if seating.away_since.get(seating.absent_host or seating.host) is None or seating.is_host(caller):
        return False
    return any(seating.owns(caller, seat) and not seat.late for seat in seating.seats)


class ChangeSeat(TableCommand):
    """A seat is removed, given to a bot that stands in, or handed back to its device."""

    do: Literal["remove", "stand_in", "hand_back"]
    name: Name
    bot: str | None = None

    def apply(self, table: Table, context: Context) -> Table:
        match self.do:
            case "remove":
                return _removing(table, self.name, context)
            case "stand_in":
                return _standing_in(table, self.name, self.bot or STAND_IN, context)
            case "hand_back":
                return _handing_back(table, self.name, context)


def _removing(table: Table, name: str, context: Context) -> Table:
    """One who is playing leaves the game, and stays in its scores. One who goes freely can still watch."""
    seating, seat = table.seating, table.seating.seat(name)
    if not (is_own := seating.owns(context.caller, seat)):
        seating.check_host(context.caller, "remove a player")
    if table.in_lobby or seat.late:
        staying = tuple(one for one in seating.seats if one is not seat)
        table = in_seat_order(table.with_seating(seats=staying))
    else:
        if name in table.game.playing and not table.result.over:
            table = timed_moves.play(table, Move(by=name, do="leave"), context.now, context.throw)
        table = table.with_seats([name], bot=None, device=None)
    passes = tuple(one for one in seating.passes if name not in one.seats)
    others = tuple(one for one in seating.watchers if one != seat.device)
    if is_own or seat.device is None:
        return table.with_seating(passes=passes, watchers=(*others, seat.device) if is_own else others)
    removed = (*seating.removed, seat.device)[-_REMOVED_REMEMBERED:]
    return table.with_seating(passes=passes, watchers=others, removed=removed)


def _standing_in(table: Table, name: str, bot: str, context: Context) -> Table:
    table.seating.check_host(context.caller, "give a seat to a bot")
    if table.seating.seat(name).device is None:
        raise ZilchError(f"The seat of {name} is no person's.")
    return table.with_seats([name], bot=find_bot(table.game.name, bot)).with_clocks(moved_at=context.now)


def _handing_back(table: Table, name: str, context: Context) -> Table:
    seat = table.seating.seat(name)
    if not table.seating.owns(context.caller, seat):
        table.seating.check_host(context.caller, "hand back another's seat")
    if seat.device is None:
        raise ZilchError(f"The seat of {name} has no device to go back to; hand it to one.")
    if seat.bot and name == table.game.result.turn:
        table = table.with_clocks(turns={})
    return table.with_seats([name], bot=None)
