"""Bunco, behind the game protocol."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import chain
from typing import Any, Self

from zilch.core.errors import ZilchError
from zilch.core.moves import Move
from zilch.core.names import listed
from zilch.core.records import Record
from zilch.core.views import Sheet

from ..rounds.actions import with_leaving
from ..rounds.game import RoundGame
from .actions import Roll
from .reports import NoteBunco, Retract, Ring, Win
from .rules import BuncoRules, card_of, demonstration
from .state import BuncoCard, BuncoState
from .tables import Table, first_seating
from .view import BuncoView, details_of


@dataclass(frozen=True, kw_only=True, repr=False)
class Bunco(BuncoState, RoundGame[BuncoRules]):
    name = "bunco"
    title = "Bunco"
    player_counts = range(2, 25)
    rules_type = BuncoRules
    view_type = BuncoView
    is_simultaneous = True
    takes_real_dice = True
    actions = with_leaving(Roll(), Win(), NoteBunco(), Ring(), Retract())
    make_card = staticmethod(card_of)
    make_demonstration = staticmethod(demonstration)

    @classmethod
    def start(cls, setup: Record) -> Self:
        if setup.real_dice and setup.bots:
            bots = listed(setup.bots)
            raise ZilchError(f"Bots cannot roll real dice, so remove {bots}. Ghosts fill the empty seats.")
        return cls(
            setup=setup,
            rules=BuncoRules.read(setup.rules),
            scores=dict.fromkeys(setup.players, 0),
            tables=tuple(map(Table, first_seating(setup.players))),
            cards=dict.fromkeys(setup.players, BuncoCard()),
        )

    @classmethod
    def sheet(cls, positions: Iterable[Self]) -> Sheet:
        start = next(positions := iter(positions))
        return super().sheet(chain([start], positions)).but(in_words=start.is_reported)

    @property
    def host_plays_for_all(self) -> bool:
        return self.is_reported

    def may_miss(self, count: int) -> bool:
        """A report names seats, so it must not reach a later round's."""
        return not self.is_reported or count <= self.moves_played - self.round_began_at

    def feats(self) -> dict[str, dict[str, int]]:
        return {"buncos": {name: card.buncos for name, card in self.cards.items()}}

    def bears_on(self, earlier: Move, move: Move) -> bool:
        return any(earlier.by in table.seats and move.by in table.seats for table in self.tables)

    def seconds_to_take_in(self) -> float:
        return 4 if self.just_told("round") else 1.4

    def public_details(self) -> dict[str, Any]:
        return details_of(self)

    def _legal(self, seats: Collection[str]) -> list[Move]:
        """Those that bring the end nearer come first."""
        return sorted(super()._legal(seats), key=lambda move: move.do != Win.do)
