"""One game's calls: those that wait for the dice, those that were judged last, and the tallies."""

from dataclasses import dataclass, field, replace
from typing import Self

from zilch.core.game import Game
from zilch.core.moves import Move
from zilch.core.risks import GameWithRisks, Risk

from .tallies import NO_CALLS, Says, Tally, judge


@dataclass(frozen=True, slots=True)
class JudgedCall:
    by: str
    says: Says
    right: bool
    points: int


@dataclass(frozen=True, slots=True)
class Calls:
    turn: str = ""
    """The one in which the waiting calls were made. In any other they do not count."""
    waiting: dict[str, Says] = field(default_factory=dict)
    judged: tuple[JudgedCall, ...] = ()
    """On the newest throw."""
    tallies: dict[str, Tally] = field(default_factory=dict)

    def on(self, risk: Risk) -> dict[str, Says]:
        return self.waiting if risk.turn == self.turn else {}

    def with_call(self, risk: Risk, by: str, says: Says) -> Self:
        return replace(self, turn=risk.turn, waiting={**self.on(risk), by: says})

    def after_throw(self, game: Game, throw: Move) -> Self:
        """`game` is the position before it."""
        if not (self.waiting and isinstance(game, GameWithRisks) and (calls := self.on(game.risk))):
            return replace(self, waiting={}, judged=()) if self.waiting or self.judged else self
        if (outcome := game.outcome_of(throw)) is None:
            return replace(self, judged=())
        results = {by: judge(says, outcome) for by, says in calls.items()}
        judged = (
            JudgedCall(by, calls[by], bool(one.right), round(one.points)) for by, one in results.items()
        )
        tallies = {by: self.tallies.get(by, NO_CALLS) + one for by, one in results.items()}
        return replace(self, waiting={}, judged=tuple(judged), tallies=self.tallies | tallies)
