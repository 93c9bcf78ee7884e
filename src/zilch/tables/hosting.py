"""Keeping a game going when people wander off: stand-ins, removals, and who is the host."""

from collections.abc import Collection

from zilch.core.errors import ZilchError
from zilch.core.moves import Move
from zilch.strategy.bots import STAND_IN, find_bot

from . import lobby
from .croupier import Croupier
from .errors import NotAllowed
from .seats import Caller, Reaction
from .sitting import Sitting

SECONDS_UNTIL_THE_HOST_PASSES = 60
_REACTIONS_KEPT = 8


def removing(sitting: Sitting, caller: Caller, name: str, croupier: Croupier) -> Sitting:
    """One who is playing leaves the game, and stays in its scores. One who goes freely can still watch."""
    seat = sitting.table.seat(name)
    is_own = sitting.table.owns(caller, seat)
    if not is_own:
        sitting.table.check_host(caller, "remove a player")
    if sitting.in_lobby or seat.late:
        sitting = lobby.without_seat(sitting, name)
    else:
        if name in sitting.game.playing and not sitting.game.result.over:
            sitting = croupier.play(sitting, Move(by=name, do="leave"))
        sitting = sitting.at(sitting.table.changing_seats([name], bot=None, device=None))
    passes = tuple(one for one in sitting.table.passes if name not in one.seats)
    others = tuple(one for one in sitting.table.watchers if one != seat.device)
    return sitting.with_table(passes=passes, watchers=(*others, seat.device) if is_own else others)


def standing_in(sitting: Sitting, caller: Caller, name: str, bot: str | None, now: float) -> Sitting:
    sitting.table.check_host(caller, "give a seat to a bot")
    if sitting.table.seat(name).device is None:
        raise ZilchError(f"The seat of {name} is no person's.")
    chosen = find_bot(sitting.game.name, bot or STAND_IN)
    return sitting.at(sitting.table.changing_seats([name], bot=chosen)).with_clocks(moved_at=now)


def handing_back(sitting: Sitting, caller: Caller, name: str) -> Sitting:
    seat = sitting.table.seat(name)
    if not sitting.table.owns(caller, seat):
        sitting.table.check_host(caller, "hand back another's seat")
    if seat.device is None:
        raise ZilchError(f"The seat of {name} has no device to go back to; hand it to one.")
    clocks = sitting.clocks.but(turns={}) if seat.bot and name == sitting.game.result.turn else sitting.clocks
    return sitting.at(sitting.table.changing_seats([name], bot=None).but(clocks=clocks))


def is_noted(sitting: Sitting, here: frozenset[str], now: float) -> bool:
    """The first test is a quick one, for the usual case that all are here."""
    table = sitting.table
    if sitting.next_id:
        return False
    if table.away_since == dict.fromkeys(here) and table.host in here and not table.absent_host:
        return True
    return noting_presence(sitting, here, now).table == table


def noting_presence(sitting: Sitting, here: Collection[str], now: float) -> Sitting:
    """`here` are the devices that follow the table now. Others are away if they once did, or host it."""
    table = sitting.table
    followers = sorted({*table.away_since, *here, table.host} & table.devices)
    away_since = {
        device: None if device in here else table.away_since.get(device) or now for device in followers
    }
    table = table.but(away_since=away_since)
    if table.absent_host in here and table.absent_host in table.devices:
        return sitting.at(table.but(host=table.absent_host, absent_host=None, passes=()))
    gone_at = away_since.get(table.host)
    heir = next((seat.device for seat in table.seats if seat.device in here), None)
    if gone_at is not None and heir and now - gone_at >= SECONDS_UNTIL_THE_HOST_PASSES:
        watchers = tuple(sorted({*table.watchers, table.host}))
        table = table.but(
            host=heir, absent_host=table.absent_host or table.host, watchers=watchers, passes=()
        )
    return sitting.at(table)


def reacting(sitting: Sitting, caller: Caller, kind: str) -> Sitting:
    table = sitting.table
    by = next((seat.name for seat in table.seats if table.owns(caller, seat)), None)
    if by is None:
        raise NotAllowed("This device is only watching.")
    reaction = Reaction(number=sitting.rev, by=by, kind=kind)
    return sitting.with_table(reactions=(*table.reactions, reaction)[-_REACTIONS_KEPT:])
