from functools import cache

import pytest

import zilch
from zilch.games.zilch.rule_set import Rules
from zilch.games.zilch.rules.odds import rolls
from zilch.games.zilch.rules.scoring import scoring_of
from zilch.games.zilch.views.keypad import keypad_of

BY_FACE = {"more_of_a_kind": [[1100, 400, 600, 800, 1000, 1200], 2000, 0]}
HOUSES = [{"dice": 5, "full_house": 750}, {"wild": 2}, {"wild": 5}, BY_FACE, {"more_of_a_kind": "none"}]


def keys_of(rules):
    return {key.label: key.points for group in keypad_of(Rules.read(rules)) for key in group.keys}


def test_the_common_keys_are_the_single_dice_and_the_triples():
    common = [(key.label, key.points) for one in keypad_of(Rules()) if one.common for key in one.keys]
    assert common[:4] == [("A 1", 100), ("A 5", 50), ("Three 1s", 1000), ("Three 2s", 200)]
    assert len(common) == 8


@pytest.mark.parametrize(
    ("rules", "label", "points"),
    [
        ({}, "Four and a pair", 1500),
        ({}, "A full house", None),
        ({}, "A fourth 4", None),
        ({"dice": 5}, "Six 4s", None),
        ({"dice": 5}, "A straight", None),
        ({"single_five": 0}, "A 5", None),
        ({"wild": 5}, "A wild 5", 100),
        ({"wild": 2}, "Three 2s", 1000),
        ({"add_to_set": True}, "A fifth 4", 800),
        ({"nothing": 500}, "A roll with no combo", 500),
        ({"more_of_a_kind": [1000, 2000, 3000]}, "Four 1s", 1100),
        (BY_FACE, "Four 3s", 600),
        (BY_FACE, "Six 3s", None),
    ],
)
def test_the_keys_follow_the_rules_in_force(rules, label, points):
    assert keys_of(rules).get(label) == points


@pytest.mark.parametrize("rules", [*Rules.presets, *HOUSES], ids=str)
def test_every_roll_s_best_keep_is_a_sum_of_keys_and_no_key_overpays(rules):
    read = Rules.read(rules)
    scoring, keys = scoring_of(read), [key for group in keypad_of(read) for key in group.keys]
    values = {key.points for key in keys}

    @cache
    def is_sum(points, taps):
        return not points or (taps and any(is_sum(points - one, taps - 1) for one in values if one <= points))

    for roll in rolls(read.dice):
        for keep in scoring.keeps(roll)[:1]:
            assert is_sum(keep.points, len(keep.combos)), roll
    for key in keys:
        if len(key.dice) > 1:
            assert key.points == zilch.score(key.dice, rules)[0].points
