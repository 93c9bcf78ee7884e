"""The shape of a table's view: a game's view, with the table's own fields beside it."""

from functools import cache
from typing import Any, Literal

from pydantic import create_model

from zilch.core.model import Shown
from zilch.core.records import Team
from zilch.core.views import CorrectionNote, View
from zilch.forecasts.shown import ForecastsView

from ..state.table import Reaction

ClockStatus = Literal["running", "waiting", "paused", "stopped"]


class SeatView(Shown):
    name: str
    bot: str | None
    face: str | None
    mine: bool
    stand_in: bool
    """A bot plays it for its person."""
    dont_wait: bool
    late: bool
    away: bool
    removed: bool
    host: bool
    head_start: int
    kids_help: bool


class ClockView(Shown):
    status: ClockStatus
    """Waiting to be taken, paused by somebody, or stopped for others' chance or a bot's turn."""
    seconds: int | None
    left: float | None
    nap_in: float | None
    """How long until the player on turn can be caught."""


class PauseView(Shown):
    do: str
    waiting_for: tuple[str, ...]
    blocks: tuple[str, ...]
    seconds: float
    left: float


class TableView(View):
    id: str
    code: str | None
    commitment: str | None
    """The hash of the seed."""
    seed: str | None
    """Once the game is over."""
    throws: int
    passes: int
    """How many one-time passes are out."""
    reactions: tuple[Reaction, ...]
    forecasts: ForecastsView | None
    """None where no roll can be called."""
    seq: int
    rev: int
    next: str | None
    seats: tuple[SeatView, ...]
    is_host: bool
    can_claim: bool
    """The host is away, and the caller may take the controls."""
    abandoned: bool
    """The host ended the game."""
    night: bool
    """The host has called it a night, so the table shows its podium."""
    can_undo: bool
    can_redo: bool
    real_dice: bool
    look_only: bool
    can_correct: bool
    corrections: tuple[CorrectionNote, ...]
    """The newest few. The score sheet has them all."""
    correction_count: int
    just_corrected: bool
    """An undo would take back the newest correction."""
    playing: tuple[str, ...]
    """The players who have not left."""
    up: tuple[str, ...]
    """Whom the game is waiting for."""
    dice_names: tuple[str, ...]
    coach: bool | None
    """Whether it is on; None in a game that it does not know."""
    hints: dict[str, int]
    """How many each player has had in this game."""
    hinted: bool
    """The player on turn has asked about this position."""
    clock: ClockView | None
    pause: PauseView | None


class LobbyView(TableView):
    """A room whose game has not started."""

    lobby: Literal[True] = True
    game: str
    rules: dict[str, Any]
    teams: tuple[Team, ...]
    roll_off: tuple[dict[str, int], ...]
    """What each rolled for who starts, and again after each tie."""


@cache
def table_view_type(game_view: type[View]) -> type[TableView]:
    name = game_view.__name__.removesuffix("View") + "TableView"
    return create_model(name, __base__=(TableView, game_view))  # type: ignore[arg-type]
