"""The league of a caller's history."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import partial
from operator import attrgetter

from cachetools import LRUCache

from zilch.core.model import Shown
from zilch.tables.history import scope_of
from zilch.tables.rows import Stamp
from zilch.tables.service import Tables
from zilch.tables.state.evening import LONGEST_BREAK
from zilch.tables.state.seats import Caller

from .evenings import PastEvening, SummedEvening
from .figures import names_for
from .names import Names
from .season_cache import SeasonCache
from .seasons import Season
from .table import LeagueRow, SeasonRecord, records_of, table_of

_SEASONS_KEPT = 64
_EVENINGS_KEPT = 2000
# Imports are evenings of their own, so any number can be under way.
_EVENINGS_UNDER_WAY_LOOKED_AT = 10
_TIME = attrgetter("played_at")


class SeasonName(Shown):
    id: str
    title: str
    over: bool


class League(Shown):
    season: SeasonName
    seasons: tuple[SeasonName, ...]
    """Those with games, the newest first."""
    champion: PastEvening | None
    """The newest evening that is over, in any season."""
    table: tuple[LeagueRow, ...]
    records: tuple[SeasonRecord, ...]
    evenings: tuple[PastEvening, ...]
    has_older_evenings: bool


class Leagues:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.seasons: LRUCache[tuple[str | None, Season], SeasonCache] = LRUCache(_SEASONS_KEPT)
        self.evenings: LRUCache[object, SummedEvening | None] = LRUCache(_EVENINGS_KEPT)

    async def league(self, caller: Caller, season_id: str | None = None, evenings: int = 10) -> League:
        asked = None if season_id is None else Season.read(season_id)
        tables, scope = self.tables, scope_of(caller)
        async with tables.locks[f"league of {scope}"]:
            firsts = await tables.store.history.first_times(scope, lambda time: Season.at(time).ends_at)
            request = _Request(self, caller, list(map(Season.at, firsts)), await names_for(tables, caller))
            return await request.league(asked, evenings)


class _Request:
    """One look at a history, which reads only the seasons that it needs."""

    def __init__(self, kept: Leagues, caller: Caller, seasons: list[Season], names: Names) -> None:
        self._kept, self._tables, self._caller = kept, kept.tables, caller
        self._seasons, self._names, self._now = seasons, names, kept.tables.now()
        self._stamps: dict[Season, list[Stamp]] = {}
        self._read: dict[Season, tuple[SeasonCache, list[Stamp]]] = {}
        self._so_far = sorted((one for one in seasons if one <= Season.at(self._now)), reverse=True)

    async def league(self, asked: Season | None, most_evenings: int) -> League:
        season = asked or await self._newest_season()
        cache, counted = await self._season(season)
        tallies = await self._tables.worker.run(partial(cache.tallies, self._names))
        newest = _one_of_each_evening(counted, most_evenings + 1)
        return League(
            season=self._named(season),
            seasons=tuple(map(self._named, sorted({season, *self._seasons}, reverse=True))),
            champion=await self._champion(),
            table=tuple(table_of(tallies)),
            records=tuple(records_of(tallies)),
            evenings=tuple(await self._evenings(season, newest[:most_evenings])),
            has_older_evenings=len(newest) > most_evenings,
        )

    async def _newest_season(self) -> Season:
        for season in self._so_far:
            if (await self._season(season))[1]:
                return season
        return Season.at(self._now)

    async def _champion(self) -> PastEvening | None:
        for season in self._so_far:
            _, counted = await self._season(season)
            long_ago = counted[: bisect_left(counted, self._now - LONGEST_BREAK, key=_TIME)]
            for games in (counted, long_ago):
                newest = _one_of_each_evening(games, _EVENINGS_UNDER_WAY_LOOKED_AT)
                for evening in await self._evenings(season, newest):
                    if evening.over:
                        return evening
        return None

    async def _season(self, season: Season) -> tuple[SeasonCache, list[Stamp]]:
        """With its league games, the oldest first."""
        if season not in self._read:
            tables, during = self._tables, (season.begins_at, season.ends_at)
            stamps = self._stamps[season] = await tables.store.history.stamps(self._caller.scope, *during)
            cache = self._kept.seasons.setdefault((self._caller.scope, season), SeasonCache())
            unread = cache.unread(stamps)
            tables.worker.charge(self._caller.payer, len(unread))
            summaries = await tables.store.history.summaries(unread)
            self._read[season] = cache, await tables.worker.run(partial(cache.read, stamps, summaries))
        return self._read[season]

    async def _evenings(self, season: Season, games: Sequence[Stamp]) -> list[PastEvening]:
        """Those of these games, each with the games that the caller missed, as on its podium."""
        stamps: dict[str | None, list[Stamp]] = {game.evening: [] for game in games}
        for stamp in self._stamps[season]:
            if stamp.evening in stamps:
                stamps[stamp.evening].append(stamp)
        found = []
        for game in games:
            key = (game.id, self._names.renamings, *stamps[game.evening])
            if (evening := self._kept.evenings.get(key)) is None:
                rows = await self._tables.store.history.of_evening(game.id)
                self._tables.worker.charge(self._caller.payer, len(rows))
                summing = partial(SummedEvening.of, game.id, rows, self._names)
                evening = self._kept.evenings[key] = await self._tables.worker.run(summing)
            if evening:
                found.append(evening.at(self._now))
        return found

    def _named(self, season: Season) -> SeasonName:
        return SeasonName(id=season.id, title=season.title, over=self._now >= season.ends_at)


def _one_of_each_evening(games: Sequence[Stamp], most: int) -> list[Stamp]:
    """The newest first."""
    found: dict[str | None, Stamp] = {}
    for game in reversed(games):
        if len(found) == most:
            break
        found.setdefault(game.evening, game)
    return list(found.values())
