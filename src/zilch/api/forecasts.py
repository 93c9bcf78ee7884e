"""The route by which those who wait call a roll."""

from zilch.tables.commands.forecast import Forecast
from zilch.tables.state.table import Table

from .route import Routes, Visitor

routes = Routes()


@routes.add("POST", "/games/{id}/forecast", allowance="forecasts")
async def forecast(visitor: Visitor, id: str, body: Forecast) -> Table:
    return await visitor.tables.change(id, visitor.caller, body)
