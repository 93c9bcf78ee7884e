"""A position of Bunco, and how a round ends."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from zilch.core.model import Shown
from zilch.core.names import listed
from zilch.core.views import Honour

from ..rounds.state import RoundState
from .rules import BUNCO, ROUNDS_A_SET, BuncoRules
from .tables import SEATS, Table, next_seating

MOST_BUNCOS_A_ROUND = 9
"""That can be reported for one player."""


class RolledBunco(NamedTuple):
    by: str
    round: int


class BuncoCard(Shown):
    losses: int = 0
    buncos: int = 0
    last_round: str = ""


@dataclass(frozen=True, kw_only=True, repr=False)
class BuncoState(RoundState[BuncoRules]):
    tables: tuple[Table, ...]
    cards: dict[str, BuncoCard]
    tables_before: tuple[Table, ...] = ()
    """As the round before left them, so that its last rolls can still be looked at."""
    bell: bool = False
    buncos: tuple[RolledBunco, ...] = ()
    """Oldest first. Of each player's, one more is kept than can be taken back."""
    round_began_at: int = 0
    """How many moves had been played by then."""

    @property
    def is_reported(self) -> bool:
        """The dice are real, and the tables only report."""
        return self.setup.real_dice

    @property
    def die_holder(self) -> str | None:
        """Of the traveling die. A leaver hands it back, since ghosts win no prizes."""
        rollers = (one.by for one in reversed(self.buncos) if one.by not in self.left)
        return next(rollers, None) if self.rules.traveling_die else None

    @property
    def target(self) -> int:
        return (self.round - 1) % ROUNDS_A_SET + 1

    @property
    def awaited(self) -> tuple[str, ...]:
        """In an order that lets one device play the tables turn about."""
        rolling = (table for table in self.tables if not table.done)
        if self.is_reported:
            return tuple(name for table in rolling for name in table.seats if name)
        return tuple(table.roller for table in sorted(rolling, key=lambda one: (not one.mid_turn, one.turns)))

    def without(self, leaver: str) -> Self:
        """A table of four ghosts is cleared away."""
        haunted = (
            replace(table, seats=tuple(None if name == leaver else name for name in table.seats))
            for table in self.tables
        )
        return replace(self, tables=tuple(table for table in haunted if any(table.seats))).settled()

    def honours(self) -> Iterator[Honour]:
        for title, field in (("Most Buncos", "buncos"), ("Most losses", "losses")):
            counts = {name: getattr(self.cards[name], field) for name in self.playing}
            yield from Honour.for_most(title, counts)
        if self.buncos and (last := self.buncos[-1]).by not in self.left:
            yield Honour(title="Last Bunco", who=last.by, text=f"in round {last.round}")
        if self.die_holder:
            yield Honour(title="Traveling die", who=self.die_holder, text="held it last")

    def table_of(self, player: str) -> Table:
        return self.tables[self.place_of(player)]

    def place_of(self, player: str) -> int:
        return next(place for place, table in enumerate(self.tables) if player in table.seats)

    def with_table_of(self, player: str, table: Table) -> Self:
        return replace(self, tables=tuple(table if player in one.seats else one for one in self.tables))

    def buncos_this_round(self, player: str | None) -> int:
        return self.buncos.count((player, self.round))

    def with_bunco(self, roller: str) -> Self:
        buncos = [*self.buncos, RolledBunco(roller, self.round)]
        if len(own := [one for one in buncos if one.by == roller]) > MOST_BUNCOS_A_ROUND + 1:
            buncos.remove(own[0])
        return self._counting(roller, 1, buncos)

    def without_bunco(self, roller: str) -> Self:
        """Their newest, which is of this round."""
        newest_first = list(reversed(self.buncos))
        newest_first.remove(RolledBunco(roller, self.round))
        return self._counting(roller, -1, newest_first[::-1])

    @property
    def is_bell_due(self) -> bool:
        head = self.tables[0]
        if self.is_reported:
            # A Bunco is 21 by itself.
            return head.rang or head.done or any(map(self.buncos_this_round, head.seats))
        return max(head.points) >= BUNCO

    def settled(self) -> Self:
        game, is_round_over = self, all(table.done for table in self.tables)
        if not self.bell and self.is_bell_due:
            text = "The bell!" if is_round_over else "The bell! Whoever has the dice finishes that turn."
            game = replace(self, bell=True).telling("bell", None, text)
        return game._ending_the_round() if is_round_over else game

    def _counting(self, roller: str, change: int, buncos: list[RolledBunco]) -> Self:
        card = self.cards[roller].but(buncos=self.cards[roller].buncos + change)
        game = replace(self, cards={**self.cards, roller: card}, buncos=tuple(buncos))
        if game.die_holder and game.die_holder != self.die_holder:
            return game.telling("die", game.die_holder, f"The traveling die goes to {game.die_holder}.")
        return game

    def _telling_the_outcome(self) -> Self:
        if self.is_reported:
            return self
        head = self.tables[0]
        winners = listed(filter(None, head.winners)) if any(head.winners) else "The ghosts"
        where = " at the head table" if len(self.tables) > 1 else ""
        return self.telling("result", None, f"{winners} won {max(head.points)}–{min(head.points)}{where}.")

    def _note(self, table: Table, seat: int) -> str:
        """A player's round, for their card and the sheet."""
        outcome, side = "won" if seat % 2 == table.leading else "lost", seat % 2
        if not self.is_reported:
            return f"{outcome} {table.points[side]}–{table.points[1 - side]}"
        count = self.buncos_this_round(table.seats[seat])
        return f"{outcome} with {count} Bunco{'s' * (count > 1)}" if count else outcome

    def _won_on_the_cards(self) -> Self:
        most_wins = max(self.scores[name] for name in self.playing)
        buncos = {name: self.cards[name].buncos for name in self.playing if self.scores[name] == most_wins}
        winners = [name for name in buncos if buncos[name] == max(buncos.values())]
        beaten = [name for name in buncos if name not in winners]
        why = f"{listed(beaten)} won as many rounds, but rolled fewer Buncos." if beaten else ""
        return self.won_by(winners, why)

    def _ending_the_round(self) -> Self:
        wins, notes, cards = {}, {}, dict(self.cards)
        for table in self.tables:
            for seat, name in enumerate(table.seats):
                if name:
                    wins[name] = won = int(name in table.winners)
                    notes[name] = self._note(table, seat)
                    cards[name] = cards[name].but(losses=cards[name].losses + 1 - won, last_round=notes[name])
        game = replace(self, cards=cards).adding(wins).noting(notes)._telling_the_outcome()
        if self.round == self.rules.sets * ROUNDS_A_SET:
            return game._won_on_the_cards()
        tables = [Table(seats, up=self.round % SEATS) for seats in next_seating(self.tables) if any(seats)]
        game = replace(game, round=self.round + 1, tables=tuple(tables), bell=False)
        game = replace(game, tables_before=self.tables, round_began_at=self.moves_played)
        return game.telling(
            "round", None, f"Round {game.round}: new partners, and the target is {game.target}."
        )
