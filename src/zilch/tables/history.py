"""The games that a device remembers: listing and deleting them."""

from pydantic import Field

from zilch.core.views import Result
from zilch.forecasts.tallies import Tally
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
    practice: bool = False
    """It was won, but no two people played against each other."""
    imported: bool = False
    guests_import: bool = False
    """For the owner: somebody else imported it, so the figures leave it out."""
    damaged: bool = False
    """Nothing is known of it but its id and date."""
    room_goes_on: bool = False
    """It is the game that ended last in a room whose evening is not over."""
    forecasts: dict[str, Tally] = Field(default_factory=dict)
    look_only: bool
    has_review: bool
    seats: tuple[SeatView, ...]


async def list_games(
    tables: Tables, caller: Caller, over: bool | None, limit: int, offset: int = 0
) -> list[ListedGame]:
    rows = await tables.store.history.games(scope_of(caller), over, limit, offset)
    return [listed(row, caller, tables.now()) for row in rows]


async def delete(tables: Tables, game_id: str, caller: Caller) -> None:
    """A device only drops the game from its own history, unless no other remembers it."""
    history = tables.store.history
    if not (game_id.isascii() and game_id.isalnum() and await history.origin(game_id)):
        raise NoSuchGame
    # Whoever has it in their list need not open it, which a damaged game would not allow.
    if not (caller.is_owner or (caller.device and await history.attended(game_id, caller.device))):
        await tables.admit(await tables.cache.current(game_id), caller)
    await history.forget(game_id, scope_of(caller))


def listed(row: ListedRow, caller: Caller, now: float) -> ListedGame:
    known: Json = {"id": row.id, "played_at": row.played_at, "imported": row.imported_by is not None}
    known["guests_import"] = caller.is_owner and row.imported_by == "guest"
    try:
        seating, extras = SEATING.validate_python(row.table_state), EXTRAS.validate_python(row.table_state)
        evening = extras.evening
        shown: Json = {
            "room": seating.room,
            "room_goes_on": seating.room and evening.finished == row.id and not evening.is_over(now),
            "look_only": extras.look_only,
            "seats": seat_views(seating, caller),
            "practice": is_practice(row.summary),
        }
        summary = {key: value for key, value in row.summary.items() if key in ListedGame.model_fields}
        return ListedGame(**known, **shown, has_review=desk.knows(row.summary["game"]), **summary)
    except (ValueError, TypeError, KeyError):
        blank: Json = {"game": "", "room": False, "seats": (), "look_only": True, "has_review": False}
        return ListedGame(**known, **blank, **dict(_NO_RESULT), title="A damaged game", damaged=True)


def is_practice(summary: Json) -> bool:
    players = summary.get("players") or ()
    return bool(players) and len({one["side"] for one in players if not one["bot"]}) < 2


def scope_of(caller: Caller) -> str | None:
    if not caller.is_known:
        raise NoToken("This device has no token, so it has no games.")
    return caller.scope
