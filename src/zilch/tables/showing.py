"""Making the views of a table. A busy server spends more time here than in playing the moves."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple, Self

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from zilch.strategy.coach import desk

from . import timekeeping
from .mending import correction_refusal, undo_refusal
from .seats import Caller, TableState
from .sitting import Sitting
from .views import (
    ClockStatus,
    ClockView,
    CorrectionView,
    LobbyView,
    PauseView,
    TableView,
    seat_views,
    table_view_type,
)

Fields = dict[str, Any]


def view_for(sitting: Sitting, caller: Caller, now: float) -> TableView:
    return Views(sitting, now).of(caller)


class Place(NamedTuple):
    """A caller's place at a table, which moves leave as it is."""

    held: tuple[str, ...]
    json: bytes
    """Its fields of the view."""

    @classmethod
    def at(cls, table: TableState, caller: Caller) -> Self:
        return cls(table.seats_of(caller), _writer(TableView)(_place_fields(table, caller))[1:-1])


class Views:
    """One moment at a table, for any caller. What they all see is worked out and written once."""

    def __init__(self, sitting: Sitting, now: float) -> None:
        self.sitting = sitting
        self._type = LobbyView if sitting.in_lobby else table_view_type(sitting.game.view_type)
        self._common = _game_fields(sitting) | _table_fields(sitting, now)
        self._common_json = b""
        self._written: dict[Caller, bytes] = {}

    def of(self, caller: Caller) -> TableView:
        table = self.sitting.table
        own = self._own(caller, table.seats_of(caller))
        return self._type(**self._common | own | _place_fields(table, caller))

    def json(self, caller: Caller, place: Place) -> bytes:
        if (written := self._written.get(caller)) is None:
            own, write = self._own(caller, place.held), _writer(self._type)
            if not self._common_json:
                common = self._common.copy()
                for name in own:
                    common.pop(name, None)
                self._common_json = write(common)[:-1]
            written = self._written[caller] = b",".join([self._common_json, place.json, write(own)[1:]])
        return written

    def _own(self, caller: Caller, held: tuple[str, ...]) -> Fields:
        sitting, newest, is_real = self.sitting, self.sitting.newest, self._common["real_dice"]
        own = {} if self._type is LobbyView else sitting.game.own_view(held)
        might_undo = is_real or (newest is not None and newest.by in held)
        own["legal"] = timekeeping.allowed(sitting, own.get("legal", ()))
        own["can_undo"] = might_undo and undo_refusal(sitting, caller) is None
        own["can_correct"] = is_real and correction_refusal(sitting, caller) is None
        return own


def _place_fields(table: TableState, caller: Caller) -> Fields:
    return {"seats": seat_views(table, caller), "is_host": table.is_host(caller)}


@cache
def _writer(view_type: type[TableView]) -> Callable[[Fields], bytes]:
    """Writes any of a view's fields, without validating them."""
    fields = {name: field.annotation for name, field in view_type.model_fields.items()}
    partial: Any = TypedDict("Fields", fields, total=False)  # type: ignore[misc]
    return TypeAdapter(partial).serializer.to_json


def _game_fields(sitting: Sitting) -> Fields:
    game = sitting.game
    if not sitting.in_lobby:
        return dict(vars(game.view(())), playing=game.playing, up=game.up)
    lobby = {"lobby": True, "game": game.name, "title": game.title, "rules": game.setup.rules}
    unplayed = {"moves_played": 0, "news": (), "playing": (), "up": ()}
    return dict(sitting.result, **lobby, **unplayed, teams=sitting.table.teams)


def _table_fields(sitting: Sitting, now: float) -> Fields:
    table, game = sitting.table, sitting.game
    return {
        "id": sitting.id,
        "code": table.code,
        "commitment": game.setup.commitment,
        "seed": sitting.revealed_seed,
        "throws": sitting.cup.throws,
        "passes": len(table.passes),
        "reactions": table.reactions,
        "seq": sitting.seq,
        "rev": sitting.rev,
        "next": sitting.next_id,
        "real_dice": game.setup.real_dice,
        "look_only": table.look_only,
        "corrections": tuple(
            CorrectionView(round=one.round, name=one.name, text=one.text) for one in sitting.corrections
        ),
        "just_corrected": sitting.just_corrected,
        "dice_names": table.dice_names,
        "coach": table.coach if desk.knows(game.name) else None,
        "hints": table.hints.counts,
        "hinted": table.hints.seq == sitting.seq,
        "clock": _clock_view(sitting, now),
        "pause": _pause_view(sitting, now),
    }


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
