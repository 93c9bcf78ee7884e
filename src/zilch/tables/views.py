"""A game's view with the table's own fields beside it."""

from functools import cache

from pydantic import create_model

from zilch.core.model import Shown
from zilch.core.views import Result, View

from .requests import undo_refusal
from .seats import Caller, TableState
from .sitting import Sitting


class SeatView(Shown):
    name: str
    bot: str | None
    face: str | None
    mine: bool


class TableView(View):
    id: str
    seq: int
    rev: int
    next: str | None
    seats: tuple[SeatView, ...]
    is_host: bool
    can_undo: bool
    playing: tuple[str, ...]
    """The players who have not left."""


class ListedGame(Result):
    id: str
    game: str
    title: str
    played_at: float
    room: bool
    seats: tuple[SeatView, ...]


@cache
def table_view_type(game_view: type[View]) -> type[TableView]:
    name = game_view.__name__.removesuffix("View") + "TableView"
    return create_model(name, __base__=(TableView, game_view))  # type: ignore[arg-type]


def seat_views(table: TableState, caller: Caller) -> tuple[SeatView, ...]:
    held = table.seats_of(caller)
    return tuple(
        SeatView(name=seat.name, bot=seat.bot, face=seat.face, mine=seat.name in held) for seat in table.seats
    )


def view_for(sitting: Sitting, caller: Caller) -> TableView:
    table, game = sitting.table, sitting.game
    return table_view_type(game.view_type)(
        **dict(game.view(table.seats_of(caller))),
        id=sitting.id,
        seq=sitting.seq,
        rev=sitting.rev,
        next=sitting.next_id,
        seats=seat_views(table, caller),
        is_host=table.is_host(caller),
        playing=game.playing,
        can_undo=undo_refusal(sitting, caller) is None,
    )
