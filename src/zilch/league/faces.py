"""The saved faces: the people who have lately finished a game in a history."""

from zilch.core.model import Shown
from zilch.evening.standings import Played
from zilch.tables.history import listed, scope_of
from zilch.tables.service import Tables
from zilch.tables.state.seats import Caller

from .figures import names_for

_GAMES_LOOKED_AT = 200
_MOST_FACES = 24


class SavedFace(Shown):
    name: str
    face: str | None
    other_names: tuple[str, ...]
    """Those that count as this person, with their case folded."""


async def saved_faces(tables: Tables, caller: Caller) -> list[SavedFace]:
    """Those who have played on this device first, and then the most recent."""
    names = await names_for(tables, caller)
    found: dict[str, tuple[str, str | None]] = {}
    here = set()
    for row in await tables.store.history.games(scope_of(caller), True, _GAMES_LOOKED_AT, 0):
        played = Played.read(row.id, row.played_at, row.summary)
        if played is None or (caller.is_owner and row.imported_by == "guest"):
            continue
        here |= {names.person(seat.name) for seat in listed(row, caller, tables.now()).seats if seat.mine}
        for one in played.players:
            if not one.bot:
                name, face = found.get(names.person(one.name), (names.now(one.name), None))
                found[names.person(one.name)] = name, face or one.face
    return [
        SavedFace(name=name, face=face, other_names=tuple(one for one in names.all_of(name) if one != person))
        for person, (name, face) in sorted(found.items(), key=lambda one: one[0] not in here)[:_MOST_FACES]
    ]
