"""Tasks that run beside the requests. One table's trouble, or an outage, must not stop the others."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from zilch.core.errors import StorageError

from .errors import NoSuchGame

_log = logging.getLogger(__name__)

Work = Callable[..., Awaitable[object]]


class Tasks:
    def __init__(self) -> None:
        self._running: dict[str, asyncio.Task[None]] = {}

    def start(self, name: str, work: Work, *arguments: object) -> asyncio.Task[None]:
        """Runs it, unless work of this name is under way. The name says what failed, if it does."""
        if name not in self._running:
            self._running[name] = asyncio.create_task(self._run(name, work, arguments))
        return self._running[name]

    def repeat(self, name: str, seconds: float, work: Work) -> None:
        async def for_ever() -> None:
            while True:
                await asyncio.sleep(seconds)
                await self.start(name, work)

        self.start(f"{name}, again and again,", for_ever)

    async def stop(self) -> None:
        tasks = list(self._running.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _run(self, name: str, work: Work, arguments: tuple[object, ...]) -> None:
        try:
            await work(*arguments)
        except NoSuchGame:
            _log.debug("%s found its game deleted.", name)
        except StorageError as error:
            _log.error("%s failed. %s", name, error)
        except Exception:
            _log.exception("%s failed.", name)
        finally:
            del self._running[name]
