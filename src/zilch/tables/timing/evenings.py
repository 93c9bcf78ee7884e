"""Keeping a table's evening, and beginning the next."""

from dataclasses import replace

from zilch.core.records import read_date

from ..state.evening import EveningMark
from ..state.table import Table


def kept(before: Table | None, after: Table, now: float) -> Table:
    """The table after a change, which is in a new evening if it is played at after the last one's end."""
    mark, match = after.extras.evening, after.match
    if before is None:
        written_date = after.game.setup.played_at
        mark = replace(mark, played_at=read_date(written_date) if written_date else now)
    elif mark.finished != match.id:
        mark = _going_on(mark, before, after, now)
    if after.game.result.over:
        mark = replace(mark, finished=match.id)
    return after if mark is after.extras.evening else after.with_extras(evening=mark)


def next_at(table: Table, now: float) -> EveningMark:
    return EveningMark(f"{table.match.id}-{table.rev}", now)


def _going_on(mark: EveningMark, before: Table, after: Table, now: float) -> EveningMark:
    match, is_new = after.match, before.match.id != after.match.id
    has_moved = any(event.kind == "move" for event in match.unsaved)
    is_played = has_moved or ((is_new or before.in_lobby) and not after.in_lobby)
    if not (is_new or is_played):
        return mark
    if mark.played_at is None:
        # It was stored before tables had evenings.
        mark = replace(mark, played_at=before.clocks.moved_at)
    if mark.is_over(now):
        return next_at(after, now)
    return replace(mark, played_at=now) if is_played else mark
