"""The games that a device remembers: listing, importing and deleting them, and its players' figures."""

from zilch.core.errors import InvalidRecord, ZilchError
from zilch.core.model import Shown
from zilch.core.records import Record
from zilch.core.views import Result
from zilch.games import find_game, start
from zilch.strategy.bots import find_bot
from zilch.strategy.coach import desk

from . import seating
from .errors import NoToken
from .seats import Caller, Player, TableState
from .tables import Tables
from .tokens import device_of
from .views import SeatView, seat_views


class ListedGame(Result):
    id: str
    game: str
    title: str
    played_at: float
    room: bool
    real_dice: bool = False
    look_only: bool
    has_review: bool
    seats: tuple[SeatView, ...]


class PlayerFigures(Shown):
    """Over finished games. Those of turns are None for one who has had none that a game counts."""

    name: str
    games: int
    wins: int
    average_turn: float | None
    zilch_rate: float | None
    best_turn: int | None


class Rivalry(Shown):
    name: str
    games: int
    wins: int
    losses: int
    """Games that this rival won."""


class Career(PlayerFigures):
    rivals: tuple[Rivalry, ...]


def list_games(
    tables: Tables, caller: Caller, over: bool | None, limit: int, offset: int = 0
) -> list[ListedGame]:
    found = []
    for row in tables.store.history.games(_scope(caller), over, limit, offset):
        table = TableState.model_validate(row.table_state)
        shown = {"room": table.room, "look_only": table.look_only, "seats": seat_views(table, caller)}
        shown["has_review"] = desk.knows(row.summary["game"])
        found.append(ListedGame(id=row.id, played_at=row.played_at, **shown, **row.summary))
    return found


def players(tables: Tables, caller: Caller, game: str | None, name: str | None = None) -> list[PlayerFigures]:
    """Those with most games first. Names that differ only in letter case are one player."""
    return [
        PlayerFigures(
            name=row.name,
            games=row.games,
            wins=row.wins,
            average_turn=row.banked / row.turns if row.turns else None,
            zilch_rate=row.zilches / row.turns if row.turns else None,
            best_turn=row.best_turn if row.turns else None,
        )
        for row in tables.store.history.players(_scope(caller), game and find_game(game).name, name)
    ]


def career(tables: Tables, caller: Caller, game: str | None, name: str) -> Career | None:
    rows = tables.store.history.rivals(_scope(caller), game and find_game(game).name, name)
    rivals = tuple(Rivalry(**row._asdict()) for row in rows)
    return next((Career(**dict(found), rivals=rivals) for found in players(tables, caller, game, name)), None)


def delete(tables: Tables, game_id: str, caller: Caller) -> None:
    """A device only drops the game from its own history, unless no other remembers it."""
    tables.view(game_id, caller)
    tables.store.history.forget(game_id, _scope(caller))


def import_game(tables: Tables, file: bytes, token: str | None) -> tuple[str, str]:
    """Returns the new game's id and the token that holds its seats. Stores nothing unless all of it plays."""
    record = Record.read(file)
    try:
        opening = start(record)
        bots = {name: find_bot(opening.name, bot) for name, bot in record.bots.items()}
    except ZilchError as error:
        raise InvalidRecord(str(error)) from None
    names = dict.fromkeys([*record.players, *(move.by for move in record.moves if move.do == "join")])
    sitting = seating.from_record(opening, record)
    token = tables.known_token(token)
    seats = (
        seating.seat_for(Player(name=name, bot=bots.get(name)), opening.name, device_of(token))
        for name in names
    )
    look_only = not (record.real_dice or sitting.game.result.over)
    tables.begin(sitting.at(TableState(host=device_of(token), seats=tuple(seats), look_only=look_only)))
    return sitting.id, token


def _scope(caller: Caller) -> str | None:
    if not caller.is_known:
        raise NoToken("This device has no token, so it has no games.")
    return caller.scope
