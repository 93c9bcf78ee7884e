"""Loading and saving sittings. Memory only ever holds a copy of what is stored."""

import threading
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Iterable
from functools import partial

from zilch.core.values import replace
from zilch.storage.rows import Change, Conflict, Missed
from zilch.storage.store import Store

from .errors import NoSuchGame, logged
from .sitting import Sitting

SECONDS_UNTIL_IDLE = 600
_MOST_REMEMBERED = 10_000
_LOCKS = 256


class Ledger:
    def __init__(self, store: Store, now: Callable[[], float]) -> None:
        self.listeners: list[Callable[[Sitting], None]] = []
        """Told of each change that this process has committed, on the thread that made it."""
        self._store = store
        self._now = now
        self._recent: OrderedDict[str, tuple[Sitting, float]] = OrderedDict()
        """With when each was last wanted, the longest ago first."""
        self._recent_lock = threading.Lock()
        self._game_locks = [threading.RLock() for _ in range(_LOCKS)]

    def __len__(self) -> int:
        return len(self._recent)

    def remembered(self, game_id: str) -> Sitting | None:
        """It may be out of date."""
        return self._recent.get(game_id, (None,))[0]

    def load(self, game_id: str) -> Sitting:
        sitting = self.remembered(game_id)
        missed = self._missed([sitting]) if sitting else {}
        if game_id in missed or (sitting is None and game_id.isascii() and game_id.isalnum()):
            sitting = self._brought_up_to_date(game_id, sitting, missed.get(game_id))
        if sitting is None:
            raise NoSuchGame("There is no such game here.")
        self._remember(sitting)
        return sitting

    def load_all(self, game_ids: Iterable[str]) -> dict[str, Sitting | None]:
        """In one query. A game that is gone is None, and one that cannot be read is left out."""
        known = {game_id: self.remembered(game_id) for game_id in game_ids}
        missed = self._missed(filter(None, known.values()))
        found: dict[str, Sitting | None] = {
            name: old for name, old in known.items() if old and name not in missed
        }
        for game_id in known.keys() - found.keys():
            with logged(f"Game {game_id} could not be read."):
                found[game_id] = self._brought_up_to_date(game_id, known[game_id], missed.get(game_id))
        self._remember(*filter(None, found.values()))
        return found

    def add(self, sitting: Sitting, follows: Sitting | None = None) -> None:
        """Raises Conflict if the table has changed since `follows` was loaded."""
        change = Change(*sitting.to_rows(), sitting.unsaved, self._now())
        self._store.add_game(change, sitting.table.devices, follows.id if follows else None)
        self._announce(replace(sitting, unsaved=()))
        if follows:
            self._announce(replace(follows, rev=sitting.rev, table=sitting.table, next_id=sitting.id))

    def change(self, game_id: str, step: Callable[[Sitting], Sitting]) -> Sitting:
        """Stores what `step` makes of the newest state. If another change gets in first, it runs again."""
        with self._game_locks[hash(game_id) % _LOCKS]:
            while True:
                before = self.load(game_id)
                after = step(before)
                if after is before:
                    return before
                saved, change = self.prepared(before, after)
                try:
                    self._store.save(change).result()
                except Conflict:
                    continue
                return self._announce(saved)

    def swap(self, saved: Sitting, change: Change) -> Awaitable[None]:
        """Stores what was `prepared`, or ends in Conflict. The listeners need not wait for the disk."""
        return self._store.save_on_loop(change, partial(self._announce, saved))

    def forget_idle(self) -> None:
        with self._recent_lock:
            idle_since = self._now() - SECONDS_UNTIL_IDLE
            while self._recent and next(iter(self._recent.values()))[1] < idle_since:
                self._recent.popitem(last=False)

    def prepared(self, before: Sitting, after: Sitting) -> tuple[Sitting, Change]:
        saved = replace(after, rev=before.rev + 1, unsaved=())
        old, new, line_up = before.table, after.table, None
        if before.in_lobby or not (old.is_seated_as(new) or old.devices == new.devices):
            line_up = (old.devices, new.devices)
        return saved, Change(*saved.to_rows(with_setup=bool(line_up)), after.unsaved, self._now(), line_up)

    def _missed(self, known: Iterable[Sitting]) -> dict[str, Missed | None]:
        return self._store.missed([(old.id, old.rev, old.seq) for old in known])

    def _brought_up_to_date(self, game_id: str, old: Sitting | None, missed: Missed | None) -> Sitting | None:
        if old and missed and (sitting := old.catching_up(missed)):
            return sitting
        with self._recent_lock:
            self._recent.pop(game_id, None)
        rows = self._store.load(game_id)
        return Sitting.from_rows(*rows) if rows else None

    def _announce(self, sitting: Sitting) -> Sitting:
        self._remember(sitting)
        for listener in self.listeners:
            listener(sitting)
        return sitting

    def _remember(self, *sittings: Sitting) -> None:
        now = self._now()
        with self._recent_lock:
            for sitting in sittings:
                known = self.remembered(sitting.id)
                self._recent[sitting.id] = (known if known and known.rev > sitting.rev else sitting, now)
                self._recent.move_to_end(sitting.id)
            while len(self._recent) > _MOST_REMEMBERED:
                self._recent.popitem(last=False)
