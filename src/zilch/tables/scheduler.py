"""The `Waker` on an event loop, which lets tables act when their time has come.

Each process keeps the times that it set itself, and takes over any in the store that are overdue.
Should two act at once, the table's `rev` lets one through.
"""

import asyncio

from zilch.core.errors import StorageError

from .commands.automatic import Advance, RestartClocks
from .commands.command import Command
from .service import Tables
from .state.seats import NOBODY
from .tasks import Tasks

_SECONDS_UNTIL_OVERDUE = 1
_SECONDS_TO_RECONNECT = 5
# A timer can ring a millisecond early.
_SECONDS_OF_SLACK = 0.002


class Scheduler:
    tables: Tables

    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._was_cut_off = False

    def wake_at(self, game_id: str, time: float | None) -> None:
        """It waits for a length of time, which setting the computer's clock does not change."""
        if timer := self._timers.pop(game_id, None):
            timer.cancel()
        if time is not None:
            loop, seconds = asyncio.get_running_loop(), time - self.tables.now() + _SECONDS_OF_SLACK
            self._timers[game_id] = loop.call_later(seconds, self._wake, game_id, Advance())

    async def restart_clocks(self, due_by: float = float("inf")) -> None:
        due = await self.tables.store.due_games(due_by)
        await asyncio.gather(*(self._wake(game_id, RestartClocks()) for game_id in due))

    async def wake_overdue(self) -> None:
        """Also tries again those that have failed."""
        now = self.tables.now()
        try:
            if self._was_cut_off:
                await self.restart_clocks(due_by=now + _SECONDS_TO_RECONNECT)
            overdue = await self.tables.store.due_games(now - _SECONDS_UNTIL_OVERDUE)
        except StorageError:
            self._was_cut_off = True
            raise
        self._was_cut_off = False
        for game_id in overdue:
            self._wake(game_id, Advance())

    def stop(self) -> None:
        for game_id in list(self._timers):
            self.wake_at(game_id, None)

    def _wake(self, game_id: str, command: Command) -> asyncio.Task[None]:
        self.wake_at(game_id, None)
        return self._tasks.start(f"{type(command).__name__} at game {game_id}", self._send, game_id, command)

    async def _send(self, game_id: str, command: Command) -> None:
        table = await self.tables.change(game_id, NOBODY, command)
        self.wake_at(game_id, None if table.match.next_id else table.due_at)
