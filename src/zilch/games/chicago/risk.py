"""A roll of three dice, as those who wait forecast it."""

from zilch.core.moves import Move
from zilch.core.risks import GameWithRisks, Outcome, Risk, outcome_among_all

from .rules import total_of
from .state import ThreeDiceState


class WithLowest(ThreeDiceState, GameWithRisks):
    """A roll fails if, as it falls, it does not beat the round's lowest hand so far."""

    @property
    def risk(self) -> Risk:
        roller, lowest = self.to_play[0], next(iter(self.ranked), None)
        question = f"Will the next roll beat {lowest.total}?" if lowest else "Nothing to beat yet"
        return Risk(roller, f"{self.round} {roller}", question, "Lowest", is_open=lowest is not None)

    def outcome_of(self, throw: Move) -> Outcome | None:
        if not self.ranked:
            return None
        held, lowest = tuple(self.dice[at] for at in self.held), self.ranked[0].total
        return outcome_among_all(throw.dice or (), lambda dice: total_of(held + dice) <= lowest)
