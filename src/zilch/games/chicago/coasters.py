"""Chicago for coasters: how its rounds end, and who is left to lose."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal, Self

from zilch.core.names import listed
from zilch.core.views import Honour

from .rules import CHICAGO
from .state import Hand, ThreeDiceState


def coasters_for(players: int) -> int:
    return players + 1


@dataclass(frozen=True, kw_only=True, repr=False)
class CoastersState(ThreeDiceState):
    """A player's score is the coasters that they hold."""

    taken: int = 0
    """From the pile. One that is put back, or goes with a player, is never taken again."""
    loser: str | None = None

    @property
    def pile(self) -> int:
        return coasters_for(len(self.setup.players)) - self.taken

    @property
    def still_in(self) -> list[str]:
        return [
            name for name in self.playing if name not in self.chicagos and (self.pile or self.scores[name])
        ]

    @property
    def safe(self) -> tuple[str, ...]:
        still_in = self.still_in
        return tuple(name for name in self.playing if name not in still_in)

    @property
    def gone(self) -> Mapping[str, Literal["out", "safe"]]:
        return dict.fromkeys(self.safe, "safe")

    @property
    def to_beat(self) -> Hand | None:
        if self.over:
            return None
        return next(iter(self.ranked if self.pile else reversed(self.ranked)), None)

    def honours(self) -> Iterator[Honour]:
        if self.loser:
            held = self.scores[self.loser]
            text = f"left with {held or 'no'} coaster{'s' * (held != 1)}"
            yield Honour(title="Last one in", who=self.loser, text=text)

    def won_by(self, winners: Iterable[str], why: str = "") -> Self:
        """The coasters also go with a leaver who ends the game."""
        game = self.adding({name: -self.scores[name] for name in self.left})
        return super(CoastersState, game).won_by(winners, why)

    def after_a_chicago(self, by: str) -> Self:
        held = self.scores[by]
        text = f"Chicago! {by} is safely out" + f", with {held} coaster{'s' * (held > 1)}" * bool(held) + "."
        return self.adding({by: -held}).telling("safe", by, text).settled()

    def settled(self) -> Self:
        is_decided = len(self.still_in) == 1
        if self.to_play and not is_decided:
            return self
        game = self if is_decided else self._taking_one() if self.pile else self._putting_one_back()
        if self.hands:
            game = game.noting(
                {one.by: "Chicago" if one.dice == CHICAGO else str(one.total) for one in self.hands}
            )
        if len(game.still_in) > 1:
            return game.next_round(game.ranked[0].by)
        (loser,) = game.still_in
        others = "The others share the win" if game.safe[1:] else f"{game.safe[0]} won"
        game = replace(game, loser=loser, winners=game.safe)
        return game.telling("win", None, f"{loser} is the last one in, and loses. {others}!")

    def _taking_one(self) -> Self:
        by, total = self.ranked[0].by, self.ranked[0].total
        game = replace(self, taken=self.taken + 1).adding({by: 1})
        text = f"{by} is lowest with {total}, and takes {'a' if game.pile else 'the last'} coaster."
        game = game.telling("coaster", by, text)
        if not (clear := [name for name in game.safe if name in self.still_in]):
            return game
        who = f"{listed(clear)} {'are' if clear[1:] else 'is'}" if len(clear) < 3 else "All who hold none are"
        return game.telling("safe", None if clear[1:] else clear[0], f"{who} safely out.")

    def _putting_one_back(self) -> Self:
        by, total = self.ranked[-1].by, self.ranked[-1].total
        game = self.adding({by: -1})
        game = game.telling("back", by, f"{by} is highest with {total}, and puts a coaster back.")
        return game if game.scores[by] else game.telling("safe", by, f"{by} is safely out.")
