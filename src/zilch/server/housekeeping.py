"""What a server does beside answering: clocks, news from other processes, the roll call and tidying up."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial

from fastapi import FastAPI
from fastapi.concurrency import run_in_threadpool

from zilch.tables.errors import logged
from zilch.tables.pacemaker import Pacemaker
from zilch.tables.rooms import expire_lobbies
from zilch.tables.tables import Tables

from .watchers import Watchers


@asynccontextmanager
async def keeping_house(app: FastAPI) -> AsyncIterator[None]:
    tables: Tables = app.state.tables
    watchers = app.state.watchers = Watchers(tables)
    tables.ledger.listeners.append(watchers.hear)
    with Pacemaker(tables).running(), tables.store.listening(watchers.hear_of):
        chores = [
            asyncio.create_task(chore)
            for chore in (
                watchers.keep_looking(),
                _every(2, app.state.presence.call_the_roll, "The roll could not be called."),
                _every(60, tables.ledger.forget_idle, "Idle tables could not be forgotten."),
                _every(600, partial(expire_lobbies, tables), "Old lobbies could not be removed."),
            )
        ]
        try:
            yield
        finally:
            for chore in chores:
                chore.cancel()
            await asyncio.wait(chores)
            tables.ledger.listeners.remove(watchers.hear)


async def _every(seconds: float, chore: Callable[[], None], failure: str) -> None:
    while True:
        await asyncio.sleep(seconds)
        with logged(failure):
            await run_in_threadpool(chore)
