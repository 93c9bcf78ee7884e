"""Giving placings and evenings to games of format 1, which an old backup can bring at any time."""

from collections import defaultdict
from functools import partial

from zilch.evening.earlier_games import evenings_at, lacks_placings, with_placings
from zilch.tables.rows import Opening, StoredGame, TableRow
from zilch.tables.state.log import Event

from .key_values import KeyValues, starting_with
from .schema import GameRow, all_games, read
from .transaction import Transaction, transact


async def current_games(rows: KeyValues) -> list[GameRow]:
    """Every game, in today's format."""
    games = await all_games(rows)
    at_table = defaultdict(list)
    for game in games:
        if game.evening is None:
            at_table[game.table_id].append((game.id, game.played_at))
    for table_id, played_at in at_table.items():
        await transact(rows, partial(_upgrade, evenings_at(table_id, played_at)))
    return await all_games(rows) if at_table else games


async def _upgrade(evenings: dict[str, str], transaction: Transaction) -> None:
    for game_id, evening in evenings.items():
        if game := await transaction.get(GameRow, f"game/{game_id}"):
            game = await _placed(game, transaction) if lacks_placings(game.summary) else game
            transaction.put(f"game/{game_id}", game._replace(evening=game.evening or evening))


async def _placed(game: GameRow, transaction: Transaction) -> GameRow:
    table = await transaction.get(TableRow, f"table/{game.table_id}")
    opening = await transaction.get(Opening, f"opening/{game.id}")
    if not (table and opening):
        return game
    texts = await starting_with(transaction.rows, f"event/{game.id}/")
    events = [read(Event, text) for text in texts.values()]
    stored = StoredGame(table, opening, game.next_id, game.seq)
    return game._replace(summary=with_placings(game.id, game.summary, stored, events))
