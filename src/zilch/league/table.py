"""A season's table and records, from its tallies."""

from collections.abc import Callable

from zilch.core.model import Shown

from .ratings import Tallies, Tally

GAMES_FOR_A_PLACE = 3
# A newcomer's 25 then reads as 1,000.
_SCALE = 40


class LeagueRow(Shown):
    place: int | None
    """None for one who has played too few games."""
    name: str
    face: str | None
    rating: int
    games: int
    wins: int
    games_to_place: int


class SeasonRecord(Shown):
    title: str
    value: int
    names: tuple[str, ...]


def _feat(kind: str) -> Callable[[Tally], int]:
    return lambda tally: tally.best_feats.get(kind, 0)


_RECORDS: dict[str, Callable[[Tally], int]] = {
    "Most wins": lambda tally: tally.wins,
    "Most wins in a row": lambda tally: tally.longest_streak if tally.longest_streak > 1 else 0,
    "Best turn": _feat("best_turn"),
    "Most zilches in a game": _feat("lost_turns"),
    "Most Buncos in a game": _feat("buncos"),
    "Most Chicagos in a game": _feat("chicagos"),
    "Most bids called right in a game": _feat("good_calls"),
    "Most pots in a game": _feat("pots"),
}


def table_of(tallies: Tallies) -> list[LeagueRow]:
    """By the rating's mean. openskill's own order takes off for doubt, and so for every game missed."""
    ratings = [(round(_SCALE * tally.rating.mu), tally) for tally in tallies.values()]
    placed = [rating for rating, tally in ratings if tally.games >= GAMES_FOR_A_PLACE]
    rows = [
        LeagueRow(
            place=1 + sum(other > rating for other in placed) if tally.games >= GAMES_FOR_A_PLACE else None,
            name=tally.name,
            face=tally.face,
            rating=rating,
            games=tally.games,
            wins=tally.wins,
            games_to_place=max(0, GAMES_FOR_A_PLACE - tally.games),
        )
        for rating, tally in ratings
    ]
    return sorted(rows, key=lambda row: (row.place is None, -row.rating, row.name.casefold()))


def records_of(tallies: Tallies) -> list[SeasonRecord]:
    return [
        SeasonRecord(
            title=title,
            value=best,
            names=tuple(sorted(tally.name for tally in tallies.values() if measure(tally) == best)),
        )
        for title, measure in _RECORDS.items()
        if (best := max(map(measure, tallies.values()), default=0))
    ]
