"""Who is who, after some names were renamed or merged. Records keep the names that they were played under."""

from collections.abc import Iterable

from zilch.evening.standings import Entrant, Played
from zilch.tables.rows import Renaming


class Names:
    def __init__(self, renamings: Iterable[Renaming] = ()) -> None:
        """The oldest first. Each moves everybody who was called `name` by then."""
        self.renamings = tuple(renamings)
        self._now: dict[str, str] = {}
        for one in self.renamings:
            # Undoing an earlier change can give the new name back to somebody else.
            to = self.now(one.new_name) if self.is_taken(one.new_name, one.name) else one.new_name
            self._now |= dict.fromkeys([*self.all_of(one.name), *self.all_of(to)], to)

    def now(self, played_as: str) -> str:
        return self._now.get(played_as.casefold(), played_as)

    def person(self, played_as: str) -> str:
        """A key that all of one person's names share. Letter case makes no person."""
        return self.now(played_as).casefold()

    def all_of(self, name: str) -> list[str]:
        """The names, with their case folded, of whoever goes by this one."""
        key = self.person(name)
        return sorted({key, *(one for one, now in self._now.items() if now.casefold() == key)})

    def in_game(self, game: Played) -> Played:
        """Under today's names. Somebody who has two seats, after a merge, counts by the better."""
        best: dict[str, Entrant] = {}
        for one in sorted(game.players, key=lambda one: one.place):
            name = self.now(one.name)
            best.setdefault(name.casefold(), one if name == one.name else one.but(name=name))
        forecasts = tuple((self.now(name), tally) for name, tally in game.forecasts)
        return game._replace(players=tuple(best.values()), forecasts=forecasts)

    def is_taken(self, wanted: str, asker: str) -> bool:
        """Whether it is an earlier name of somebody else."""
        return self.person(wanted) not in (wanted.casefold(), self.person(asker))
