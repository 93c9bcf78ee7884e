"""The routes of an evening."""

from zilch.evening.calling import CallItANight
from zilch.evening.lookup import Evening
from zilch.league.evenings import evening_for
from zilch.tables.state.table import Table

from .route import Routes, Visitor

routes = Routes()


@routes.add("GET", "/games/{id}/evening")
async def get_evening(visitor: Visitor, id: str) -> Evening:
    """The standings and awards of the evening that this game is in."""
    return await evening_for(visitor.tables, id, visitor.caller)


@routes.add("POST", "/games/{id}/night")
async def call_it_a_night(visitor: Visitor, id: str, body: CallItANight) -> Table:
    return await visitor.tables.change(id, visitor.caller, body)
