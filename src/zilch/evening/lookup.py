"""Finding an evening in the history."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from zilch.core.model import Shown
from zilch.tables.commands.setup import NewGame
from zilch.tables.row_mapping import EXTRAS, SEATING
from zilch.tables.rows import ListedRow
from zilch.tables.service import Tables
from zilch.tables.state.seats import Caller

from .awards import Award, awards_of
from .standings import Played, Standing, standings_of

_GAMES_LOOKED_BACK = 20


class EveningGame(Shown):
    id: str
    title: str
    played_at: float
    winners: tuple[str, ...]


class Evening(Shown):
    games: int
    standings: tuple[Standing, ...]
    played: tuple[EveningGame, ...]
    """Oldest first."""
    awards: tuple[Award, ...]
    over: bool


async def evening_of(tables: Tables, game_id: str, caller: Caller) -> Evening:
    await tables.visit(game_id, caller)
    rows = await tables.store.history.of_evening(game_id)
    games = [game for row in reversed(rows) if (game := Played.read(row.id, row.played_at, row.summary))]
    return Evening(
        games=len(games),
        standings=tuple(standings_of(games)),
        played=tuple(
            EveningGame(id=game.id, title=game.title, played_at=game.played_at, winners=game.winners)
            for game in games
        ),
        awards=tuple(awards_of(games)),
        over=_is_over(rows, tables.now()),
    )


async def evening_to_join(tables: Tables, caller: Caller, asked: NewGame) -> str | None:
    """On one device each different game has a table of its own, so the people tell which evening it is."""
    if not asked.same_evening or asked.room or caller.device is None:
        return None
    people, history = {one.name.casefold() for one in asked.players if not one.bot}, tables.store.history
    for row in await history.games(caller.device, None, _GAMES_LOOKED_BACK, 0):
        if not row.imported_by and _is_same_company(people, row):
            return None if _is_over(await history.of_evening(row.id), tables.now()) else row.evening
    return None


def _is_same_company(people: set[str], row: ListedRow) -> bool:
    """People may come and go, but what somebody plays alone stays out of the family's evening."""
    try:
        seating = SEATING.validate_python(row.table_state)
    except ValueError:
        return False
    earlier = {seat.name.casefold() for seat in seating.seats if seat.device}
    return not seating.room and bool(people & earlier) and (len(people) > 1) == (len(earlier) > 1)


def _is_over(rows: Sequence[ListedRow], now: float) -> bool:
    """One of its tables has called it a night, or none has played in it lately."""
    marks = []
    for row in rows:
        with suppress(ValueError):
            mark = EXTRAS.validate_python(row.table_state).evening
            if (mark.id or row.table_id) == row.evening:
                marks.append(replace(mark, played_at=mark.played_at or row.played_at))
    return any(mark.called for mark in marks) or all(mark.is_over(now) for mark in marks)
