"""The one path of every change to a table, whoever asks: a route, the terminal or the scheduler."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from zilch.core.errors import StorageError, ZilchError
from zilch.core.fair_dice import new_seed

from .cache import Cache, Locks
from .commands.automatic import NoteLook
from .commands.coach import rules_to_solve
from .commands.command import Command, Context
from .errors import NotAllowed
from .ports import Clock, Conflict, Store, Waker, Worker
from .row_mapping import change_between
from .state.log import Event
from .state.seats import NOBODY, Caller
from .state.table import Table, Thrower, throw_from_seed
from .timing import evenings, sleep, timed_moves


class Tables:
    def __init__(
        self,
        store: Store,
        waker: Waker,
        worker: Worker,
        now: Clock = time.time,
        throw: Thrower = throw_from_seed,
    ) -> None:
        self.store, self.worker, self.now = store, worker, now
        self.cache = Cache(store, worker, now)
        self.watchers: list[Callable[[Table], object]] = []
        """Told of each change that is made here, once it is stored."""
        self._waker, self._throw, self.locks = waker, throw, Locks()

    async def change(self, game_id: str, caller: Caller, command: Command) -> Table:
        """Locks the table, applies the command, stores the outcome and tells the watchers."""
        async with self.locks[(await self.cache.get(game_id)).id]:
            while True:
                before, refusal = await self.cache.get(game_id), None
                try:
                    if not command.is_open:
                        await self.admit(before, caller)
                    if command.follows_the_table:
                        before = await self._newest_game_at(before)
                    if command.was_run(before, caller):
                        return before
                    command.check(before, caller)
                    after = await self._apply(command, before, caller)
                    # Once the table has moved on, an earlier game stays as it is.
                    if not (after.is_same_as(before) or before.match.next_id):
                        self._start_solver(before, after, caller)
                        return await self._store_and_tell(before, after)
                except StorageError:
                    raise
                except (ZilchError, Conflict) as error:
                    refusal = error
                # Nothing was stored. If that is because the cache was behind another process, try again.
                if (await self.cache.current(before.match.id)).rev != before.rev:
                    continue
                if refusal:
                    raise refusal
                return before

    async def add(self, table: Table, caller: Caller) -> Table:
        """Stores a new table, as any change is stored."""
        table = await self.worker.run(partial(timed_moves.schedule, table, self.now()))
        self._start_solver(None, table, caller)
        return await self._store_and_tell(None, table)

    def context(self, caller: Caller, events: Sequence[Event] = ()) -> Context:
        return Context(caller, self.now(), self._throw, new_seed, events)

    async def visit(self, game_id: str, caller: Caller) -> Table:
        """The table as it is stored, for a caller who may see this game. A game of bots wakes up."""
        table = await self.cache.current(game_id)
        await self.admit(table, caller)
        if sleep.needs_a_look(table, self.now()):
            with suppress(StorageError):
                return await self.change(game_id, NOBODY, NoteLook())
        return table

    async def admit(self, table: Table, caller: Caller) -> None:
        """Once a table has moved on, a game belongs to those who were there, whoever sits there now."""
        if not (table.match.next_id and caller.device):
            table.seating.admit(caller)
            return
        may_watch = caller.is_owner or (caller.code and caller.code == table.seating.code)
        if not (may_watch or await self.store.history.attended(table.match.id, caller.device)):
            raise NotAllowed("This device took no part in that game.")

    async def _apply(self, command: Command, table: Table, caller: Caller) -> Table:
        def run(events: Sequence[Event]) -> Table:
            return command.run(table, self.context(caller, events))

        seen, seq = command.seen_up_to(table), table.match.seq
        if command.is_slow:
            self.worker.charge(caller.payer, seq - seen)
        # Nobody knows how long a bot will think.
        if command.is_slow or seen < seq or table.seating.bots:
            return await self.cache.with_events(table.match.id, seen, seq, caller.payer, run)
        return run(())

    def _start_solver(self, before: Table | None, after: Table, caller: Caller) -> None:
        """Only a caller who brings new rules pays for them, and can be refused."""
        if rules := rules_to_solve(after):
            self.worker.solve(None if before and rules == rules_to_solve(before) else caller.payer, rules)

    async def _store_and_tell(self, before: Table | None, after: Table) -> Table:
        after = evenings.kept(before, after, now := self.now())
        change = change_between(before, after, now)
        await self.store.save(change)
        saved = replace(after, rev=change.table.rev, match=after.match._replace(unsaved=()))
        self._waker.wake_at(saved.match.id, saved.due_at)
        if before and change.follows:
            self._tell(replace(saved, match=before.match._replace(next_id=saved.match.id)))
        self._tell(saved)
        return saved

    def _tell(self, table: Table) -> None:
        self.cache.keep(table)
        for watcher in self.watchers:
            watcher(table)

    async def _newest_game_at(self, table: Table) -> Table:
        while table.match.next_id:
            table = await self.cache.current((await self.cache.current(table.match.id)).newest_id)
        return table
