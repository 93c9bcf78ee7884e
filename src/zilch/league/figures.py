"""Each player's figures and rivals, over all the names that they have played under."""

from collections import defaultdict
from collections.abc import Iterable

from pydantic import ConfigDict, Field

from zilch.core.errors import quoted
from zilch.core.model import Shown
from zilch.games import find_game
from zilch.tables.errors import NoSuchGame
from zilch.tables.history import scope_of
from zilch.tables.service import Tables
from zilch.tables.state.log import Json
from zilch.tables.state.seats import Caller

from .names import Names


class PlayerFigures(Shown):
    """A player's figures over finished games. Those of turns are None if no game counted any."""

    model_config = ConfigDict(serialize_by_alias=True)

    name: str
    games: int
    wins: int
    average_turn: float | None
    lost_turn_rate: float | None = Field(serialization_alias="zilch_rate")
    best_turn: int | None


class Rivalry(Shown):
    name: str
    games: int
    wins: int
    losses: int
    """Games that this rival won."""


class Career(PlayerFigures):
    rivals: tuple[Rivalry, ...]


async def names_for(tables: Tables, caller: Caller) -> Names:
    return Names(await tables.store.renamings.of(scope_of(caller)))


async def players(
    tables: Tables, caller: Caller, game: str | None, name: str | None = None
) -> list[PlayerFigures]:
    names, among = await names_for(tables, caller), (scope_of(caller), game and find_game(game).name)
    wanted = [None] if name is None else names.all_of(name)
    rows = [row for one in wanted for row in await tables.store.history.players(*among, one)]
    return [
        PlayerFigures(
            name=row["name"],
            games=row["games"],
            wins=row["wins"],
            average_turn=row["banked"] / row["turns"] if row["turns"] else None,
            lost_turn_rate=row["lost_turns"] / row["turns"] if row["turns"] else None,
            best_turn=row["best_turn"] if row["turns"] else None,
        )
        for row in _by_person(rows, names)
    ]


async def career(tables: Tables, caller: Caller, game: str | None, name: str) -> Career:
    if not (found := await players(tables, caller, game, name)):
        raise NoSuchGame(f"Nobody called {quoted(name)} has finished a game here.")
    names, among = await names_for(tables, caller), (scope_of(caller), game and find_game(game).name)
    own = names.all_of(name)
    rows = [row for one in own for row in await tables.store.history.rivals(*among, one)]
    rivals = _by_person((row for row in rows if row["name"].casefold() not in own), names)
    return Career(**dict(found[0]), rivals=tuple(Rivalry(**row) for row in rivals))


def _by_person(sums: Iterable[Json], names: Names) -> list[Json]:
    """The store's sums, which are by name. Those with most games come first."""
    parts = defaultdict(list)
    for row in sums:
        parts[names.person(row["name"])].append(row)
    joined = [
        {
            key: (max if key == "best_turn" else sum)(row[key] for row in rows)
            for key in rows[0].keys() - {"name"}
        }
        | {"name": names.now(rows[0]["name"])}
        for rows in parts.values()
    ]
    return sorted(joined, key=lambda row: (-row["games"], row["name"]))
