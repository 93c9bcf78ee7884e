from itertools import product

import pytest

import zilch
from zilch.games.zilch.rules.odds import rolls
from zilch.games.zilch.rules.scoring import scoring_of


@pytest.mark.parametrize(
    ("roll", "wild", "points", "wilds_as"),
    [
        ("113356", 3, 2050, (1, 1)),
        ("124566", 6, 1500, (3, 6)),
        ("122456", 2, 1500, (2, 3)),
        ("333333", 3, 8000, (1,) * 6),
        ("33", 3, 200, (1, 1)),
        ("3", 3, 100, (1,)),
        ("166234", 1, 600, (6,)),
        ("1", 1, 100, (1,)),
        ("5", 5, 100, (1,)),
        ("544236", 5, 400, (4,)),
    ],
)
def test_a_wild_stands_for_whatever_scores_most(roll, wild, points, wilds_as):
    best = zilch.score(roll, {"wild": wild})[0]
    assert best.points == points
    assert best.wilds_as == wilds_as


@pytest.mark.parametrize(
    ("preset", "wild"), [("classic", 3), ("classic", 1), ("strategist", 5), ("farkle", 6)]
)
@pytest.mark.sampled(every=4)
def test_wilds_against_trying_every_substitution(preset, wild):
    plain = scoring_of(zilch.Rules.read(preset))
    lucky = scoring_of(zilch.Rules.read({"preset": preset, "wild": wild}))

    def points_for_all(scoring, dice):
        return next((keep.points for keep in scoring.keeps(dice) if len(keep.dice) == len(dice)), 0)

    for dice in (dice for count in range(1, 7) for dice in rolls(count)):
        readings = {tuple(sorted(one)) for one in product(*(range(1, 7) if d == wild else [d] for d in dice))}
        assert points_for_all(lucky, dice) == max(points_for_all(plain, reading) for reading in readings)
        for combo in plain.combos.values():
            assert lucky.contains(dice, combo) == any(plain.contains(reading, combo) for reading in readings)
