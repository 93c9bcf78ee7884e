"""The pocket edition's tables, which answer the page's requests as the server would."""

import json
import logging
import time
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from pydantic_core import to_json

from zilch.api import ROUTES
from zilch.api.refusals import body_of, status_of
from zilch.api.route import Csv, Visitor
from zilch.core.errors import StorageError, ZilchError
from zilch.core.rules import RuleSet
from zilch.league.service import Leagues
from zilch.tables.arrivals import Arrival
from zilch.tables.ports import Clock
from zilch.tables.reports import Reports
from zilch.tables.scheduler import Scheduler
from zilch.tables.service import Tables
from zilch.tables.state.seats import Caller
from zilch.tables.state.table import Table, Thrower, throw_from_seed
from zilch.tables.tasks import Tasks
from zilch.tables.tokens import device_of
from zilch.tables.views.table_view import view_of

from . import backup
from .key_values import KeyValues
from .requests import read_request
from .store import KeyValueStore

T = TypeVar("T")

# Whoever can read this browser's storage is its owner, so the token need be no secret.
_TOKEN = "this device"
_OWNER = Caller(device_of(_TOKEN), is_owner=True)

_log = logging.getLogger(__name__)


class Answer(NamedTuple):
    status: int
    text: str


class Pocket:
    def __init__(
        self,
        rows: KeyValues,
        solve: Callable[[RuleSet], None],
        show: Callable[[str], object],
        now: Clock = time.time,
        throw: Thrower = throw_from_seed,
    ) -> None:
        """`show` is given the view of each change, as JSON, once that is stored."""
        self._scheduler = Scheduler(Tasks())
        self.tables = Tables(KeyValueStore(rows), self._scheduler, _OnTheSpot(solve), now, throw)
        self._scheduler.tables, self._reports = self.tables, Reports(self.tables)
        self._leagues = Leagues(self.tables)
        self._routes = [*ROUTES, *backup.routes_for(rows)]
        self.tables.watchers.append(lambda table: show(self._view(table)))

    async def answer(self, method: str, address: str, body: bytes = b"", key: str | None = None) -> Answer:
        """`address` is what follows /api on a server, and `key` is X-Zilch-Request."""
        caller = _OWNER._replace(request_key=key)
        arrival = _OwnArrival(self.tables, caller)
        visitor = _Owner(self.tables, self._reports, self._leagues, caller, arrival, self._scheduler)
        try:
            route, arguments = read_request(self._routes, method, address, body)
            answer = await route.answer(visitor, arguments)
        except ZilchError as error:
            return Answer(
                503 if isinstance(error, StorageError) else status_of(error), json.dumps(body_of(error))
            )
        except Exception:
            _log.exception("%s %s failed.", method, address)
            return Answer(500, json.dumps({"detail": "Something went wrong in Zilch."}))
        if isinstance(answer, Table):
            return Answer(route.status, self._view(answer))
        return Answer(route.status, (answer if isinstance(answer, Csv) else to_json(answer)).decode())

    def _view(self, table: Table) -> str:
        return to_json(view_of(table, _OWNER, self.tables.now())).decode()


@dataclass
class _Owner(Visitor):
    scheduler: Scheduler

    def note_following(self, table: Table) -> None:
        """The tab that set the table's time may be closed, or its try may have failed."""
        self.scheduler.wake_at(table.match.id, None if table.match.next_id else table.due_at)


class _OwnArrival(Arrival):
    def __init__(self, tables: Tables, caller: Caller) -> None:
        super().__init__(tables, _TOKEN)
        self._caller = caller

    async def identify(self) -> tuple[str, Caller]:
        return _TOKEN, self._caller


@dataclass
class _OnTheSpot:
    """The tables' `Worker`. A browser's worker has one thread, and nobody else to hold up."""

    start_solver: Callable[[RuleSet], None]

    def charge(self, payer: str | None, moves: int) -> None:
        pass

    def turn(self, payer: str | None, moves: int) -> AbstractAsyncContextManager[object]:
        return nullcontext()

    async def run(self, job: Callable[[], T]) -> T:
        return job()

    def solve(self, payer: str | None, rules: RuleSet) -> None:
        self.start_solver(rules)
