from itertools import product

import pytest

import zilch
from zilch.games.zilch.game import Zilch
from zilch.games.zilch.rules.scoring import scoring_of

ZILCHES = {
    "classic": [4, 16, 60, 204, 600, 1080],
    "kids": [4, 16, 60, 204, 600, 1440],
    "tavern": [4, 16, 60, 204, 600, 1440],
    "arcade": [4, 16, 60, 204, 600, 0],
    "lucky-number": [3, 9, 24, 54, 90, 0],
    "five-thousand": [4, 16, 60, 204, 600],
    "greed": [4, 16, 60, 204, 600],
}


@pytest.mark.parametrize("preset", zilch.Rules.presets)
def test_zilches_in_an_exhaustive_count_of_rolls(preset):
    rules = zilch.Rules.read(preset)
    keeps = scoring_of(rules).keeps
    hands = range(1, rules.dice + 1)
    counted = [sum(not keeps(roll) for roll in product(range(1, 7), repeat=dice)) for dice in hands]
    assert counted == ZILCHES.get(preset, ZILCHES["classic"])
    assert [round(odds.chance * 6**odds.dice) for odds in Zilch.card(rules).odds] == counted


@pytest.mark.parametrize(
    ("roll", "rules", "points", "combos"),
    [
        ("333344", {}, 1500, "three-pairs"),
        ("333344", {"quad_pair_is_three_pairs": False}, 600, "4x3"),
        ("111155", {}, 2100, "4x1 5 5"),
        ("222222", {}, 1600, "6x2"),
        ("222222", {"more_of_a_kind": "add"}, 800, "6x2"),
        ("222222", {"more_of_a_kind": "none", "two_triples": 2500}, 400, "3x2 3x2"),
        ("22222", {"more_of_a_kind": [1000, 2000, 3000]}, 2000, "5x2"),
        ("1111", {"more_of_a_kind": [1000, 2000, 3000]}, 1100, "1 3x1"),
        ("111", {"triples": [300, 200, 300, 400, 500, 600]}, 300, "3x1"),
        ("123456", {}, 1500, "straight"),
        ("123456", {"straight": 0, "high_straight": 750}, 850, "1 high-straight"),
        ("123455", {"low_straight": 500}, 550, "5 low-straight"),
        ("222333", {"two_triples": 2500}, 2500, "two-triples"),
        ("222333", {"two_triples": 500}, 500, "two-triples"),
        ("44466", {"full_house": 750}, 750, "full-house"),
        ("15", {"single_five": 0}, 100, "1"),
    ],
)
def test_the_best_keep(roll, rules, points, combos):
    best = zilch.score(roll, rules)[0]
    assert best.points == points
    assert best.combos == tuple(combos.split())


def test_every_kept_die_must_score():
    assert {keep.dice: keep.points for keep in zilch.score("222146")} == {
        (1, 2, 2, 2): 300,
        (2, 2, 2): 200,
        (1,): 100,
    }


def test_a_keep_can_be_worth_less_than_a_part_of_it():
    keeps = {keep.dice: keep.points for keep in zilch.score("11122", {"full_house": 750})}
    assert keeps[1, 1, 1, 2, 2] == 750
    assert keeps[1, 1, 1] == 1000


def test_nothing_scores_only_for_six_dice_of_which_nothing_else_does():
    rules = {"nothing": 500}
    assert zilch.score("223466", rules) == (zilch.Keep((2, 2, 3, 4, 6, 6), 500, ("nothing",)),)
    assert zilch.score("22346", rules) == ()
    assert [keep.points for keep in zilch.score("223456", rules)] == [50]
