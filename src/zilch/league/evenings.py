"""An evening under today's names: in full, and as the league lists it."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from zilch.core.model import Shown
from zilch.evening.lookup import Evening, end_of, evening_of, evening_under_way
from zilch.evening.standings import games_in, standings_of
from zilch.tables.commands.setup import NewGame
from zilch.tables.rows import ListedRow
from zilch.tables.service import Tables
from zilch.tables.state.seats import Caller

from .figures import names_for
from .names import Names


async def evening_for(tables: Tables, game_id: str, caller: Caller) -> Evening:
    """A TV has no history, so it takes the host's changes of name."""
    table = await tables.visit(game_id, caller)
    names = await names_for(tables, caller if caller.is_known else Caller(table.seating.host))
    return await evening_of(tables, game_id, names.in_game)


async def evening_to_join(tables: Tables, caller: Caller, asked: NewGame) -> str | None:
    """On one device each different game has a table of its own, so the people tell which evening it is."""
    if not asked.same_evening or asked.room or caller.device is None:
        return None
    people, names = [one.name for one in asked.players if not one.bot], await names_for(tables, caller)
    return await evening_under_way(tables, caller.device, people, names.person)


class Leader(Shown):
    name: str
    bot: str | None
    face: str | None


class PastEvening(Shown):
    game_id: str
    """One of its games, by which the evening is asked for."""
    played_at: float
    games: int
    players: int
    leaders: tuple[Leader, ...]
    over: bool = False


class SummedEvening(NamedTuple):
    """What can be kept of an evening, since the clock alone can end it."""

    shown: PastEvening
    ends_at: float

    @classmethod
    def of(cls, game_id: str, rows: Sequence[ListedRow], names: Names) -> Self | None:
        """From its games, the newest first. None if none of them counts."""
        if not (games := list(map(names.in_game, games_in(rows)))):
            return None
        standings = standings_of(games)
        shown = PastEvening(
            game_id=game_id,
            played_at=games[0].played_at,
            games=len(games),
            players=len(standings),
            leaders=tuple(
                Leader(name=one.name, bot=one.bot, face=one.face) for one in standings if one.place == 1
            ),
        )
        return cls(shown, end_of(rows))

    def at(self, now: float) -> PastEvening:
        return self.shown.but(over=now >= self.ends_at)
