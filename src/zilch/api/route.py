"""A route: a method, a path, and the function that answers it."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, Literal, TypeVar

from zilch.league.service import Leagues
from zilch.tables.arrivals import Arrival
from zilch.tables.reports import Reports
from zilch.tables.service import Tables
from zilch.tables.state.seats import Caller
from zilch.tables.state.table import Table

Function = TypeVar("Function", bound=Callable[..., Any])


@dataclass
class Visitor:
    """Whoever has sent one request, with the tables that they ask."""

    tables: Tables
    reports: Reports
    leagues: Leagues
    caller: Caller
    arrival: Arrival

    def note_following(self, table: Table) -> None:
        """Only a room needs to know who is there."""


class Csv(bytes):
    """An answer that is a spreadsheet's file, in UTF-8."""


@dataclass(frozen=True)
class Route:
    """The function's parameters are `visitor`, those in the path, a JSON `body` or a `file`, and the query's.

    It answers with a table, for the caller's view of it, with `Csv`, or with what Pydantic writes as JSON.
    """

    method: Literal["GET", "POST", "DELETE"]
    path: str
    function: Callable[..., Any]
    status: int = 200
    allowance: Literal["arrivals", "imports", "forecasts"] | None = None
    """What a server counts it against, since it stores something each time."""
    long_field: str | None = None
    """The part of the answer that grows with its game."""
    may_think: bool = False
    """It answers 202 while the coach is solving the rules, and is to be asked again."""

    @cached_property
    def signature(self) -> inspect.Signature:
        return inspect.signature(self.function)

    @cached_property
    def parameters(self) -> dict[str, inspect.Parameter]:
        """Those that come from the request."""
        return {name: one for name, one in self.signature.parameters.items() if name != "visitor"}

    async def answer(self, visitor: Visitor, arguments: Mapping[str, object]) -> Any:
        if "visitor" in self.signature.parameters:
            return await self.function(visitor, **arguments)
        return await visitor.tables.worker.run(partial(self.function, **arguments))


class Routes(list[Route]):
    def add(
        self, method: Literal["GET", "POST", "DELETE"], path: str, **traits: Any
    ) -> Callable[[Function], Function]:
        def adding(function: Function) -> Function:
            self.append(Route(method, path, function, **traits))
            return function

        return adding
