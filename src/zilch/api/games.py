"""The routes of a game at a table."""

from zilch.core.records import Record
from zilch.core.views import Sheet
from zilch.league.evenings import evening_to_join
from zilch.tables.arrivals import Seated
from zilch.tables.commands.rematch import Rematch
from zilch.tables.commands.setup import NewGame
from zilch.tables.state.table import Table

from .route import Routes, Visitor

routes = Routes()


@routes.add("POST", "/games", status=201, allowance="arrivals")
async def create_game(visitor: Visitor, body: NewGame) -> Seated:
    """The token holds these human seats. Play begins at once, unless it is a room."""
    evening = await evening_to_join(visitor.tables, visitor.caller, body)
    return await visitor.arrival.new_game(body, evening=evening)


@routes.add("GET", "/games/{id}")
async def get_view(visitor: Visitor, id: str, following: bool = False) -> Table:
    """`following` is for a device that polls in place of a socket, so that it does not show as away."""
    table = await visitor.tables.visit(id, visitor.caller)
    if following:
        visitor.note_following(table)
    return table


@routes.add("POST", "/games/{id}/rematch")
async def rematch(visitor: Visitor, id: str, lobby: bool = False) -> Table:
    """The table's next game; asking twice gives the same one. With `lobby`, a room waits for `start`."""
    return await visitor.tables.change(id, visitor.caller, Rematch(after=id, lobby=lobby))


@routes.add("GET", "/games/{id}/record", long_field="moves")
async def get_record(visitor: Visitor, id: str) -> Record:
    return await visitor.reports.record(id, visitor.caller)


@routes.add("GET", "/games/{id}/sheet", long_field="rounds")
async def get_sheet(visitor: Visitor, id: str) -> Sheet:
    return await visitor.reports.sheet(id, visitor.caller)
