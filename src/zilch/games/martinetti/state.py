"""A position of Martinetti, and how a race begins and ends."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from typing import Self

from zilch.core.dice import Dice
from zilch.core.model import Shown

from ..rounds.state import RoundState
from .rules import TRACK, MartinettiRules, making


class Step(Shown):
    number: int
    at: tuple[int, ...]
    """The places of the dice that made it."""


@dataclass(frozen=True, kw_only=True, repr=False)
class MartinettiState(RoundState[MartinettiRules]):
    """A player's score is their chips, and a round is a race."""

    roller: str
    markers: dict[str, int] = field(default_factory=dict)
    pot: int = 0
    dice: Dice = ()
    thrown_at: int = 0
    steps: tuple[Step, ...] = ()
    reading: bool = False
    overlooked: tuple[str, int] | None = None
    owing: tuple[str, ...] = ()
    may_raise: frozenset[str] = frozenset()
    pots_won: tuple[str, ...] = ()

    @property
    def first_score(self) -> int:
        return self.rules.chips

    @property
    def awaited(self) -> tuple[str, ...]:
        return self.owing or (self.roller,)

    @property
    def rolls_again(self) -> bool:
        """Whether the newest roll lets its roller keep the dice."""
        return bool(self.steps) and not self.rules.one_roll

    def without(self, leaver: str) -> Self:
        markers = {name: steps for name, steps in self.markers.items() if name != leaver}
        game = replace(self, markers=markers, owing=tuple(name for name in self.owing if name != leaver))
        if len(markers) == 1:
            return game.taking_the_pot(*markers)
        if leaver != self.roller:
            return game
        return replace(game, roller=self.clockwise(markers, leaver)[0], reading=False)

    def won_by(self, winners: Iterable[str], why: str = "") -> Self:
        """If the others leave during a race, the one who stays takes its pot first."""
        return self.taking_the_pot(*winners) if self.pot else super().won_by(winners, why)

    def next_for(self, player: str) -> int:
        return 0 if self.is_home(player) else TRACK[self.markers[player]]

    def is_home(self, player: str) -> bool:
        return self.markers[player] == len(TRACK)

    def stepping(self, at: tuple[int, ...] | None = None) -> Self:
        number = self.next_for(self.roller)
        step = Step(number=number, at=at or making(number, self.dice) or ())
        markers = {**self.markers, self.roller: self.markers[self.roller] + 1}
        return replace(self, markers=markers, steps=(*self.steps, step))

    def after_the_steps(self) -> Self:
        if self.rolls_again:
            return replace(self, reading=False)
        following = self.clockwise(self.markers, self.roller, after=True)[0]
        return replace(self, reading=False, roller=following, may_raise=self.may_raise | {self.roller})

    def paying(self, players: Collection[str]) -> Self:
        return replace(self, pot=self.pot + len(players)).adding(dict.fromkeys(players, -1))

    def taking_the_pot(self, winner: str) -> Self:
        notes = {
            name: f"{self.markers[name]} steps" if name in self.markers else "out" for name in self.playing
        }
        game = self.adding({winner: self.pot}).noting({**notes, winner: f"pot of {self.pot}"})
        game = game.telling("pot", winner, f"{winner} takes the pot of {self.pot}!")
        game = replace(game, pots_won=(*self.pots_won, winner))
        game = replace(game, pot=0, reading=False, overlooked=None, owing=(), may_raise=frozenset())
        if self.round == self.rules.races or sum(game.scores[name] > 0 for name in self.playing) < 2:
            return game.won_on_score()
        return replace(game, round=self.round + 1).anteing()

    def anteing(self) -> Self:
        """Each race is started by the next seat."""
        racers, players = [name for name in self.playing if self.scores[name]], self.setup.players
        first = self.clockwise(racers, players[(self.round - 1) % len(players)])[0]
        return replace(self.paying(racers), markers=dict.fromkeys(racers, 0), roller=first)
