"""Every roll's dice and keeps, as tables. The solver's menus will not do, since they merge what is alike."""

from functools import cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from zilch.core.dice import FACES
from zilch.games.zilch.rule_set import Rules
from zilch.games.zilch.rules.keys import MOST_DICE
from zilch.games.zilch.rules.odds import HANDS, rolls
from zilch.games.zilch.rules.scoring import scoring_of
from zilch.strategy.simulator.dice import numbered_roll
from zilch.strategy.solver.hands import hand_after, hands_of
from zilch.strategy.solver.menus import Ints


class Keeps(NamedTuple):
    """A row is one hand's roll. Points count in steps of the scoring."""

    place: NDArray[np.uint16]
    """In `rolls`, by the number of dice less 1 and the roll's number."""
    first_row: Ints
    open_set: Ints
    """These two are by hand. A set is its face and its size."""
    faces: NDArray[np.float32]
    first_keep: Ints
    """These two are by row."""
    gain: Ints
    left: Ints
    """The hand that a keep leaves. The first keeps are of no dice, one for each hand."""


def keeps_of(rules: Rules) -> Keeps:
    scoring, hands = scoring_of(rules), hands_of(rules.but(instant_win=()))
    rows = [(hand, roll, scoring.keeps(roll, hand.open_set)) for hand in hands for roll in rolls(hand.dice)]
    keeps = [(0, column) for column in hands.values()] + [
        (keep.points // scoring.step, hands[hand_after(rules, hand, keep)])
        for hand, _, of_roll in rows
        for keep in of_roll
    ]
    return Keeps(
        place=_places(),
        first_row=np.array([*accumulate((len(rolls(hand.dice)) for hand in hands), initial=0)]),
        open_set=np.array([(max(hand.open_set, default=0), len(hand.open_set)) for hand in hands]),
        faces=np.array([[roll.count(face) for face in FACES] for _, roll, _ in rows], np.float32),
        first_keep=np.array([*accumulate((len(of_roll) for *_, of_roll in rows), initial=len(hands))]),
        gain=np.array([gain for gain, _ in keeps]),
        left=np.array([left for _, left in keeps]),
    )


@cache
def _places() -> NDArray[np.uint16]:
    places = np.zeros((MOST_DICE, len(FACES) ** MOST_DICE), np.uint16)
    for dice in HANDS:
        place_of = {roll: place for place, roll in enumerate(rolls(dice))}
        for number in range(len(FACES) ** dice):
            places[dice - 1, number] = place_of[tuple(sorted(numbered_roll(number, dice)))]
    return places
