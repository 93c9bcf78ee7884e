"""Placings and evenings for the games that were stored before there were any."""

from collections.abc import Iterable, Sequence

from zilch.tables.errors import Damaged
from zilch.tables.row_mapping import outcome_of, replayed
from zilch.tables.rows import StoredGame
from zilch.tables.state.evening import LONGEST_BREAK
from zilch.tables.state.log import Event, Json


def lacks_placings(summary: Json) -> bool:
    return bool(summary.get("winners")) and "players" not in summary


def with_placings(game_id: str, summary: Json, stored: StoredGame, events: Sequence[Event]) -> Json:
    """The summary of a game that was won. One that is damaged places nobody."""
    try:
        return summary | outcome_of(replayed(game_id, stored, events))
    except Damaged:
        return summary | {"players": []}


def evenings_at(table_id: str, played_at: Iterable[tuple[str, float]]) -> dict[str, str]:
    """Each game's evening, from when it was played. The newest has the table's id, and so can go on."""
    evenings, evening, later = {}, table_id, None
    for game_id, time in sorted(played_at, key=lambda game: -game[1]):
        if later is not None and later - time >= LONGEST_BREAK:
            evening = game_id
        evenings[game_id], later = evening, time
    return evenings
