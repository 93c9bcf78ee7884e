"""This computer's tables, for commands that wait for each answer. They act with the owner's key."""

import asyncio
from collections.abc import Coroutine
from contextlib import AbstractContextManager
from typing import Any, TypeVar

from zilch.core.records import Record
from zilch.core.views import Sheet
from zilch.server.worker import ThreadWorker
from zilch.storage.store import SqlStore
from zilch.tables.commands.command import Command
from zilch.tables.reports import Reports
from zilch.tables.service import Tables
from zilch.tables.state.seats import OWNER
from zilch.tables.state.table import Table
from zilch.tables.views.schema import TableView
from zilch.tables.views.table_view import typed_view_of

T = TypeVar("T")


class LocalTables(AbstractContextManager["LocalTables"]):
    def __init__(self) -> None:
        self._store, self._runner = SqlStore(), asyncio.Runner()
        self.tables = Tables(self._store, self, ThreadWorker())
        self.reports = Reports(self.tables)

    def __exit__(self, *_: object) -> None:
        self._runner.close()
        self._store.close()

    def wake_at(self, game_id: str, time: float | None) -> None:
        """Nothing, since the terminal game waits for a table's `due_at` itself."""

    def wait(self, request: Coroutine[Any, Any, T]) -> T:
        return self._runner.run(request)

    def change(self, game_id: str, command: Command) -> Table:
        return self.wait(self.tables.change(game_id, OWNER, command))

    def table(self, game_id: str) -> Table:
        return self.wait(self.tables.visit(game_id, OWNER))

    def view(self, game_id: str) -> TableView:
        return typed_view_of(self.table(game_id), OWNER, self.tables.now())

    def record(self, game_id: str) -> Record:
        return self.wait(self.reports.record(game_id, OWNER))

    def sheet(self, game_id: str) -> Sheet:
        return self.wait(self.reports.sheet(game_id, OWNER))
