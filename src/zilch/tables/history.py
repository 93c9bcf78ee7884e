"""The games that a device remembers: listing and deleting them, and its players' figures."""

from pydantic import ConfigDict, Field

from zilch.core.errors import quoted
from zilch.core.model import Shown
from zilch.core.views import Result
from zilch.forecasts.tallies import Tally
from zilch.games import find_game
from zilch.strategy.coach import desk

from .errors import NoSuchGame, NoToken
from .row_mapping import EXTRAS, SEATING
from .rows import ListedRow
from .service import Tables
from .state.log import Json
from .state.seats import Caller
from .views.schema import SeatView
from .views.table_view import seat_views

_NO_RESULT = Result(over=False, turn=None, scores={}, winners=())


class ListedGame(Result):
    id: str
    game: str
    title: str
    played_at: float
    room: bool
    real_dice: bool = False
    abandoned: bool = False
    """The host ended it."""
    imported: bool = False
    guests_import: bool = False
    """For the owner: somebody else imported it, so the figures leave it out."""
    damaged: bool = False
    """Nothing is known of it but its id and date."""
    forecasts: dict[str, Tally] = Field(default_factory=dict)
    look_only: bool
    has_review: bool
    seats: tuple[SeatView, ...]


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


async def list_games(
    tables: Tables, caller: Caller, over: bool | None, limit: int, offset: int = 0
) -> list[ListedGame]:
    rows = await tables.store.history.games(_scope(caller), over, limit, offset)
    return [_listed(row, caller) for row in rows]


async def players(
    tables: Tables, caller: Caller, game: str | None, name: str | None = None
) -> list[PlayerFigures]:
    return [
        PlayerFigures(
            name=row["name"],
            games=row["games"],
            wins=row["wins"],
            average_turn=row["banked"] / row["turns"] if row["turns"] else None,
            lost_turn_rate=row["lost_turns"] / row["turns"] if row["turns"] else None,
            best_turn=row["best_turn"] if row["turns"] else None,
        )
        for row in await tables.store.history.players(_scope(caller), game and find_game(game).name, name)
    ]


async def career(tables: Tables, caller: Caller, game: str | None, name: str) -> Career:
    if not (found := await players(tables, caller, game, name)):
        raise NoSuchGame(f"Nobody called {quoted(name)} has finished a game here.")
    rows = await tables.store.history.rivals(_scope(caller), game and find_game(game).name, name)
    return Career(**dict(found[0]), rivals=tuple(Rivalry(**row) for row in rows))


async def delete(tables: Tables, game_id: str, caller: Caller) -> None:
    """A device only drops the game from its own history, unless no other remembers it."""
    history = tables.store.history
    if not (game_id.isascii() and game_id.isalnum() and await history.origin(game_id)):
        raise NoSuchGame
    # Whoever has it in their list need not open it, which a damaged game would not allow.
    if not (caller.is_owner or (caller.device and await history.attended(game_id, caller.device))):
        await tables.admit(await tables.cache.current(game_id), caller)
    await history.forget(game_id, _scope(caller))


def _listed(row: ListedRow, caller: Caller) -> ListedGame:
    known: Json = {"id": row.id, "played_at": row.played_at, "imported": row.imported_by is not None}
    known["guests_import"] = caller.is_owner and row.imported_by == "guest"
    try:
        seating, extras = SEATING.validate_python(row.table_state), EXTRAS.validate_python(row.table_state)
        shown: Json = {
            "room": seating.room,
            "look_only": extras.look_only,
            "seats": seat_views(seating, caller),
        }
        summary = {key: value for key, value in row.summary.items() if key in ListedGame.model_fields}
        return ListedGame(**known, **shown, has_review=desk.knows(row.summary["game"]), **summary)
    except (ValueError, TypeError, KeyError):
        blank: Json = {"game": "", "room": False, "seats": (), "look_only": True, "has_review": False}
        return ListedGame(**known, **blank, **dict(_NO_RESULT), title="A damaged game", damaged=True)


def _scope(caller: Caller) -> str | None:
    if not caller.is_known:
        raise NoToken("This device has no token, so it has no games.")
    return caller.scope
