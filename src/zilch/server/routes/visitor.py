"""Whoever has sent one request over HTTP."""

import operator
from functools import reduce
from typing import Any

import orjson
from fastapi import Request, Response

from zilch.api.route import Visitor
from zilch.core.errors import ZilchError
from zilch.games import all_games
from zilch.tables.arrivals import Arrival
from zilch.tables.state.table import Table
from zilch.tables.views.schema import LobbyView, table_view_type
from zilch.tables.views.table_view import view_of

from ..guards.callers import credentials_of, identify
from ..services import services_of

AnyTableView: Any = reduce(operator.or_, (table_view_type(game.view_type) for game in all_games()), LobbyView)

# A new device's token follows from it, so it must be as hard to guess.
_SHORTEST_REQUEST_KEY = 32


class HttpVisitor(Visitor):
    def __init__(self, request: Request) -> None:
        self.services, (token, key, code) = services_of(request), credentials_of(request)
        request_key = request.headers.get("X-Zilch-Request")
        if request_key is not None and len(request_key) < _SHORTEST_REQUEST_KEY:
            raise ZilchError(f"X-Zilch-Request should be at least {_SHORTEST_REQUEST_KEY} random characters.")
        caller = identify(request, self.services.key, token, key, code)._replace(request_key=request_key)
        tables, self.address = self.services.tables, caller.payer or ""
        arrival = Arrival(tables, token, self.address, request_key)
        super().__init__(tables, self.services.reports, self.services.leagues, caller, arrival)

    def note_following(self, table: Table) -> None:
        self.services.presence.see(table, self.caller)

    def view(self, table: Table) -> Response:
        view = view_of(table, self.caller, self.tables.now())
        return Response(orjson.dumps(view), media_type="application/json")
