"""How an evening's games add up."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, Self

from pydantic import Field

from zilch.core.model import Shown
from zilch.forecasts.tallies import Tally, tallies_in
from zilch.tables.rows import ListedRow
from zilch.tables.state.log import Json


class Entrant(Shown):
    """A player in one game."""

    name: str
    side: str
    place: int
    bot: str | None = None
    face: str | None = None
    feats: dict[str, int] = Field(default_factory=dict)

    @property
    def key(self) -> str:
        """Letter case makes no player."""
        return self.name.casefold()


class Played(NamedTuple):
    """A game that counts."""

    id: str
    title: str
    played_at: float
    players: tuple[Entrant, ...]
    forecasts: tuple[tuple[str, Tally], ...] = ()
    """By name. Somebody who waited for a seat is here, and not among the players."""

    @classmethod
    def read(cls, game_id: str, played_at: float, summary: Json) -> Self | None:
        """None for a game that is unfinished, abandoned or damaged."""
        try:
            players = [Entrant(**one, place=summary["placings"][one["side"]]) for one in summary["players"]]
            forecasts = tuple(tallies_in(summary).items())
            return (
                cls(game_id, str(summary["title"]), played_at, tuple(players), forecasts) if players else None
            )
        except (ValueError, TypeError, LookupError, AttributeError):
            return None


def games_in(rows: Sequence[ListedRow]) -> list[Played]:
    """Those that count, oldest first, from rows that are newest first."""
    return [game for row in reversed(rows) if (game := Played.read(row.id, row.played_at, row.summary))]


class Standing(Shown):
    name: str
    points: float
    place: int
    games: int
    wins: int
    gained: float | None
    """In the newest game; None for one who was not in it."""
    moved: int | None
    """Places up since the game before; None for one who had no place then."""
    bot: str | None
    face: str | None


def points_of(game: Played) -> dict[str, float]:
    """A point for every player of another side who is placed lower, and a half for each placed the same."""
    return {
        one.name: sum(
            (one.place < other.place) + (one.place == other.place) / 2
            for other in game.players
            if other.side != one.side
        )
        for one in game.players
    }


def standings_of(games: Sequence[Played]) -> list[Standing]:
    """Best first, from games that are oldest first. Equal points share a place."""
    nobody: dict[str, float] = {}
    *_, earlier, totals = nobody, nobody, *_totals_after_each(games)
    places, places_before = _places(totals), _places(earlier)
    in_newest = {one.key for game in games[-1:] for one in game.players}
    standings = [
        Standing(
            name=own[-1].name,
            points=totals[key],
            place=places[key],
            games=len(own),
            wins=sum(one.place == 1 for one in own),
            gained=totals[key] - earlier.get(key, 0) if key in in_newest else None,
            moved=places_before[key] - places[key] if key in places_before else None,
            bot=own[-1].bot,
            face=next((one.face for one in reversed(own) if one.face), None),
        )
        for key, own in _by_player(games).items()
    ]
    return sorted(standings, key=lambda one: (one.place, -one.wins, one.name.casefold()))


def places_after_each(games: Iterable[Played]) -> Iterator[dict[str, int]]:
    """By each player's `key`."""
    return map(_places, _totals_after_each(games))


def _by_player(games: Iterable[Played]) -> dict[str, list[Entrant]]:
    found: dict[str, list[Entrant]] = {}
    for game in games:
        for one in game.players:
            found.setdefault(one.key, []).append(one)
    return found


def _totals_after_each(games: Iterable[Played]) -> Iterator[dict[str, float]]:
    totals: dict[str, float] = {}
    for game in games:
        points = points_of(game)
        totals = totals | {one.key: totals.get(one.key, 0) + points[one.name] for one in game.players}
        yield totals


def _places(totals: Mapping[str, float]) -> dict[str, int]:
    return {key: 1 + sum(other > points for other in totals.values()) for key, points in totals.items()}
