"""Martinetti, behind the game protocol."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from zilch.core.moves import Move
from zilch.core.records import Record
from zilch.core.risks import GameWithRisks, Outcome, Risk, outcome_among_all
from zilch.core.timers import Pause, Timers

from ..rounds.actions import with_leaving
from ..rounds.game import RoundGame
from .actions import Claim, Done, Fold, Pay, Raise, Roll, TakeStep
from .rules import MartinettiRules, card_of, centennial_demonstration, demonstration, making
from .state import MartinettiState
from .view import MartinettiView, details_of, seat_details_of


@dataclass(frozen=True, kw_only=True, repr=False)
class Martinetti(MartinettiState, RoundGame[MartinettiRules], GameWithRisks):
    name = "martinetti"
    player_counts = range(2, 9)
    rules_type = MartinettiRules
    view_type = MartinettiView
    actions = with_leaving(Roll(), TakeStep(), Done(), Claim(), Raise(), Pay(), Fold())
    make_card = staticmethod(card_of)
    make_demonstration = staticmethod(demonstration)

    @classmethod
    def start(cls, setup: Record) -> Self:
        rules = MartinettiRules.read(setup.rules)
        scores = dict.fromkeys(setup.players, rules.chips)
        return cls(setup=setup, rules=rules, scores=scores, roller=setup.players[0]).anteing()

    @classmethod
    def demonstration(cls, preset: str = "classic") -> tuple[Record, tuple[str, ...]]:
        return (
            centennial_demonstration() if MartinettiRules.read(preset).one_roll else super().demonstration()
        )

    @property
    def title(self) -> str:
        return self.rules.title

    @cached_property
    def timers(self) -> Timers:
        claimants = (
            tuple(move.by for move in self.legal_moves() if move.do == "claim") if self.overlooked else ()
        )
        return Timers(pause=Pause(str(self.thrown_at), "claim", claimants, ("roll",)) if claimants else None)

    def feats(self) -> dict[str, dict[str, int]]:
        return {"pots": Counter(self.pots_won)}

    @property
    def risk(self) -> Risk:
        question = f"Will the next roll make {self.next_for(self.roller)}?"
        return Risk(self.roller, f"{self.round} {self.roller}", question, "Stuck", not self.reading)

    def outcome_of(self, throw: Move) -> Outcome:
        return outcome_among_all(throw.dice or (), lambda dice: not making(self.next_for(self.roller), dice))

    def bears_on(self, earlier: Move, move: Move) -> bool:
        # Two folds at once may end the race, and then the second is refused by the rules.
        return not {earlier.do, move.do} <= {"pay", "fold"}

    def seconds_to_take_in(self) -> float:
        if self.just_told("pot"):
            return 3.5
        return 1.5 + 0.25 * len(self.steps) if self.last_throw else 1

    def public_details(self) -> dict[str, Any]:
        return details_of(self)

    def seat_details(self, seats: Collection[str]) -> dict[str, Any]:
        return seat_details_of(self, seats)
