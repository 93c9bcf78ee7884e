"""The score sheet of a short game."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from zilch.core.dice import FACES
from zilch.core.evenness import judge_faces
from zilch.core.views import Exit, Luck, Sheet, SheetCell

from .state import RoundState, Row


def sheet_of(positions: Iterable[RoundState[Any]]) -> Sheet:
    rows: list[Row] = []
    thrown: defaultdict[str, Counter[int]] = defaultdict(Counter)
    exits: dict[str, Exit] = {}
    round_played = 1
    for game in positions:
        _note_exits(game, round_played, exits)
        round_played = game.round
        if game.last_row and (not rows or game.last_row is not rows[-1]):
            rows.append(game.last_row)
        if game.last_throw:
            thrown[game.last_throw.by].update(game.last_throw.dice or ())
    if not rows or rows[-1].scores != game.scores:
        rows.append(Row({}, game.scores))
    # Counted faces could give away dice that are still hidden.
    faces = {name: tuple(seen[face] for face in FACES) for name, seen in thrown.items() if game.over}
    return Sheet(
        names=game.setup.players,
        start=game.first_score,
        rounds=tuple(_cells(rows, dict.fromkeys(game.scores, game.first_score))),
        exits=None if game.gone is None else exits,
        honours=tuple(game.honours()),
        luck=tuple(Luck(who=name, faces=seen, text=judge_faces(seen)) for name, seen in faces.items()),
    )


def _note_exits(game: RoundState[Any], round_played: int, exits: dict[str, Exit]) -> None:
    for name in game.left:
        if name not in exits or exits[name].how != "left":
            exits[name] = Exit(round=round_played, how="left")
    for name, how in (game.gone or {}).items():
        if name not in exits:
            exits[name] = Exit(round=round_played, how=how)


def _cells(rows: Iterable[Row], before: Mapping[str, int]) -> Iterator[dict[str, SheetCell]]:
    for row in rows:
        yield {
            name: _cell(name, row.notes.get(name, ""), score - before[name], score)
            for name, score in row.scores.items()
        }
        before = row.scores


def _cell(name: str, note: str, points: int, total: int) -> SheetCell:
    """A note such as "pot of 3" is not what the total changed by, so that stands beside it."""
    change = f"{points:+}"
    if points and note != change:
        note = f"{note} ({change})" if note else change
    return SheetCell(turn=note, total=total, points=points, by=name)
