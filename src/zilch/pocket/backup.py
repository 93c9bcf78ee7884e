"""One file that holds everything, and bringing it back beside what is there."""

import json
from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from zilch.api.route import Routes, Visitor
from zilch.core.errors import ZilchError
from zilch.core.model import Shown
from zilch.tables.rows import Opening, Renaming, TableRow
from zilch.tables.state.log import Event

from .key_values import KeyValues, starting_with
from .schema import FORMAT, GameRow, RuleSetRow, all_games, read, written
from .transaction import Transaction, transact

LARGEST_BACKUP = 100_000_000

_KINDS = {
    "table": TableRow,
    "game": GameRow,
    "opening": Opening,
    "event": Event,
    "rules": RuleSetRow,
    "renaming": Renaming,
}
_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)

Rows = dict[str, str]


class Restored(Shown):
    games: int
    """Those that were missing here, or had been played further in the backup."""
    differing: int
    """Those that were played on differently here, and were left so."""
    rule_sets: int
    renamings: int
    settings: dict[str, Any]


class _Copy(NamedTuple):
    """A game in the backup."""

    game: GameRow
    rows: Rows


def routes_for(rows: KeyValues) -> Routes:
    routes = Routes()

    @routes.add("POST", "/backup")
    async def back_up(visitor: Visitor, body: dict[str, Any]) -> dict[str, Any]:
        """The body is the page's own settings, which go into the file as they are."""
        stored = await starting_with(rows, "")
        return {
            "zilch_backup": FORMAT,
            "settings": body,
            "rows": {key: json.loads(stored[key]) for key in stored},
        }

    @routes.add("POST", "/restore")
    async def restore(visitor: Visitor, file: bytes) -> Restored:
        """All of it or nothing. It takes nothing away."""
        return await transact(rows, partial(_restore, *_read_backup(file)))

    return routes


def _read_backup(file: bytes) -> tuple[Rows, dict[str, Any]]:
    if len(file) > LARGEST_BACKUP:
        raise ZilchError(f"A backup can be {LARGEST_BACKUP // 10**6} MB at most.")
    try:
        backup = json.loads(file)
    except (ValueError, RecursionError):
        raise ZilchError("This file is cut off, or is not a backup of Zilch.") from None
    if not isinstance(backup, dict) or not isinstance(backup.get("zilch_backup"), int):
        raise ZilchError("This file is not a backup of Zilch. A single game's record goes in by Import.")
    if backup["zilch_backup"] > FORMAT:
        raise ZilchError("This backup was made by a newer Zilch. This one updates itself when it is online.")
    try:
        rows = {key: _checked(key, row) for key, row in backup["rows"].items()}
        _check_whole(rows)
        return rows, dict(backup["settings"])
    except (ValueError, TypeError, LookupError, AttributeError):
        raise ZilchError("This backup is damaged.") from None


def _checked(key: str, row: dict[str, Any]) -> str:
    kind = key.partition("/")[0]
    return "{}" if kind == "device" else written(_adapter(_KINDS[kind]).validate_python(row))


def _check_whole(rows: Rows) -> None:
    for game_id, own in _by_game(rows).items():
        game, seq = read(GameRow, own[f"game/{game_id}"]), 0
        for event in (read(Event, own[key]) for key in sorted(own) if key.startswith("event/")):
            seq += len(json.loads(event.body)) if event.kind == "moves" else 1
        if seq != game.seq or not {f"opening/{game.id}", f"table/{game.table_id}"} <= rows.keys():
            raise ValueError(game_id)


def _by_game(rows: Mapping[str, str]) -> dict[str, Rows]:
    games: dict[str, Rows] = defaultdict(dict)
    for key, text in rows.items():
        kind, game_id, *_ = key.split("/")
        if kind in ("game", "opening", "event"):
            games[game_id][key] = text
    return games


async def _restore(rows: Rows, settings: dict[str, Any], transaction: Transaction) -> Restored:
    tables: dict[str, list[_Copy]] = defaultdict(list)
    for game_id, own in _by_game(rows).items():
        game = read(GameRow, own[f"game/{game_id}"])
        tables[game.table_id].append(_Copy(game, own))
    here = _Here(transaction, await all_games(transaction.rows))
    for table_id, copies in tables.items():
        await here.restore_table(read(TableRow, rows[f"table/{table_id}"]), copies)
    loose = [key for key in rows if key.startswith(("rules/", "device/", "renaming/"))]
    absent = [key for key, text in zip(loose, await transaction.rows.get(loose), strict=True) if text is None]
    transaction.changes |= {key: rows[key] for key in absent}
    rule_sets, renamings = (sum(key.startswith(kind) for key in absent) for kind in ("rules/", "renaming/"))
    return Restored(
        games=here.restored,
        differing=here.differing,
        rule_sets=rule_sets,
        renamings=renamings,
        settings=settings,
    )


class _Here:
    """This browser's games, and what a restore adds to them."""

    def __init__(self, transaction: Transaction, games: list[GameRow]) -> None:
        self._transaction, self._identities = transaction, {game.identity for game in games}
        self._at_table: dict[str, dict[str, GameRow]] = defaultdict(dict)
        for game in games:
            self._at_table[game.table_id][game.id] = game
        self.restored = self.differing = 0

    async def restore_table(self, table: TableRow, copies: list[_Copy]) -> None:
        known = await self._transaction.get(TableRow, f"table/{table.id}")
        at_table = self._at_table[table.id]
        missing = [copy for copy in copies if copy.game.identity not in self._identities]
        shared = [copy for copy in copies if copy.game.id in at_table]
        apart = [copy for copy in shared if not await self._agrees_with(copy)]
        further = [copy for copy in shared if copy.game.seq > at_table[copy.game.id].seq]
        seqs = {copy.game.id: copy.game.seq for copy in (*missing, *shared)}
        has_all = all(seqs.get(game.id, -1) >= game.seq for game in at_table.values())
        if apart or not has_all or len(seqs) < len(copies):
            # The table stays as it is here, so a game that it lacks gets a table of its own.
            for copy in missing:
                self._transaction.changes |= copy.rows | _at_a_table_of_its_own(copy.game, table)
            self.restored += len(missing)
            self.differing += len({copy.game.id for copy in (*apart, *further)})
        elif missing or further:
            rev = max(table.rev, known.rev + 1 if known else 0)
            self._transaction.put(f"table/{table.id}", table._replace(rev=rev))
            for copy in copies:
                self._transaction.changes |= copy.rows
            self.restored += len(missing) + len(further)

    async def _agrees_with(self, copy: _Copy) -> bool:
        """Whether one copy of the game is the beginning of the other."""
        events = await starting_with(self._transaction.rows, f"event/{copy.game.id}/")
        return all(copy.rows.get(key, text) == text for key, text in events.items())


def _at_a_table_of_its_own(game: GameRow, table: TableRow) -> Rows:
    own_id = f"{table.id}-{game.id}"
    return {
        f"table/{own_id}": written(table._replace(id=own_id, game_id=game.id)),
        f"game/{game.id}": written(game._replace(table_id=own_id, next_id=None)),
    }
