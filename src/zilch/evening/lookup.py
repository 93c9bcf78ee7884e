"""Finding an evening in the history."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from zilch.core.model import Shown
from zilch.tables.row_mapping import EXTRAS, SEATING
from zilch.tables.rows import ListedRow
from zilch.tables.service import Tables
from zilch.tables.state.evening import LONGEST_BREAK

from .awards import Award, awards_of
from .standings import Played, Standing, games_in, standings_of

_GAMES_LOOKED_BACK = 20


class EveningGame(Shown):
    id: str
    title: str
    played_at: float


class Evening(Shown):
    games: int
    standings: tuple[Standing, ...]
    played: tuple[EveningGame, ...]
    """Oldest first."""
    awards: tuple[Award, ...]
    over: bool


async def evening_of(tables: Tables, game_id: str, named: Callable[[Played], Played]) -> Evening:
    """`named` gives a game's players the names that they go by today."""
    rows = await tables.store.history.of_evening(game_id)
    games = list(map(named, games_in(rows)))
    return Evening(
        games=len(games),
        standings=tuple(standings_of(games)),
        played=tuple(EveningGame(id=game.id, title=game.title, played_at=game.played_at) for game in games),
        awards=tuple(awards_of(games)),
        over=tables.now() >= end_of(rows),
    )


def end_of(rows: Sequence[ListedRow]) -> float:
    """When the evening of these games, the newest first, ends unless it is played on. 0 if it was ended."""
    last_played = []
    for row in rows:
        with suppress(ValueError):
            mark = EXTRAS.validate_python(row.table_state).evening
            is_still_in_it = (mark.id or row.table_id) == row.evening
            if mark.called if is_still_in_it else row is rows[0]:
                return 0
            if is_still_in_it:
                last_played.append(mark.played_at or row.played_at)
    return max(last_played) + LONGEST_BREAK if last_played else 0


async def evening_under_way(
    tables: Tables, device: str, names: Iterable[str], person: Callable[[str], str]
) -> str | None:
    """The one that these people have on this device. `person` gives the key that one person's names share."""
    people, history = set(map(person, names)), tables.store.history
    for row in await history.games(device, None, _GAMES_LOOKED_BACK, 0):
        if not row.imported_by and _is_same_company(people, row, person):
            return row.evening if tables.now() < end_of(await history.of_evening(row.id)) else None
    return None


def _is_same_company(people: set[str], row: ListedRow, person: Callable[[str], str]) -> bool:
    """People may come and go, but what somebody plays alone stays out of the family's evening."""
    try:
        seating = SEATING.validate_python(row.table_state)
    except ValueError:
        return False
    earlier = {person(seat.name) for seat in seating.seats if seat.device}
    return not seating.room and bool(people & earlier) and (len(people) > 1) == (len(earlier) > 1)
