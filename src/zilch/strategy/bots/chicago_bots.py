"""Bots for Chicago. They look through every way that the rest of their turn can go."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import combinations, product

from zilch.core.dice import FACES, Dice
from zilch.core.moves import Move
from zilch.games.chicago.rules import CHICAGO, total_of
from zilch.games.chicago.view import ChicagoView

Worth = Callable[[Dice, int], float]
"""Of standing on these dice, with this many rolls unused."""


def _holds(dice: Dice) -> set[Dice]:
    return {held for size in range(3) for held in combinations(sorted(dice), size)}


def _flipped(dice: Dice, sixes: int) -> Dice:
    """Without the spare die."""
    return (1,) * (sixes - 1) + tuple(sorted(dice))[: 3 - sixes]


@cache
def _outcomes(held: Dice) -> list[tuple[float, Dice, set[Dice]]]:
    """Each with its chance, and what can be held from it."""
    throws = Counter(tuple(sorted(thrown)) for thrown in product(FACES, repeat=3 - len(held)))
    found = []
    for thrown, ways in throws.items():
        dice, sixes = tuple(sorted(held + thrown)), thrown.count(6)
        holds = _holds(dice) | (_holds(_flipped(dice, sixes)) if sixes > 1 else set())
        found.append((ways / throws.total(), dice, holds))
    return found


def _planner(worth: Worth) -> Callable[[Dice, int], float]:
    @cache
    def of_rolling(held: Dice, rolls: int) -> float:
        expected = 0.0
        for chance, dice, holds in _outcomes(held):
            ways_on = [of_rolling(hold, rolls - 1) for hold in holds if rolls > 1 and dice != CHICAGO]
            expected += chance * max([worth(dice, rolls - 1), *ways_on])
        return expected

    return of_rolling


@cache
def _chance_to_beat(total: int, rolls: int) -> float:
    return _planner(lambda dice, _: total_of(dice) > total)((), rolls)


def _for_getting_out(view: ChicagoView) -> int:
    """In coasters: those that a Chicago would take along, and one for those that it might still get."""
    if view.pile is None:
        return 0
    held = view.scores[view.turn or ""]
    return held - 1 if view.putting_back else held + 1


@dataclass(frozen=True)
class Roller:
    for_a_chicago: float
    """Beside the life or the coaster that it saves."""
    flips: bool = True

    def __call__(self, view: ChicagoView) -> Move:
        moves = {move.do: move for move in view.legal}
        if len(view.legal) == 1:
            return view.legal[0]

        def worth(dice: Dice, unused: int) -> float:
            total = total_of(dice)
            if dice == CHICAGO:
                return 1 + self.for_a_chicago + _for_getting_out(view)
            is_beaten = view.to_beat is not None and total <= view.to_beat.total
            if view.to_beat and is_beaten == view.putting_back:
                # It can no longer be the lowest, or no longer the highest.
                return not is_beaten
            overtaken = _chance_to_beat(total, view.rolls_allowed - unused * view.leads)
            if view.putting_back:
                return (1 - overtaken) ** view.still_to_play
            return 1 - overtaken**view.still_to_play

        of_rolling, left = _planner(worth), view.rolls_allowed - view.rolls
        ways = [(worth(tuple(sorted(view.dice)), left), moves["stand"])] if "stand" in moves else []
        ways.append((of_rolling(tuple(sorted(view.dice[at] for at in view.held)), left), moves["roll"]))
        ways += [(of_rolling(move.dice, left), move) for move in view.legal if move.dice]
        if "flip" in moves and self.flips:
            turned = _flipped(view.dice, sum(view.dice[at] == 6 for at in view.fresh))
            ways.append((max(of_rolling(held, left) for held in _holds(turned)), moves["flip"]))
        return max(ways, key=lambda way: way[0])[1]


rookie = Roller(for_a_chicago=8, flips=False)
cautious = Roller(for_a_chicago=0.5)
reckless = Roller(for_a_chicago=2)
