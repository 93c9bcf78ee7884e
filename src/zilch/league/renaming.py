"""Renaming and merging players, and taking that back."""

import secrets

from zilch.core.errors import ZilchError, quoted
from zilch.core.model import Shown
from zilch.core.names import check_new_name
from zilch.tables.errors import Unsure
from zilch.tables.history import scope_of
from zilch.tables.rows import Renaming
from zilch.tables.service import Tables
from zilch.tables.state.seats import Caller

from .figures import Career, career, names_for, players

MOST_RENAMINGS = 200


class NameChange(Shown):
    id: str
    name: str
    to: str
    merged: bool


async def changes(tables: Tables, caller: Caller) -> list[NameChange]:
    """The newest first."""
    return [
        NameChange(id=one.id, name=one.name, to=one.new_name, merged=one.merged)
        for one in reversed((await names_for(tables, caller)).renamings)
    ]


async def mergeable(tables: Tables, caller: Caller, name: str) -> list[str]:
    """The other players who could be this one."""
    player = await career(tables, caller, None, name)
    others = [
        one.name
        for one in await players(tables, caller, None)
        if one.name.casefold() != player.name.casefold()
    ]
    return [other for other in others if not _has_met(player, other)]


def _has_met(player: Career, name: str) -> bool:
    return any(rival.name.casefold() == name.casefold() for rival in player.rivals)


async def rename(tables: Tables, caller: Caller, name: str, to: str, sure: bool = False) -> None:
    """Giving somebody another player's name merges the two, if the caller is sure."""
    async with tables.locks[f"names of {scope_of(caller)}"]:
        names = await names_for(tables, caller)
        player = await career(tables, caller, None, name)
        if player.name == to:
            return
        if len(names.renamings) >= MOST_RENAMINGS:
            raise ZilchError(f"A history holds {MOST_RENAMINGS} changes of name; undo one first.")
        check_new_name(to, ())
        if names.is_taken(to, name):
            now = quoted(names.now(to))
            raise ZilchError(f"{quoted(to)} now counts as {now}. Choose {now}, or undo that change first.")
        is_own = names.person(to) == player.name.casefold()
        others = [] if is_own else await players(tables, caller, None, to)
        if others:
            both = f"{quoted(player.name)} and {quoted(to := others[0].name)}"
            if _has_met(player, to):
                raise ZilchError(f"{both} have played against each other, so they cannot be one player.")
            if not sure:
                raise Unsure(f"{both} would become one player, {quoted(to)}, with the games of both.")
        # Their order matters, so it must survive a clock that was set back.
        at = max([tables.now(), *(one.at + 0.001 for one in names.renamings)])
        renaming = Renaming(secrets.token_hex(8), player.name, to, bool(others), at)
        await tables.store.renamings.add(scope_of(caller), renaming)


async def undo(tables: Tables, caller: Caller, change_id: str) -> None:
    """One that is gone already is no error, since the first answer may have been lost."""
    if any(one.id == change_id for one in await changes(tables, caller)):
        await tables.store.renamings.remove(scope_of(caller), change_id)
