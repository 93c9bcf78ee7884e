"""The history on keys and values. One device's games are few enough to be gone through for each list."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from typing import Any

from zilch.tables.rows import MOST_PLAYERS_LISTED, ListedRow, Origin, Stamp, TableRow
from zilch.tables.state.log import Json

from .key_values import KeyValues, starting_with
from .schema import GameRow, all_games, read
from .transaction import Transaction, transact
from .upgrade import current_games

_TOTALS: dict[str, Callable[[Iterable[Any]], object]] = {
    "name": min,
    "best_turn": max,
    **dict.fromkeys(("wins", "losses", "turns", "banked", "lost_turns"), sum),
}


class KeyValueHistory:
    def __init__(self, rows: KeyValues) -> None:
        self._rows = rows

    async def games(self, device: str | None, over: bool | None, limit: int, offset: int) -> list[ListedRow]:
        games = sorted(await current_games(self._rows), key=lambda game: -game.played_at)
        games = [
            one for one in games if device in (None, *one.devices) and over in (None, one.summary.get("over"))
        ]
        return await self._listed(games[offset : offset + limit])

    async def players(self, device: str | None, game: str | None, name: str | None) -> list[Json]:
        return _sums({**own, "wins": own["won"]} for own, _ in await self._results(device, game, name))

    async def rivals(self, device: str | None, game: str | None, name: str) -> list[Json]:
        return _sums(
            {"name": other["name"], "wins": own["won"], "losses": other["won"]}
            for own, played in await self._results(device, game, name)
            for other in played.results
            if own["side"] != other["side"]
        )

    async def of_evening(self, game_id: str) -> list[ListedRow]:
        games = sorted(await current_games(self._rows), key=lambda game: -game.played_at)
        evenings = [game.evening for game in games if game.id == game_id]
        return await self._listed([game for game in games if game.evening in evenings])

    async def first_times(self, device: str | None, end_of: Callable[[float], float]) -> list[float]:
        times, since = [], 0.0
        for time in sorted(game.played_at for game in await all_games(self._rows) if game.belongs_to(device)):
            if time >= since:
                times.append(time)
                since = end_of(time)
        return times

    async def stamps(self, device: str | None, since: float, until: float) -> list[Stamp]:
        own = (game for game in await current_games(self._rows) if game.belongs_to(device))
        games = [game for game in own if since <= game.played_at < until]
        texts = await self._rows.get([f"table/{table_id}" for table_id in {game.table_id for game in games}])
        revs = {table.id: table.rev for table in (read(TableRow, text) for text in texts if text)}
        stamps = (Stamp(one.id, one.played_at, one.evening, revs.get(one.table_id, 0)) for one in games)
        return sorted(stamps, key=lambda stamp: (stamp.played_at, stamp.id))

    async def summaries(self, game_ids: Sequence[str]) -> dict[str, Json]:
        texts = await self._rows.get([f"game/{game_id}" for game_id in game_ids])
        return {game.id: game.summary for game in (read(GameRow, text) for text in texts if text)}

    async def origin(self, game_id: str) -> Origin | None:
        game = await self._game(game_id)
        return game.origin if game else None

    async def identified(self, device: str | None, identities: Collection[str]) -> str | None:
        return next((game.id for game in await self._own(device) if game.identity in identities), None)

    async def with_lineup(self, device: str | None, lineup: str) -> list[ListedRow]:
        return await self._listed([game for game in await self._own(device) if game.lineup == lineup])

    async def adopt(self, game_id: str) -> None:
        async def steps(transaction: Transaction) -> None:
            if (game := await transaction.get(GameRow, f"game/{game_id}")) and game.imported_by == "guest":
                transaction.put(f"game/{game_id}", game._replace(imported_by="owner"))

        await transact(self._rows, steps)

    async def attended(self, game_id: str, device: str) -> bool:
        game = await self._game(game_id)
        return game is not None and device in game.devices

    async def forget(self, game_id: str, device: str | None) -> None:
        await transact(self._rows, partial(_forget, game_id, device))

    async def _listed(self, games: list[GameRow]) -> list[ListedRow]:
        tables = await self._rows.get([f"table/{game.table_id}" for game in games])
        states = [read(TableRow, table).state if table else {} for table in tables]
        return [
            ListedRow(
                game.id, game.played_at, game.summary, state, game.imported_by, game.evening, game.table_id
            )
            for game, state in zip(games, states, strict=True)
        ]

    async def _game(self, game_id: str) -> GameRow | None:
        [text] = await self._rows.get([f"game/{game_id}"])
        return read(GameRow, text) if text else None

    async def _own(self, device: str | None) -> list[GameRow]:
        return [game for game in await all_games(self._rows) if game.belongs_to(device)]

    async def _results(
        self, device: str | None, game: str | None, name: str | None
    ) -> list[tuple[Json, GameRow]]:
        return [
            (row, played)
            for played in await self._own(device)
            for row in played.results
            if game in (None, row["game"]) and (name or row["name"]).casefold() == row["name"].casefold()
        ]


async def _forget(game_id: str, device: str | None, transaction: Transaction) -> None:
    if (game := await transaction.get(GameRow, f"game/{game_id}")) is None:
        return
    if device and (others := [one for one in game.devices if one != device]):
        transaction.put(f"game/{game_id}", game._replace(devices=others))
        return
    table = await transaction.get(TableRow, f"table/{game.table_id}")
    events = await starting_with(transaction.rows, f"event/{game_id}/")
    transaction.changes |= dict.fromkeys([f"game/{game_id}", f"opening/{game_id}", *events])
    # The table's games before and after it close up, and the table goes with its last game.
    earlier = next((one for one in await all_games(transaction.rows) if one.next_id == game_id), None)
    if earlier:
        transaction.put(f"game/{earlier.id}", earlier._replace(next_id=game.next_id))
    if table and not game.next_id:
        table = table._replace(game_id=earlier.id, due_at=None) if earlier else None
    transaction.put(f"table/{game.table_id}", table and table._replace(rev=table.rev + 1))


def _sums(results: Iterable[Json]) -> list[Json]:
    by_player = defaultdict(list)
    for row in results:
        by_player[row["name"].casefold()].append(row)
    sums: list[Json] = [
        {"games": len(rows)}
        | {key: total(row[key] for row in rows) for key, total in _TOTALS.items() if key in rows[0]}
        for rows in by_player.values()
    ]
    return sorted(sums, key=lambda row: (-row["games"], row["name"]))[:MOST_PLAYERS_LISTED]
