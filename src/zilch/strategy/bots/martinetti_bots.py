"""Bots for Martinetti, whose choices are when to raise and whether to pay."""

from dataclasses import dataclass
from functools import cache
from itertools import product
from math import exp, sqrt
from random import Random

from zilch.core.dice import FACES
from zilch.core.moves import Move
from zilch.games.martinetti.rules import TRACK, making
from zilch.games.martinetti.view import MartinettiView

_WORTH_OF_A_LEAD = 1.1


@cache
def _turns_to_go(steps: int, one_roll: bool) -> float:
    """How many more times a marker here must expect to pass the dice."""
    if steps == len(TRACK):
        return 0
    reached = []
    for dice in product(FACES, repeat=3):
        reached.append(steps)
        while reached[-1] < len(TRACK) and making(TRACK[reached[-1]], dice):
            reached[-1] += 1
    moved = [_turns_to_go(place, one_roll) for place in reached if place > steps]
    passes = len(reached) if one_roll else len(reached) - len(moved)
    return (passes + sum(moved)) / len(moved)


def _chance(view: MartinettiView, me: str) -> float:
    """A rough one: a lead counts for less the more of the race is left."""
    to_go = {name: _turns_to_go(steps, view.rules.one_roll) for name, steps in view.markers.items()}
    spread = sqrt(1 + sum(to_go.values()) / len(to_go))
    weights = {name: exp(-_WORTH_OF_A_LEAD * turns / spread) for name, turns in to_go.items()}
    return weights[me] / sum(weights.values())


@dataclass(frozen=True)
class Racer:
    raises_from: float
    """Its chance of the pot, against an even share."""
    pays_from: float
    """The chips that it expects back for the one that it pays."""
    overlooks: float = 0

    def __call__(self, view: MartinettiView) -> Move | None:
        moves = {move.do: move for move in view.legal}
        if not moves or "claim" in moves:
            return moves.get("claim")
        if "done" in moves:
            is_dozing = Random(view.moves_played).random() < self.overlooks
            return moves["done"] if is_dozing else moves.get("step", moves["done"])
        chance = _chance(view, view.legal[0].by)
        if "pay" in moves:
            return moves["pay" if chance * (view.pot + len(view.owing)) >= self.pays_from else "fold"]
        if "raise" in moves and "roll" in moves and chance * len(view.markers) >= self.raises_from:
            return moves["raise"]
        return moves.get("roll")


rookie = Racer(raises_from=1.1, pays_from=0, overlooks=0.12)
cautious = Racer(raises_from=1, pays_from=1)
reckless = Racer(raises_from=0.6, pays_from=0.6)
