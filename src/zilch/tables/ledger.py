"""Loading and saving sittings. Memory only ever holds a copy of what is stored."""

import threading
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import replace

from zilch.storage.store import Conflict, Store

from .errors import NoSuchGame
from .sitting import Sitting

_REMEMBERED = 2000
_LOCKS = 64


class Ledger:
    def __init__(self, store: Store, now: Callable[[], float]) -> None:
        self.listeners: list[Callable[[Sitting], None]] = []
        """Told of each change once it is stored, on the thread that made it."""
        self._store = store
        self._now = now
        self._recent: OrderedDict[str, Sitting] = OrderedDict()
        self._recent_lock = threading.Lock()
        self._game_locks = [threading.RLock() for _ in range(_LOCKS)]

    def load(self, game_id: str) -> Sitting:
        with self._lock(game_id):
            rev = self._store.rev(game_id) if game_id.isascii() and game_id.isalnum() else None
            if (sitting := self._recent.get(game_id)) and sitting.rev == rev:
                return sitting
            if rev is None or (rows := self._store.load(game_id)) is None:
                raise NoSuchGame("There is no such game here.")
            return self._remember(Sitting.from_rows(*rows))

    def add(self, sitting: Sitting, follows: Sitting | None = None) -> None:
        """Raises Conflict if the table has changed since `follows` was loaded."""
        previous_id = follows.id if follows else None
        self._store.add_game(
            *sitting.to_rows(), sitting.unsaved, sitting.table.devices, self._now(), previous_id
        )
        self._announce(replace(sitting, unsaved=()))
        if follows:
            self._announce(replace(follows, rev=sitting.rev, table=sitting.table, next_id=sitting.id))

    def change(self, game_id: str, step: Callable[[Sitting], Sitting]) -> Sitting:
        """Stores what `step` makes of the newest state. If another process gets in first, it runs again."""
        with self._lock(game_id):
            while True:
                before = self.load(game_id)
                after = step(before)
                if after is before:
                    return before
                saved = replace(after, rev=before.rev + 1, unsaved=())
                is_new_line_up = before.in_lobby or after.table.devices != before.table.devices
                try:
                    line_up = (before.table.devices, after.table.devices) if is_new_line_up else None
                    self._store.save(*saved.to_rows(), after.unsaved, self._now(), line_up)
                except Conflict:
                    continue
                self._announce(saved)
                return saved

    def _lock(self, game_id: str) -> threading.RLock:
        return self._game_locks[hash(game_id) % _LOCKS]

    def _announce(self, sitting: Sitting) -> None:
        self._remember(sitting)
        for listener in self.listeners:
            listener(sitting)

    def _remember(self, sitting: Sitting) -> Sitting:
        with self._recent_lock:
            self._recent[sitting.id] = sitting
            self._recent.move_to_end(sitting.id)
            if len(self._recent) > _REMEMBERED:
                self._recent.popitem(last=False)
        return sitting
