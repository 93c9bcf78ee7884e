"""A game's view with the table's own fields beside it."""

from functools import cache
from typing import Any, Literal

from pydantic import create_model

from zilch.core.model import Shown
from zilch.core.records import Team
from zilch.core.views import View
from zilch.strategy.coach import desk

from . import timekeeping
from .mending import correction_refusal, undo_refusal
from .seats import Caller, Reaction, TableState
from .sitting import Sitting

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


class CorrectionView(Shown):
    round: int
    name: str
    text: str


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
    seq: int
    rev: int
    next: str | None
    seats: tuple[SeatView, ...]
    is_host: bool
    can_undo: bool
    real_dice: bool
    look_only: bool
    can_correct: bool
    corrections: tuple[CorrectionView, ...]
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


@cache
def table_view_type(game_view: type[View]) -> type[TableView]:
    name = game_view.__name__.removesuffix("View") + "TableView"
    return create_model(name, __base__=(TableView, game_view))  # type: ignore[arg-type]


def seat_views(table: TableState, caller: Caller) -> tuple[SeatView, ...]:
    return tuple(
        SeatView(
            name=seat.name,
            bot=seat.bot,
            face=seat.face,
            mine=table.owns(caller, seat),
            stand_in=bool(seat.bot and seat.device),
            dont_wait=seat.dont_wait,
            late=seat.late,
            away=table.away_since.get(seat.device or "") is not None,
            removed=not (seat.bot or seat.device),
            host=seat.device == table.host,
        )
        for seat in table.seats
    )


def view_for(sitting: Sitting, caller: Caller, now: float) -> TableView:
    return Views(sitting, now).of(caller)


class Views:
    """One moment at a table, for any caller. What they all see is worked out and written once."""

    def __init__(self, sitting: Sitting, now: float) -> None:
        self.sitting = sitting
        self._common = _common_view(sitting, now)
        self._common_json: str | None = None
        self._written: dict[Caller, str] = {}

    def of(self, caller: Caller) -> TableView:
        return self._common.but(**self._own(caller))

    def json(self, caller: Caller) -> str:
        if caller not in self._written:
            own = self._own(caller)
            if self._common_json is None:
                self._common_json = self._common.model_dump_json(exclude=set(own))
            own_json = self._common.but(**own).model_dump_json(include=set(own))
            self._written[caller] = f"{self._common_json[:-1]},{own_json[1:]}"
        return self._written[caller]

    def _own(self, caller: Caller) -> dict[str, Any]:
        sitting, table = self.sitting, self.sitting.table
        own = {} if sitting.in_lobby else sitting.game.own_view(table.seats_of(caller))
        seats = zip(self._common.seats, table.seats, strict=True)
        return own | {
            "legal": timekeeping.allowed(sitting, own.get("legal", ())),
            "seats": tuple(view.but(mine=True) if table.owns(caller, seat) else view for view, seat in seats),
            "is_host": table.is_host(caller),
            "can_undo": undo_refusal(sitting, caller) is None,
            "can_correct": sitting.game.setup.real_dice and correction_refusal(sitting, caller) is None,
        }


def _common_view(sitting: Sitting, now: float) -> TableView:
    table, game = sitting.table, sitting.game
    view_type: type[TableView]
    seen: dict[str, Any]
    if sitting.in_lobby:
        view_type = LobbyView
        seen = dict(
            sitting.result, game=game.name, title=game.title, rules=game.setup.rules, teams=table.teams
        )
        seen |= {"moves_played": 0, "legal": (), "news": (), "playing": (), "up": ()}
    else:
        view_type = table_view_type(game.view_type)
        seen = dict(vars(game.view(())), playing=game.playing, up=game.up)
    return view_type(
        **seen,
        id=sitting.id,
        code=table.code,
        commitment=game.setup.commitment,
        seed=sitting.revealed_seed,
        throws=sitting.cup.throws,
        passes=len(table.passes),
        reactions=table.reactions,
        seq=sitting.seq,
        rev=sitting.rev,
        next=sitting.next_id,
        seats=seat_views(table, Caller()),
        is_host=False,
        can_undo=False,
        real_dice=game.setup.real_dice,
        look_only=table.look_only,
        can_correct=False,
        corrections=tuple(
            CorrectionView(round=one.round, name=one.name, text=one.text) for one in sitting.corrections
        ),
        just_corrected=sitting.just_corrected,
        dice_names=table.dice_names,
        coach=table.coach if desk.knows(game.name) else None,
        hints=table.hints.counts,
        hinted=table.hints.seq == sitting.seq,
        clock=_clock_view(sitting, now),
        pause=_pause_view(sitting, now),
    )


def _clock_view(sitting: Sitting, now: float) -> ClockView | None:
    deadline, nap, clock = sitting.timers.deadline, sitting.timers.nap, timekeeping.turn_clock(sitting)
    if not (deadline or nap):
        return None
    seconds = deadline.seconds if deadline else None
    left = timekeeping.seconds_left(sitting, now)
    idle = sitting.clocks.stopwatch.reading(now) - clock.last_active if clock else 0
    return ClockView(
        status=_clock_status(sitting),
        seconds=seconds,
        left=seconds if left is None else max(0, left),
        nap_in=max(0, nap.seconds - idle) if nap and timekeeping.is_timed(sitting) else None,
    )


def _clock_status(sitting: Sitting) -> ClockStatus:
    if sitting.clocks.paused:
        return "paused"
    if timekeeping.waiting_for(sitting) or not timekeeping.is_timed(sitting):
        return "stopped"
    return "running" if timekeeping.turn_clock(sitting) else "waiting"


def _pause_view(sitting: Sitting, now: float) -> PauseView | None:
    pause, chance, players = sitting.timers.pause, sitting.clocks.chance, timekeeping.waiting_for(sitting)
    if not (pause and chance and players):
        return None
    left = chance.seconds if sitting.clocks.paused else max(0, chance.until - now)
    return PauseView(do=pause.do, waiting_for=players, blocks=pause.blocks, seconds=chance.seconds, left=left)
