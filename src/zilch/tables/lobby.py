"""A room before its game starts, and people arriving at any time."""

from collections.abc import Mapping, Sequence
from typing import Any

from zilch.core.errors import ZilchError, quoted
from zilch.core.names import check_distinct, free_name
from zilch.core.records import Team
from zilch.games import NO_TEAMS, find_game
from zilch.strategy.bots import BOTS, STAND_IN, find_bot

from . import seating
from .codes import new_code
from .errors import Stale
from .seats import Player, Seat
from .sitting import Sitting

TEAM_NAMES = ("Red", "Blue", "Green", "Gold")
MOST_LATE_ARRIVALS = 12


def opened(sitting: Sitting, teams: Sequence[Team]) -> Sitting:
    return sitting.with_table(room=True, code=new_code(), lobby=sitting.id, teams=tuple(teams))


def arriving(sitting: Sitting, player: Player, device: str) -> Sitting:
    table = sitting.table
    namesake = next((seat for seat in table.seats if seat.name.casefold() == player.name.casefold()), None)
    if namesake and namesake.device == device:
        return sitting
    if namesake:
        remedy = "remove the old seat" if sitting.in_lobby or namesake.late else "hand you the seat"
        advice = f"if that is you, ask the host to {remedy}" if namesake.device else "choose another name"
        raise ZilchError(f"{quoted(namesake.name)} is taken; {advice}.")
    is_worn = any(seat.face == player.face for seat in table.seats)
    seat = Seat(
        name=player.name, face=None if is_worn else player.face, device=device, late=not sitting.in_lobby
    )
    return _seated(sitting, seat)


def with_bot(sitting: Sitting, typed: str) -> Sitting:
    _check_not_started(sitting)
    bot = find_bot(sitting.game.name, typed)
    name = free_name(BOTS[sitting.game.name][bot].name, [seat.name for seat in sitting.table.seats])
    return _seated(sitting, Seat(name=name, bot=bot))


def moving_seat(sitting: Sitting, name: str, place: int) -> Sitting:
    _check_not_started(sitting)
    seats = [seat for seat in sitting.table.seats if seat.name != name]
    seats.insert(place, sitting.table.seat(name))
    return _in_seat_order(sitting.with_table(seats=tuple(seats)))


def in_teams(sitting: Sitting, count: int) -> Sitting:
    """Deals the seats out to this many teams; 0 is every player for themselves."""
    _check_not_started(sitting)
    if count and not sitting.game.takes_teams:
        raise ZilchError(NO_TEAMS)
    names = [seat.name for seat in sitting.table.seats]
    teams = tuple(Team(name=TEAM_NAMES[team], players=tuple(names[team::count])) for team in range(count))
    return sitting.with_table(teams=teams)


def changing_team(sitting: Sitting, name: str, to_team: str) -> Sitting:
    _check_not_started(sitting)
    if not any(team.name == to_team for team in sitting.table.teams):
        raise ZilchError(f"There is no team called {quoted(to_team)}.")
    mover = (sitting.table.seat(name).name,)
    teams = tuple(
        team.but(players=tuple(one for one in team.players if one != name) + mover * (team.name == to_team))
        for team in sitting.table.teams
    )
    return _in_seat_order(sitting.with_table(teams=teams))


def with_rules(
    sitting: Sitting, rules: Mapping[str, Any], name: str | None, real_dice: bool | None
) -> Sitting:
    """Of this game or another. Where it has too few seats, people come before bots."""
    _check_not_started(sitting)
    kind = find_game(name or sitting.game.name)
    if real_dice is None:
        real_dice = sitting.game.setup.real_dice and kind.takes_real_dice
    strangers = [name for name, bot in sitting.table.bots.items() if bot not in BOTS[kind.name]]
    table = sitting.table.changing_seats(strangers, bot=STAND_IN)
    table = table.but(teams=table.teams if kind.takes_teams else ())
    if len(table.seats) > kind.player_counts[-1] and kind.name != sitting.game.name:
        table = table.but(seats=tuple(sorted(table.seats, key=lambda seat: seat.device is None)))
    return _in_seat_order(
        seating.with_game(sitting.at(table), seating.rules_only(kind.name, rules, real_dice))
    )


def without_seat(sitting: Sitting, name: str) -> Sitting:
    seats = tuple(seat for seat in sitting.table.seats if seat.name != name)
    return _in_seat_order(sitting.with_table(seats=seats))


def started(sitting: Sitting, now: float) -> Sitting:
    _check_not_started(sitting)
    table, setup = sitting.table, sitting.game.setup
    players = [seat for seat in table.seats if not seat.late]
    if not players:
        raise ZilchError("Nobody has joined yet.")
    teams = seating.teams_among(table.teams, [seat.name for seat in players])
    if len(teams) == 1:
        raise ZilchError("Everybody is in one team; move somebody to another, or play without teams.")
    game = seating.new_game(setup.game, setup.rules, players, teams, setup.real_dice)
    return seating.with_game(sitting, game).with_table(lobby=None, teams=()).with_clocks(moved_at=now)


def _seated(sitting: Sitting, seat: Seat) -> Sitting:
    table = sitting.table
    most = MOST_LATE_ARRIVALS if seat.late else sitting.game.player_counts[-1]
    if sum(other.late == seat.late for other in table.seats) >= most:
        raise ZilchError(f"This room is full, with {most} {'people waiting' if seat.late else 'players'}.")
    check_distinct(one.name for one in (*table.seats, seat))
    return sitting.with_table(
        seats=(*table.seats, seat), teams=seating.in_smallest_team(table.teams, seat.name)
    )


def _in_seat_order(sitting: Sitting) -> Sitting:
    """In a lobby with more seats than its game has, the last ones will watch."""
    if sitting.in_lobby:
        most, seats = sitting.game.player_counts[-1], enumerate(sitting.table.seats)
        sitting = sitting.with_table(seats=tuple(seat.but(late=place >= most) for place, seat in seats))
    names = [seat.name for seat in sitting.table.seats]
    teams = (
        team.but(players=tuple(name for name in names if name in team.players))
        for team in sitting.table.teams
    )
    return sitting.with_table(teams=tuple(teams))


def _check_not_started(sitting: Sitting) -> None:
    if not sitting.in_lobby:
        raise Stale("The game has started already.")
