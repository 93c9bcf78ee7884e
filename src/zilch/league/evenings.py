"""An evening as the league lists it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple, Self

from zilch.core.model import Shown
from zilch.evening.standings import Played, standings_of
from zilch.tables.row_mapping import EXTRAS
from zilch.tables.rows import ListedRow
from zilch.tables.state.evening import LONGEST_BREAK

from .names import Names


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
        read = (Played.read(row.id, row.played_at, row.summary) for row in reversed(rows))
        if not (games := [names.in_game(game) for game in read if game]):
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
        return cls(shown, 0 if _was_ended(rows[0]) else rows[0].played_at + LONGEST_BREAK)

    def at(self, now: float) -> PastEvening:
        return self.shown.but(over=now >= self.ends_at)


def _was_ended(newest: ListedRow) -> bool:
    with suppress(ValueError):
        mark = EXTRAS.validate_python(newest.table_state).evening
        return bool(mark.called) or mark.id not in (None, newest.evening)
    return False
