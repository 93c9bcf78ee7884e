from itertools import product

import pytest

from zilch import Move
from zilch.forecasts.calls import Calls
from zilch.forecasts.tallies import Tally, best_forecasters

from ..rigging import played

RISKS = {
    "two dice": (played("A roll 111523, A keep 1115"), 4 / 9),
    "a sniper's call": (played("A roll 111523, A keep 1115, A call 1", sniper=True), 25 / 36),
    "an exact finish": (played("A roll 111523, A keep 1115", exact_finish=True, target=1100), 25 / 36),
    "martinetti": (played(game="martinetti"), 125 / 216),
    "chicago": (
        played("A roll 234, A hold 2, A roll 14, A stand, B roll 123, B hold 12", game="chicago"),
        1 / 2,
    ),
}


@pytest.mark.parametrize("says", ["safe", "fail"])
@pytest.mark.parametrize("name", RISKS)
def test_over_all_throws_either_call_comes_to_nothing(name, says):
    game, chance = RISKS[name]
    roll, calls = Move(by=game.result.turn, do="roll"), Calls().with_call(game.risk, "C", says)
    throws = [roll.with_dice(dice) for dice in product(range(1, 7), repeat=game.dice_needed(roll))]
    tallies = [calls.after_throw(game, throw).tallies["C"] for throw in throws]
    right = sum(tally.right for tally in tallies) / len(throws)
    assert right == pytest.approx(chance if says == "fail" else 1 - chance)
    assert sum(tally.points for tally in tallies) == pytest.approx(0, abs=1e-6)


@pytest.mark.parametrize(
    ("game", "is_open"),
    [
        (played(), False),
        (played("A roll 123346"), True),
        (played("A roll 123346, A keep 1"), True),
        (played("A roll 111555, A keep 111555"), False),
        (played("A roll 111523, A keep 1115, A bank"), False),
        (played(game="chicago"), False),
        (played("A roll 124, A stand", game="chicago"), True),
        (played("A roll 124", game="martinetti", claims=True), False),
    ],
)
def test_only_a_roll_that_can_cost_something_is_worth_a_call(game, is_open):
    assert game.risk.is_open == is_open


def test_the_best_forecaster_has_beaten_the_odds_by_most_over_all_games():
    tallies = [("A", Tally(9, 8, 20)), ("B", Tally(2, 1, 30)), ("C", Tally(1, 1, 92)), ("b", Tally(2, 1, 5))]
    assert best_forecasters(tallies) == {"B": Tally(4, 2, 35)}
    assert list(best_forecasters([*tallies, ("D", Tally(3, 3, 35.2))])) == ["B", "D"]
    assert best_forecasters([("A", Tally(9, 6, -3))]) == best_forecasters([]) == {}
