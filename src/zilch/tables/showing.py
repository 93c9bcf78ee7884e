"""Making the views of a table. A busy server spends more time here than in playing the moves."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from zilch.strategy.coach import desk

from . import timekeeping
from .mending import may_mend
from .seats import Caller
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

_SECONDS_UNTIL_STALE = 0.05
_FIXED_BY_SETUP = ("game", "title", "rules", "words")


def view_for(sitting: Sitting, caller: Caller, now: float) -> TableView:
    return Views(sitting, now).of(caller)


class Place(NamedTuple):
    """What one caller sees of a table that moves leave as it is."""

    caller: Caller
    held: tuple[str, ...]
    json: bytes


def keeps_places(before: Sitting, after: Sitting) -> bool:
    is_same_game = after.game.setup is before.game.setup and after.next_id is None
    return is_same_game and after.table.is_seated_as(before.table)


class Views:
    """One moment at a table, for any caller. What they all see is worked out and written once."""

    def __init__(self, sitting: Sitting, now: float) -> None:
        self.sitting, self._now = sitting, now
        self._type = LobbyView if sitting.in_lobby else table_view_type(sitting.game.view_type)
        self._write = _writer(self._type)
        self._common = _game_fields(sitting) | _moving_fields(sitting, now)
        self._fixed = {name: self._common.pop(name) for name in _FIXED_BY_SETUP if name in self._common}
        self._common_json = b""
        self._owns: list[tuple[Fields, bytes]] = []
        self._written: dict[Caller, bytes] = {}

    def serves(self, sitting: Sitting, now: float) -> bool:
        has_clocks = self._common["clock"] or self._common["pause"]
        return sitting is self.sitting and not (has_clocks and abs(now - self._now) > _SECONDS_UNTIL_STALE)

    def of(self, caller: Caller) -> TableView:
        own = self._own(caller, self.sitting.table.seats_of(caller))
        return self._type(**self._common | own | self._standing(caller))

    def place(self, caller: Caller) -> Place:
        """It serves later moments too, for as long as `keeps_places`."""
        return Place(caller, self.sitting.table.seats_of(caller), self._members(self._standing(caller)))

    def json(self, place: Place) -> bytes:
        if (written := self._written.get(place.caller)) is None:
            own = self._own(place.caller, place.held)
            self._common_json = self._common_json or self._members(_without(self._common, own))
            written = b"{%b,%b,%b}" % (self._common_json, place.json, self._own_json(own))
            self._written[place.caller] = written
        return written

    def json_for(self, caller: Caller) -> bytes:
        return self._written.get(caller) or self.json(self.place(caller))

    def _own_json(self, own: Fields) -> bytes:
        """Those who are only waiting mostly see the same."""
        for other, written in self._owns:
            if own == other:
                return written
        self._owns.append((own, self._members(own)))
        return self._owns[-1][1]

    def _members(self, fields: Fields) -> bytes:
        """A JSON object without its braces."""
        return self._write(fields)[1:-1]

    def _own(self, caller: Caller, held: tuple[str, ...]) -> Fields:
        sitting = self.sitting
        own = {} if self._type is LobbyView else sitting.game.own_view(held)
        own["legal"] = timekeeping.allowed(sitting, own.get("legal", ()))
        own["can_undo"], own["can_correct"] = may_mend(sitting, caller, held)
        return own

    def _standing(self, caller: Caller) -> Fields:
        table, game = self.sitting.table, self.sitting.game
        return {
            **self._fixed,
            "id": self.sitting.id,
            "code": table.code,
            "commitment": game.setup.commitment,
            "passes": len(table.passes),
            "reactions": table.reactions,
            "real_dice": game.setup.real_dice,
            "look_only": table.look_only,
            "dice_names": table.dice_names,
            "coach": table.coach if desk.knows(game.name) else None,
            "hints": table.hints.counts,
            "seats": seat_views(table, caller),
            "is_host": table.is_host(caller),
        }


def _without(fields: Fields, others: Fields) -> Fields:
    rest = fields.copy()
    for name in others:
        rest.pop(name, None)
    return rest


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


def _moving_fields(sitting: Sitting, now: float) -> Fields:
    timers = sitting.timers
    return {
        "seed": sitting.revealed_seed,
        "throws": sitting.cup.throws,
        "seq": sitting.seq,
        "rev": sitting.rev,
        "next": sitting.next_id,
        "corrections": sitting.corrections
        and tuple(
            CorrectionView(round=one.round, name=one.name, text=one.text) for one in sitting.corrections
        ),
        "just_corrected": sitting.just_corrected,
        "hinted": sitting.table.hints.seq == sitting.seq,
        "clock": _clock_view(sitting, now) if timers.deadline or timers.nap else None,
        "pause": _pause_view(sitting, now),
    }


def _clock_view(sitting: Sitting, now: float) -> ClockView:
    deadline, nap, clock = sitting.timers.deadline, sitting.timers.nap, timekeeping.turn_clock(sitting)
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
