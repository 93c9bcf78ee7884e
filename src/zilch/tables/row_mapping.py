"""A table in its stored form, and back."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict

from pydantic import TypeAdapter

from zilch.core.records import Record, read_date
from zilch.games import start

from .errors import Damaged
from .identity import lineup_of
from .rows import Change, Opening, Origin, StoredGame, TableRow
from .state.clocks import Clocks
from .state.log import Event, Json, Log
from .state.match import Match
from .state.seats import Seating
from .state.table import Extras, Table

SEATING, EXTRAS, CLOCKS = TypeAdapter(Seating), TypeAdapter(Extras), TypeAdapter(Clocks)


def change_between(before: Table | None, after: Table, now: float) -> Change:
    match, game, seating = after.match, after.game, after.seating
    old = before if before and before.match.id == match.id else None
    were_here = old.seating.devices if old else frozenset()
    is_quiet = old and not (old.in_lobby or match.unsaved) and old.is_abandoned == after.is_abandoned
    state = {
        **SEATING.dump_python(seating, mode="json"),
        **EXTRAS.dump_python(after.extras, mode="json"),
        "clocks": CLOCKS.dump_python(after.clocks, mode="json"),
    }
    is_set_up = old is None or old.game.setup is not game.setup
    imported = None if before else _origin(game.setup, now)
    was_played = old is None or old.in_lobby or any(event.kind == "move" for event in match.unsaved)
    setup = game.setup.model_dump(mode="json", exclude={"id", "played_at"}) if is_set_up else None
    return Change(
        TableRow(after.id, after.rev + 1, match.id, state, after.due_at, seating.code),
        now,
        match.unsaved,
        Opening(setup, match.seed) if setup else None,
        follows=before.match.id if before and not old else None,
        summary=None if is_quiet and seating.devices == were_here else _summary(after),
        results=_results(after) if match.unsaved and after.result.over else (),
        came=seating.devices - were_here,
        went=were_here - seating.devices,
        lineup=lineup_of(game.setup) if is_set_up else "",
        imported=imported,
        keeps_date=bool(imported) or not was_played,
        evening=None if old and old.evening_id == after.evening_id else after.evening_id,
    )


def replayed(game_id: str, stored: StoredGame, events: Sequence[Event]) -> Table:
    """The table, from all of its game's events."""
    with _naming_damage():
        match = Match(game_id, start(Record.read(stored.opening.setup)), stored.opening.seed)
        return _at_table(match.replaying(Log.read(events)), stored)


def played_on(known: Table, stored: StoredGame, missed: Sequence[Event]) -> Table:
    """The table, from an earlier state of it and the moves since."""
    with _naming_damage():
        return _at_table(known.match.playing_all(Log.read(missed).moves()), stored)


def outcome_of(table: Table) -> Json:
    """What the summary of a game that was won holds for its evening and the league."""
    game, faces = table.game, {seat.name: seat.face for seat in table.seating.seats}
    feats = game.feats()
    players = [
        {
            "name": name,
            "side": figures.side,
            "bot": game.setup.bots.get(name),
            "face": faces.get(name),
            "feats": {kind: counts[name] for kind, counts in feats.items() if counts.get(name)},
        }
        for name, figures in game.figures().items()
    ]
    return {"placings": game.result.placings, "players": players}


@contextmanager
def _naming_damage() -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError, LookupError) as error:
        raise Damaged from error


def _at_table(match: Match, stored: StoredGame) -> Table:
    row, match = stored.table, match._replace(seq=stored.seq, next_id=stored.next_id)
    seating, extras = SEATING.validate_python(row.state), EXTRAS.validate_python(row.state)
    clocks = CLOCKS.validate_python(row.state.get("clocks", {}))
    return Table(row.id, match, row.game_id, seating, extras, clocks, row.due_at, row.rev)


def _origin(setup: Record, now: float) -> Origin | None:
    """Only a game from a file comes with an id of its own."""
    if setup.id is None:
        return None
    return Origin(setup.id, read_date(setup.played_at) if setup.played_at else now, setup.played_at)


def _summary(table: Table) -> Json:
    game = table.game
    about: Json = {"game": game.name, "title": game.title, "real_dice": game.setup.real_dice}
    ending = {"abandoned": True} if table.is_abandoned else outcome_of(table) if table.result.winners else {}
    if tallies := table.extras.calls.tallies:
        about["forecasts"] = {name: asdict(tally) for name, tally in tallies.items()}
    return about | table.result.model_dump(mode="json") | ending


def _results(table: Table) -> list[Json]:
    game = table.game
    return [
        {"game": game.name, "name": name, "won": int(figures.side in game.result.winners), **dict(figures)}
        for name, figures in game.figures().items()
    ]
