"""A season's games, added up one after another into each person's rating and counts."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from .names import Names

if TYPE_CHECKING:
    from openskill.models import PlackettLuce, PlackettLuceRating


class Finish(NamedTuple):
    """How one person did in one game. A season can hold many thousands, so it is no model."""

    name: str
    side: str
    place: int
    face: str | None
    feats: tuple[tuple[str, int], ...]


Finishes = tuple[Finish, ...]


class Tally(NamedTuple):
    """One person's season so far."""

    name: str
    face: str | None
    rating: "PlackettLuceRating"
    games: int = 0
    wins: int = 0
    streak: int = 0
    longest_streak: int = 0
    best_feats: Mapping[str, int] = {}
    """The most of each in one game."""


Tallies = Mapping[str, Tally]
"""By `Names.person`."""


@cache
def _model() -> "PlackettLuce":
    # Imported only now, so that neither edition starts more slowly for it.
    from openskill.models import PlackettLuce

    return PlackettLuce()


def after(before: Tallies, games: Iterable[Finishes], names: Names) -> Tallies:
    tallies, model = dict(before), _model()
    for game in games:
        sides = _sides(game, names)
        if len(sides) < 2:
            continue
        # openskill adds up a team's ratings, so a side with fewer people is filled up with newcomers.
        size = max(map(len, sides))
        teams = [
            [tallies[one].rating if one in tallies else model.rating() for one in side]
            + [model.rating() for _ in range(size - len(side))]
            for side in sides
        ]
        ranks: list[float] = [min(finish.place for finish in side.values()) for side in sides]
        for side, ratings in zip(sides, model.rate(teams, ranks), strict=True):
            for (person, finish), rating in zip(side.items(), ratings, strict=False):
                tallies[person] = _counted(tallies.get(person), names.now(finish.name), finish, rating)
    return tallies


def _sides(game: Finishes, names: Names) -> list[dict[str, Finish]]:
    """Somebody who has two seats, after a merge, counts once, by the better of them."""
    best: dict[str, Finish] = {}
    for finish in sorted(game, key=lambda finish: finish.place):
        best.setdefault(names.person(finish.name), finish)
    sides: dict[str, dict[str, Finish]] = {}
    for person, finish in best.items():
        sides.setdefault(finish.side, {})[person] = finish
    return list(sides.values())


def _counted(before: Tally | None, name: str, finish: Finish, rating: "PlackettLuceRating") -> Tally:
    before, has_won = before or Tally(name, None, rating), finish.place == 1
    streak, best = before.streak + 1 if has_won else 0, before.best_feats
    beaten = {kind: count for kind, count in finish.feats if count > best.get(kind, 0)}
    return Tally(
        name,
        finish.face or before.face,
        rating,
        before.games + 1,
        before.wins + has_won,
        streak,
        max(streak, before.longest_streak),
        {**best, **beaten} if beaten else best,
    )
