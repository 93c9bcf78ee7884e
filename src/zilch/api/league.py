"""The routes of the family: saved faces, changes of name, and the league."""

from typing import Annotated

from pydantic import Field, StrictBool

from zilch.core.model import Payload
from zilch.core.names import Name
from zilch.league import renaming
from zilch.league.faces import SavedFace, saved_faces
from zilch.league.renaming import NameChange
from zilch.league.service import League

from .route import Routes, Visitor

routes = Routes()


class Rename(Payload):
    name: Name
    to: Name
    sure: StrictBool = False


@routes.add("GET", "/league")
async def get_league(
    visitor: Visitor, season: str | None = None, evenings: Annotated[int, Field(ge=0, le=1000)] = 10
) -> League:
    """A season such as 2026-4; by default the newest that has league games."""
    return await visitor.leagues.league(visitor.caller, season, evenings)


@routes.add("GET", "/faces")
async def list_faces(visitor: Visitor) -> list[SavedFace]:
    return await saved_faces(visitor.tables, visitor.caller)


@routes.add("GET", "/player/mergeable")
async def list_mergeable(visitor: Visitor, name: Name) -> list[str]:
    return await renaming.mergeable(visitor.tables, visitor.caller, name)


@routes.add("GET", "/names")
async def list_name_changes(visitor: Visitor) -> list[NameChange]:
    return await renaming.changes(visitor.tables, visitor.caller)


@routes.add("POST", "/names")
async def rename_player(visitor: Visitor, body: Rename) -> list[NameChange]:
    """Another player's name merges the two, which is refused with 428 until `sure`."""
    await renaming.rename(visitor.tables, visitor.caller, body.name, body.to, body.sure)
    return await list_name_changes(visitor)


@routes.add("DELETE", "/names/{id}")
async def undo_name_change(visitor: Visitor, id: str) -> list[NameChange]:
    await renaming.undo(visitor.tables, visitor.caller, id)
    return await list_name_changes(visitor)
