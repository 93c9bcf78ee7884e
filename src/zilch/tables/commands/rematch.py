"""The next game at the same table."""

from dataclasses import replace

from zilch.core.errors import ZilchError
from zilch.core.records import Team
from zilch.forecasts.calls import Calls

from ..state.clocks import Clocks
from ..state.match import Match
from ..state.seats import Caller, Seat
from ..state.table import Hints, Table
from ..state.teams import in_smallest_team, teams_among
from ..timing import evenings
from .command import Context, TableCommand
from .setup import lobby_game, new_game, new_id, sealed


class Rematch(TableCommand):
    """The same rules, and the next seat starts. A later game that is under way is the rematch."""

    is_slow = True

    after: str
    lobby: bool = False

    def check(self, table: Table, caller: Caller) -> None:
        table.seating.admit(caller)

    def apply(self, table: Table, context: Context) -> Table:
        if table.match.id != self.after and not table.result.over:
            return table
        table.seating.check_host(context.caller, "start the next game")
        if table.in_lobby and table.extras.evening.called:
            return table.with_extras(evening=evenings.next_at(table, context.now))
        if not table.result.over:
            raise ZilchError("A rematch can start only when this game is over.")
        setup, in_lobby = table.game.setup, self.lobby and table.seating.room
        playing, waiting = _next_seats(table, in_lobby)
        teams = _next_teams(setup.teams, playing)
        # A bot that stands in does not make the seat a bot's in the record.
        entrants = [replace(seat, bot=None) if seat.device else seat for seat in playing]
        game = (
            lobby_game(setup.game, setup.rules, setup.real_dice)
            if in_lobby
            else new_game(setup.game, setup.rules, entrants, teams, setup.real_dice)
        )
        match = sealed(Match(new_id(context), game), context)
        table = table.with_extras(entropy=(), hints=Hints(), calls=Calls()).with_seating(
            seats=(*playing, *waiting),
            watchers=tuple(sorted(table.seating.devices)),
            lobby=match.id if in_lobby else None,
            teams=teams if in_lobby else (),
        )
        return replace(table, match=match, newest_id=match.id, clocks=Clocks(moved_at=context.now))


def _next_seats(ended: Table, in_lobby: bool) -> tuple[list[Seat], list[Seat]]:
    """Those who play, and those who wait for a seat. People take turns at that, and come before bots."""
    seats, most = [], ended.game.player_counts[-1]
    for seat in _staying(ended):
        is_back = seat.device and (in_lobby or ended.seating.away_since.get(seat.device) is None)
        seats.append(replace(seat, bot=None) if is_back else seat)
    if len(seats) <= most:
        return [replace(seat, late=False) for seat in seats[1:] + seats[:1]], []
    people = sorted((seat for seat in seats if seat.device), key=lambda seat: seat.late)
    sitting_out = min(max(0, len(people) - most), sum(not seat.late for seat in people))
    queue = [*people[sitting_out:], *people[:sitting_out], *(seat for seat in seats if not seat.device)]
    queue = [replace(seat, late=place >= most) for place, seat in enumerate(queue)]
    return queue[:most], queue[most:]


def _staying(ended: Table) -> list[Seat]:
    """Leavers stay out, unless it takes them to make a game. Those whom the host removed always do."""
    seated = [seat for seat in ended.seating.seats if seat.bot or seat.device]
    staying = [seat for seat in seated if seat.late or seat.name in ended.game.playing]
    teams = teams_among(ended.game.setup.teams, ended.game.playing)
    is_a_game = len(teams or staying) > 1 and any(seat.device for seat in staying)
    return staying if is_a_game else seated


def _next_teams(teams: tuple[Team, ...], playing: list[Seat]) -> tuple[Team, ...]:
    teams = teams_among(teams, [seat.name for seat in playing])
    for seat in playing:
        if not any(seat.name in team.players for team in teams):
            teams = in_smallest_team(teams, seat.name)
    return teams[1:] + teams[:1] if len(teams) > 1 else ()
