"""Liar's Dice, behind the game protocol. Only `seat_details` and `seen_move` let a hidden die out."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from zilch.core.moves import HiddenRoll, Move
from zilch.core.records import Record
from zilch.core.timers import Pause, Timers

from ..rounds.actions import with_leaving
from ..rounds.game import RoundGame
from .actions import Calza, Challenge, MakeBid, Roll, SpotOn, calza_callers
from .rules import LiarsRules
from .state import LiarsState
from .teaching import card_of, demonstration, dudo_demonstration
from .view import LiarsView, details_of, seat_details_of


@dataclass(frozen=True, kw_only=True, repr=False)
class LiarsDice(LiarsState, RoundGame[LiarsRules]):
    name = "liars-dice"
    player_counts = range(2, 9)
    rules_type = LiarsRules
    view_type = LiarsView
    is_simultaneous = True
    actions = with_leaving(Roll(), MakeBid(), Challenge(), SpotOn(), Calza())
    make_card = staticmethod(card_of)
    make_demonstration = staticmethod(demonstration)

    @classmethod
    def start(cls, setup: Record) -> Self:
        rules = LiarsRules.read(setup.rules)
        scores = dict.fromkeys(setup.players, rules.dice_each)
        return cls(setup=setup, rules=rules, scores=scores, opener=setup.players[0])

    @classmethod
    def demonstration(cls, preset: str = "classic") -> tuple[Record, tuple[str, ...]]:
        return dudo_demonstration() if LiarsRules.read(preset).calza else super().demonstration()

    @property
    def title(self) -> str:
        return self.rules.title

    @cached_property
    def timers(self) -> Timers:
        if not (callers := calza_callers(self)):
            return Timers()
        # A bid that is taken back and made otherwise gets a pause of its own.
        key = f"{self.began_at} {self.bids[-1].count} {self.bids[-1].face}"
        blocks = (MakeBid.do, Challenge.do, SpotOn.do)
        return Timers(pause=Pause(key, Calza.do, callers, blocks, only_bots_wait=True, hides_bots=True))

    def feats(self) -> dict[str, dict[str, int]]:
        return {"good_calls": Counter(self.good_calls)}

    def bears_on(self, earlier: Move, move: Move) -> bool:
        return not earlier.do == move.do == "roll"

    def seen_move(self, number: int, move: Move, seats: Collection[str]) -> Move:
        is_secret = number > self.began_at or any(number in moves for moves in self.abandoned)
        if move.do == "roll" and is_secret and move.by not in seats and not self.over:
            return HiddenRoll(by=move.by, do="roll", entropy=move.entropy)
        return move

    def seconds_to_take_in(self) -> float:
        if self.showdown and self.showdown.move == self.moves_played:
            return 4
        return 2.2 if self.bids or self.just_told("palifico") else 1.2

    def public_details(self) -> dict[str, Any]:
        return details_of(self)

    def seat_details(self, seats: Collection[str]) -> dict[str, Any]:
        return seat_details_of(self, seats)
