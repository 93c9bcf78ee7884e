"""The tables' store on keys and values. Two tabs share one as two processes share a database."""

from collections.abc import Mapping
from functools import partial

from zilch.tables.ports import Conflict
from zilch.tables.rows import Change, Opening, Origin, StoredGame, TableRow
from zilch.tables.state.log import Event

from .history import KeyValueHistory
from .key_values import KeyValues, starting_with
from .renamings import KeyValueRenamings
from .rule_sets import KeyValueRuleSets
from .schema import GameRow, event_key, read
from .transaction import Transaction, transact


class KeyValueStore:
    def __init__(self, rows: KeyValues) -> None:
        self.rows = rows
        self.history, self.rule_sets = KeyValueHistory(rows), KeyValueRuleSets(rows)
        self.renamings = KeyValueRenamings(rows)

    async def save(self, change: Change) -> None:
        await transact(self.rows, partial(_save, change))

    async def load(self, game_id: str) -> StoredGame | None:
        [first_look] = await self.rows.get([f"game/{game_id}"])
        if first_look is None:
            return None
        # The game is read again, so that it and its table are of one moment.
        table_id = read(GameRow, first_look).table_id
        game, table, opening = await self.rows.get(
            [f"game/{game_id}", f"table/{table_id}", f"opening/{game_id}"]
        )
        if not (game and table and opening):
            return None
        row = read(GameRow, game)
        return StoredGame(read(TableRow, table), read(Opening, opening), row.next_id, row.seq)

    async def events(self, game_id: str, after: int, up_to: int) -> list[Event]:
        found = await self.rows.between(event_key(game_id, after + 1), event_key(game_id, up_to))
        return [read(Event, text) for text in found.values()]

    async def changed(self, revs: Mapping[str, int]) -> list[str]:
        return [
            one for one, rev in revs.items() if not (game := await self.load(one)) or game.table.rev != rev
        ]

    async def has_device(self, device: str) -> bool:
        return any(await self.rows.get([f"device/{device}"]))

    async def game_in_room(self, code: str) -> str | None:
        return next((table.game_id for table in await self._tables() if table.code == code), None)

    async def due_games(self, by: float) -> list[str]:
        times = ((table.due_at, table.game_id) for table in await self._tables() if table.due_at is not None)
        return [game_id for due_at, game_id in sorted(times) if due_at <= by]

    async def _tables(self) -> list[TableRow]:
        return [read(TableRow, text) for text in (await starting_with(self.rows, "table/")).values()]


async def _save(change: Change, transaction: Transaction) -> None:
    table, game_id = change.table, change.table.game_id
    stored = await transaction.get(TableRow, f"table/{table.id}")
    if table.rev - 1 != (stored.rev if stored else 0):
        raise Conflict
    transaction.put(f"table/{table.id}", table)
    if change.follows and (earlier := await transaction.get(GameRow, f"game/{change.follows}")):
        transaction.put(f"game/{earlier.id}", earlier._replace(next_id=game_id))
    game = await transaction.get(GameRow, f"game/{game_id}") or _new_game(change)
    transaction.put(f"game/{game_id}", _changed(game, change))
    if change.opening:
        transaction.put(f"opening/{game_id}", change.opening)
    for event in change.events:
        transaction.put(event_key(game_id, event.seq), event)
    transaction.changes |= {f"device/{device}": "{}" for device in change.came}


def _new_game(change: Change) -> GameRow:
    table = change.table
    origin = change.imported or Origin(table.game_id, change.at)
    return GameRow(table.game_id, table.id, *origin, "guest" if change.imported else None, {})


def _changed(game: GameRow, change: Change) -> GameRow:
    if change.opening:
        game = game._replace(lineup=change.lineup)
    if change.evening:
        game = game._replace(evening=change.evening)
    if change.summary:
        game = game._replace(summary=change.summary)
    if change.summary and not change.keeps_date:
        game = game._replace(played_at=change.at, written_date=None)
    if change.events:
        game = game._replace(seq=change.events[-1].seq, results=change.results)
    return game._replace(devices=sorted({*game.devices} - change.went | change.came))
