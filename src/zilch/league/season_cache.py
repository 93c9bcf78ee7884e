"""One season of one history, kept so that a request reads and rates only what has changed."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from zilch.evening.standings import Played
from zilch.tables.history import is_practice
from zilch.tables.rows import Renaming, Stamp
from zilch.tables.state.log import Json

from .names import Names
from .ratings import Finish, Finishes, Tallies, after

_GAMES_A_BLOCK = 100


class _Block(NamedTuple):
    games: list[Finishes]
    tallies: Tallies
    """After these games and all before them."""


class SeasonCache:
    def __init__(self) -> None:
        self._games: dict[Stamp, Finishes] = {}
        self._blocks: list[_Block] = []
        self._renamings: Sequence[Renaming] = ()

    def unread(self, stamps: Sequence[Stamp]) -> list[str]:
        return [stamp.id for stamp in stamps if stamp not in self._games]

    def read(self, stamps: Sequence[Stamp], summaries: Mapping[str, Json]) -> list[Stamp]:
        """Takes the season's games as they are now, oldest first, and gives those that count."""
        known = self._games
        self._games = {one: known.get(one) or _finishes(one, summaries.get(one.id)) for one in stamps}
        return [stamp for stamp, finishes in self._games.items() if finishes]

    def tallies(self, names: Names) -> Tallies:
        """A rating depends on every game before it, so all after the first change are rated again."""
        games = [finishes for finishes in self._games.values() if finishes]
        kept = iter(self._blocks if names.renamings == self._renamings else ())
        blocks: list[_Block] = []
        tallies: Tallies = {}
        for first in range(0, len(games), _GAMES_A_BLOCK):
            own, block = games[first : first + _GAMES_A_BLOCK], next(kept, None)
            if block is None or block.games != own:
                block, kept = _Block(own, after(tallies, own, names)), iter(())
            blocks.append(block)
            tallies = block.tallies
        self._blocks, self._renamings = blocks, names.renamings
        return tallies


def _finishes(stamp: Stamp, summary: Json | None) -> Finishes:
    """Those of the people, and none if the game does not count."""
    if not (summary and (played := Played.read(stamp.id, stamp.played_at, summary))) or is_practice(summary):
        return ()
    return tuple(
        Finish(one.name, one.side, one.place, one.face, tuple(one.feats.items()))
        for one in played.players
        if not one.bot
    )
