"""What the host does in a room before its game starts, and people arriving at any time."""

from dataclasses import replace
from random import Random
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field, StrictInt

from zilch.core.errors import ZilchError, quoted
from zilch.core.names import Name, check_distinct, check_new_name, free_name
from zilch.core.points import Points
from zilch.core.records import Team
from zilch.core.roll_off import roll_off
from zilch.games import NO_TEAMS, check_head_start, find_game
from zilch.strategy.bots import BOTS, STAND_IN, find_bot

from ..errors import Stale
from ..state.seats import Caller, Seat
from ..state.table import Table
from ..state.teams import in_smallest_team, teams_among
from .command import Context, TableCommand
from .setup import FaceName, lobby_game, new_game, sealed

TEAM_NAMES = ("Red", "Blue", "Green", "Gold")
MOST_LATE_ARRIVALS = 12


class JoinRoom(TableCommand):
    """A seat in the lobby. Once the game has started, it waits for the host or for the rematch."""

    is_open = True

    name: Name
    face: FaceName | None = None

    def apply(self, table: Table, context: Context) -> Table:
        seats, device = table.seating.seats, context.caller.device
        namesake = next((seat for seat in seats if seat.name.casefold() == self.name.casefold()), None)
        if namesake and namesake.device == device:
            return table
        if namesake:
            remedy = "remove the old seat" if table.in_lobby or namesake.late else "hand you the seat"
            advice = f"if that is you, ask the host to {remedy}" if namesake.device else "choose another name"
            raise ZilchError(f"{quoted(namesake.name)} is taken; {advice}.")
        check_new_name(self.name, [seat.name for seat in seats])
        face = None if any(seat.face == self.face for seat in seats) else self.face
        return _seated(table, Seat(self.name, face=face, device=device, late=not table.in_lobby))


class LobbyCommand(TableCommand):
    only_host_can: ClassVar[str] = "change the lobby"

    def check(self, table: Table, caller: Caller) -> None:
        super().check(table, caller)
        table.seating.check_host(caller, self.only_host_can)
        if not table.in_lobby:
            raise Stale("The game has started already.")


class AddBot(LobbyCommand):
    do: Literal["add_bot"]
    bot: str

    def apply(self, table: Table, context: Context) -> Table:
        bot = find_bot(table.game.name, self.bot)
        name = free_name(BOTS[table.game.name][bot].name, [seat.name for seat in table.seating.seats])
        return _seated(table, Seat(name, bot))


class MoveSeat(LobbyCommand):
    do: Literal["move"]
    name: Name
    to: Annotated[StrictInt, Field(ge=0, le=100)]

    def apply(self, table: Table, context: Context) -> Table:
        seats = [seat for seat in table.seating.seats if seat.name != self.name]
        seats.insert(self.to, table.seating.seat(self.name))
        return in_seat_order(table.with_seating(seats=tuple(seats), roll_off=()))


class MakeTeams(LobbyCommand):
    """The seats dealt out to this many teams; 0 is every player for themselves."""

    do: Literal["teams"]
    count: Literal[0, 2, 3, 4]

    def apply(self, table: Table, context: Context) -> Table:
        if self.count and not table.game.takes_teams:
            raise ZilchError(NO_TEAMS)
        names, count = tuple(seat.name for seat in table.seating.seats), self.count
        teams = (Team(name=TEAM_NAMES[team], players=names[team::count]) for team in range(count))
        return table.with_seating(teams=tuple(teams))


class ChangeTeam(LobbyCommand):
    do: Literal["team"]
    name: Name
    team: Name

    def apply(self, table: Table, context: Context) -> Table:
        if not any(team.name == self.team for team in table.seating.teams):
            raise ZilchError(f"There is no team called {quoted(self.team)}.")
        mover, teams = table.seating.seat(self.name).name, []
        for team in table.seating.teams:
            others = tuple(name for name in team.players if name != mover)
            teams.append(team.but(players=(*others, mover) if team.name == self.team else others))
        return in_seat_order(table.with_seating(teams=tuple(teams)))


class SetRules(LobbyCommand):
    """The rules of this game or another. Where that has too few seats, people come before bots."""

    is_slow = True

    do: Literal["rules"]
    rules: dict[str, Any]
    game: str | None = None
    real_dice: bool | None = None

    def apply(self, table: Table, context: Context) -> Table:
        kind, seating = find_game(self.game or table.game.name), table.seating
        was_real = table.game.setup.real_dice and kind.name == table.game.name
        game = lobby_game(kind.name, self.rules, was_real if self.real_dice is None else self.real_dice)
        strangers = [name for name, bot in seating.bots.items() if bot not in BOTS[kind.name]]
        seats = table.with_seats(strangers, bot=STAND_IN).seating.seats
        if len(seats) > kind.player_counts[-1] and kind.name != table.game.name:
            seats = tuple(sorted(seats, key=lambda seat: seat.device is None))
        table = replace(table, match=sealed(table.match._replace(game=game), context))
        return in_seat_order(table.with_seating(seats=seats, teams=seating.teams if kind.takes_teams else ()))


class HelpSeat(LobbyCommand):
    """What is left out stays as it is."""

    do: Literal["help"]
    name: Name
    head_start: Points | None = None
    kids_help: bool | None = None

    def apply(self, table: Table, context: Context) -> Table:
        setup, name = table.game.setup, table.seating.seat(self.name).name
        if self.head_start:
            check_head_start(setup.game, setup.rules, name, self.head_start)
        return table.with_seats(
            [name], **self.model_dump(include={"head_start", "kids_help"}, exclude_none=True)
        )


class RollOff(LobbyCommand):
    """The winner's seat comes first, and the others keep their order round the table."""

    do: Literal["roll_off"]

    def apply(self, table: Table, context: Context) -> Table:
        seats, teams = table.seating.seats, table.seating.teams
        if len(names := [seat.name for seat in seats if not seat.late]) < 2:
            raise ZilchError("It takes two to roll for who starts.")
        winner, rounds = roll_off(names, Random(context.new_secret()))
        first = names.index(winner)
        seats = (*seats[first : len(names)], *seats[:first], *seats[len(names) :])
        teams = tuple(sorted(teams, key=lambda team: winner not in team.players))
        return in_seat_order(table.with_seating(seats=seats, teams=teams, roll_off=rounds))


LobbyChange = Annotated[
    AddBot | MoveSeat | MakeTeams | ChangeTeam | SetRules | HelpSeat | RollOff, Field(discriminator="do")
]


class Start(LobbyCommand):
    only_host_can = "start the game"
    is_slow = True

    def apply(self, table: Table, context: Context) -> Table:
        setup, players = table.game.setup, [seat for seat in table.seating.seats if not seat.late]
        if not players:
            raise ZilchError("Nobody has joined yet.")
        teams = teams_among(table.seating.teams, [seat.name for seat in players])
        if len(teams) == 1:
            raise ZilchError("Everybody is in one team; move somebody to another, or play without teams.")
        game = new_game(setup.game, setup.rules, players, teams, setup.real_dice)
        table = replace(table, match=sealed(table.match._replace(game=game), context))
        return table.with_seating(lobby=None, teams=(), roll_off=()).with_clocks(moved_at=context.now)


def in_seat_order(table: Table) -> Table:
    """The teams' players in the order of their seats. In a lobby with too many seats, the last will watch."""
    seats, most = table.seating.seats, table.game.player_counts[-1]
    if table.in_lobby:
        seats = tuple(replace(seat, late=place >= most) for place, seat in enumerate(seats))
    teams = (
        team.but(players=tuple(seat.name for seat in seats if seat.name in team.players))
        for team in table.seating.teams
    )
    return table.with_seating(seats=seats, teams=tuple(teams))


def _seated(table: Table, seat: Seat) -> Table:
    seats, most = table.seating.seats, MOST_LATE_ARRIVALS if seat.late else table.game.player_counts[-1]
    if sum(other.late == seat.late for other in seats) >= most:
        raise ZilchError(f"This room is full, with {most} {'people waiting' if seat.late else 'players'}.")
    check_distinct(one.name for one in (*seats, seat))
    return table.with_seating(seats=(*seats, seat), teams=in_smallest_team(table.seating.teams, seat.name))
