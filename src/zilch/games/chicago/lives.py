"""Chicago for lives: how its rounds end."""

from dataclasses import dataclass
from typing import Self

from ..rounds.knockout import KnockoutState
from .rules import ChicagoRules
from .state import ThreeDiceState


@dataclass(frozen=True, kw_only=True, repr=False)
class LivesState(ThreeDiceState, KnockoutState[ChicagoRules]):
    """A player's score is their lives."""

    @property
    def first_score(self) -> int:
        return self.rules.lives

    @property
    def still_in(self) -> list[str]:
        return [name for name in self.playing if self.scores[name]]

    def after_a_chicago(self, by: str) -> Self:
        game = self.telling("chicago", by, f"Chicago! {by} costs everybody else a life.")
        return game._ending_the_round([name for name in self.still_in if name != by], by)

    def settled(self) -> Self:
        if len(self.still_in) == 1:
            return self.won_by(self.still_in)
        if self.to_play:
            return self
        lowest = self.ranked[0]
        game = self.telling(
            "life", lowest.by, f"{lowest.by} is lowest with {lowest.total}, and loses a life."
        )
        return game._ending_the_round([lowest.by], lowest.by)

    def _ending_the_round(self, losers: list[str], leader: str) -> Self:
        notes = {**dict.fromkeys(losers, "no roll"), **{hand.by: str(hand.total) for hand in self.hands}}
        game = self.adding(dict.fromkeys(losers, -1)).noting(notes)
        for name in losers:
            game = game if game.scores[name] else game.telling("out", name, f"{name} is out.")
        return game.won_by(game.still_in) if len(game.still_in) == 1 else game.next_round(leader)
