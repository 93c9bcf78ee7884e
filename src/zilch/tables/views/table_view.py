"""A table's view for one caller, in its JSON form. `schema.py` declares its fields."""

from collections.abc import Iterable
from dataclasses import asdict
from functools import lru_cache

from zilch.core.game import Game
from zilch.core.real_dice import RealDiceGame
from zilch.core.views import CorrectionNote
from zilch.forecasts.shown import forecasts_view
from zilch.strategy.coach import desk

from ..commands.correct import correction_refusal
from ..commands.forecast import callers_at, risk_at
from ..commands.host import may_claim
from ..commands.undo import undo_refusal
from ..state.log import Correction, Json
from ..state.seats import NOBODY, Caller, Seating
from ..state.table import Table
from ..timing import clock_rules
from .schema import ClockStatus, LobbyView, TableView, table_view_type


def view_of(table: Table, caller: Caller, now: float) -> Json:
    view = {**_seen_by_all(table), **_seen_by(table, caller)}
    if (timers := table.timers).deadline or timers.nap or timers.pause:
        # The computer's clock may have been set back.
        now = max(now, table.clocks.moved_at)
        view |= {"clock": _clock(table, now), "pause": _pause(table, now)}
    return view


def typed_view_of(table: Table, caller: Caller, now: float) -> TableView:
    """The same view with its fields as attributes, for callers in Python."""
    view_type = LobbyView if table.in_lobby else table_view_type(table.game.view_type)
    return view_type.model_validate(view_of(table, caller, now))


def seat_views(seating: Seating, caller: Caller) -> list[Json]:
    return [
        {
            "name": seat.name,
            "bot": seat.bot,
            "face": seat.face,
            "mine": seating.owns(caller, seat),
            "stand_in": bool(seat.bot and seat.device),
            "dont_wait": seat.dont_wait,
            "late": seat.late,
            "away": seating.away_since.get(seat.device or "") is not None,
            "removed": not (seat.bot or seat.device),
            "host": seat.device == seating.host,
            "head_start": seat.head_start,
            "kids_help": seat.kids_help,
        }
        for seat in seating.seats
    ]


def correction_notes(game: Game, corrections: Iterable[Correction]) -> Iterable[CorrectionNote]:
    for one in corrections:
        assert isinstance(game, RealDiceGame)
        before, after = game.outcome_text(one.points_before), game.outcome_text(one.points_after)
        what = f"entered again as {after}" if before == after else f"changed from {before} to {after}"
        text = f"{one.to['by']}'s turn in round {one.round} was {what}."
        dropped = " Later turns were dropped." if one.cut_at else ""
        yield CorrectionNote(round=one.round, name=one.side, text=text + dropped)


@lru_cache(maxsize=64)
def _seen_by_all(table: Table) -> Json:
    """The part of a view that is the same for every caller, and so is made once for each change."""
    match, game, extras, risk = table.match, table.game, table.extras, risk_at(table)
    return {
        **(_lobby(table) if table.in_lobby else game.public_fields()),
        **({"over": True, "turn": None, "can_join": False} if table.is_abandoned else {}),
        "abandoned": table.is_abandoned,
        "night": extras.evening.called and not match.next_id and table.is_between_games,
        "playing": [] if table.in_lobby else list(game.playing),
        "up": [] if table.in_lobby or table.is_abandoned else list(game.up),
        "id": match.id,
        "seq": match.seq,
        "rev": table.rev,
        "next": match.next_id,
        "code": table.seating.code,
        "passes": len(table.seating.passes),
        "commitment": game.setup.commitment,
        "seed": table.revealed_seed,
        "throws": match.cup.throws,
        "real_dice": game.setup.real_dice,
        "corrections": [note.model_dump() for note in correction_notes(game, match.corrections)],
        "correction_count": match.correction_count,
        "just_corrected": match.just_corrected,
        "look_only": extras.look_only,
        "dice_names": list(extras.dice_names),
        "reactions": [asdict(reaction) for reaction in extras.reactions],
        "forecasts": risk and forecasts_view(extras.calls, risk, callers_at(table, risk)),
        "coach": extras.coach if desk.knows(game.name) else None,
        "hints": extras.hints.counts,
        "hinted": extras.hints.seq == match.seq and game.result.turn in extras.hints.asked,
        "clock": None,
        "pause": None,
        "seats": seat_views(table.seating, NOBODY),
    }


@lru_cache(maxsize=64)
def _seen_by(table: Table, caller: Caller) -> Json:
    """The caller's own part of a view, which goes into both its answer and its socket."""
    seating = table.seating
    own = {"legal": ()} if table.in_lobby else table.game.seat_fields(table.played_by(caller))
    can_correct = table.game.setup.real_dice and table.is_live and correction_refusal(table, caller) is None
    seats = zip(seating.seats, _seen_by_all(table)["seats"], strict=True)
    return {
        **own,
        "legal": [move.model_dump(mode="json") for move in clock_rules.allowed(table, own["legal"])],
        "seats": [{**shown, "mine": True} if seating.owns(caller, seat) else shown for seat, shown in seats],
        "is_host": seating.is_host(caller),
        "can_undo": undo_refusal(table, caller) is None,
        "can_redo": can_correct and table.match.has_undone,
        "can_correct": can_correct,
        "can_claim": may_claim(table, caller),
    }


def _lobby(table: Table) -> Json:
    game, teams = table.game, [team.model_dump(mode="json") for team in table.seating.teams]
    unplayed = {"moves_played": 0, "news": [], "throw_kinds": [], "can_join": False}
    lobby = {"lobby": True, "game": game.name, "title": game.title, "rules": game.setup.rules, "teams": teams}
    roll_off = {"roll_off": list(table.seating.roll_off)}
    return {**table.result.model_dump(mode="json"), **unplayed, **lobby, **roll_off}


def _clock(table: Table, now: float) -> Json | None:
    deadline, nap = table.timers.deadline, table.timers.nap
    if not (deadline or nap):
        return None
    clock, left = clock_rules.turn_clock(table), clock_rules.seconds_left(table, now)
    seconds = deadline.seconds if deadline else None
    idle = table.clocks.stopwatch.reading(now) - clock.last_active if clock else 0
    return {
        "status": _clock_status(table),
        "seconds": seconds,
        "left": seconds if left is None else max(0, left),
        "nap_in": max(0, nap.seconds - idle) if nap and clock_rules.is_timed(table) else None,
    }


def _clock_status(table: Table) -> ClockStatus:
    if table.clocks.paused:
        return "paused"
    if clock_rules.waiting_for(table) or not clock_rules.is_timed(table):
        return "stopped"
    return "running" if clock_rules.turn_clock(table) else "waiting"


def _pause(table: Table, now: float) -> Json | None:
    pause, chance = table.timers.pause, table.clocks.chance
    if not (pause and chance and (players := clock_rules.waiting_for(table))):
        return None
    return {
        "do": pause.do,
        "waiting_for": pause.named(players, table.seating.bots),
        "blocks": list(pause.blocks),
        "seconds": chance.seconds,
        "left": chance.seconds if table.clocks.paused else max(0, chance.until - now),
    }
