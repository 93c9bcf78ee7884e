"""A game in which a player whose score runs out is out, and the last one in wins."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from .state import R, RoundState


@dataclass(frozen=True, kw_only=True, repr=False)
class KnockoutState(RoundState[R]):
    fell: Mapping[str, int] = field(default_factory=dict)
    """The round in which each player went out."""

    @property
    def merits(self) -> Mapping[str, int]:
        return {name: self.fell.get(name, self.round + 1) for name in self.scores}

    @property
    def gone(self) -> Mapping[str, Literal["out", "safe"]]:
        return dict.fromkeys(self.fell, "out")

    def adding(self, changes: Mapping[str, int]) -> Self:
        game = super().adding(changes)
        fallen = [name for name in changes if self.scores[name] and not game.scores[name]]
        return replace(game, fell={**self.fell, **dict.fromkeys(fallen, self.round)})
