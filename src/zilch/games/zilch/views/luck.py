"""Each player's faces and zilches, beside what fair dice would give."""

from dataclasses import dataclass, field
from math import sqrt

from zilch.core.dice import FACES
from zilch.core.evenness import judge_faces
from zilch.core.views import Luck

from ..play.state import State
from ..rules.odds import zilch_chance
from ..rules.words import Words


@dataclass
class Tally:
    faces: list[int] = field(default_factory=lambda: [0] * len(FACES))
    rolls: int = 0
    zilches: int = 0
    expected: float = 0
    variance: float = 0

    def count(self, before: State, state: State) -> None:
        """A roll as it fell, before any call, sabotage or exact finish had its say."""
        assert state.roll is not None
        dice = state.roll.dice
        open_set, instant_win = before.turn.open_set, state.rules.instant_win
        chance = zilch_chance(state.scoring, len(dice), open_set, None, instant_win)
        for face in dice:
            self.faces[face - 1] += 1
        self.rolls += 1
        self.zilches += not (state.scoring.keeps(dice, open_set) or state.roll.winning)
        self.expected += chance
        self.variance += chance * (1 - chance)

    def luck(self, player: str, words: Words) -> Luck:
        return Luck(
            who=player, faces=tuple(self.faces), text=f"{self._of_zilches(words)} {judge_faces(self.faces)}"
        )

    def _of_zilches(self, words: Words) -> str:
        surplus = self.zilches - self.expected
        spreads = abs(surplus) / sqrt(self.variance) if abs(surplus) >= 1 else 0
        luck = "unlucky" if surplus > 0 else "lucky"
        verdict = "about par" if spreads < 1 else f"a bit {luck}" if spreads < 2 else f"really {luck}"
        zilches = f"{self.zilches} {words.zilch if self.zilches == 1 else words.zilches}"
        rolls = "1 roll" if self.rolls == 1 else f"{self.rolls} rolls"
        usual = f"{self.expected:.1f} is usual" if self.expected >= 0.05 else "none is usual"
        return f"{zilches} in {rolls}, where {usual}: {verdict}."
