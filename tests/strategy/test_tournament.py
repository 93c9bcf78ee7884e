import numpy as np
import pytest

import zilch
from zilch.strategy.coach.review import review_of
from zilch.strategy.laboratory.intervals import interval_of_mean, interval_of_share
from zilch.strategy.laboratory.regret import decisions_in
from zilch.strategy.simulator.on_engine import play_games
from zilch.strategy.solver.background import solved

LADDER = ["perfect", "points", "cautious", "reckless", "rookie"]
SHORT = {"target": 1000}


def test_the_ladder(subtests):
    """As separate tests, several workers would each play this tournament."""
    ladder = zilch.tournament(sorted(LADDER), 20_000, seed=1, judged=8)
    for check in (
        perfect_has_no_regret,
        the_ladders_order_by_regret_is_its_order_by_wins,
        the_costliest_mistakes_are_each_bots_own_and_add_up_to_its_regret,
        a_pair_plays_a_simulations_games_from_both_seats,
    ):
        with subtests.test(check.__name__):
            check(ladder)


def perfect_has_no_regret(ladder):
    best = ladder.standings[0]
    assert (best.name, best.regret, best.regret_interval, best.mistakes) == ("perfect", 0, (0, 0), ())
    assert ladder.exact


def the_ladders_order_by_regret_is_its_order_by_wins(ladder):
    for figure in (lambda one: one.regret, lambda one: -one.share):
        assert [one.name for one in sorted(ladder.standings, key=figure)] == LADDER


def the_costliest_mistakes_are_each_bots_own_and_add_up_to_its_regret(ladder):
    costliest = {one.name: one.mistakes[0].kind for one in ladder.standings[2:4]}
    assert costliest == {"cautious": "banked too soon", "reckless": "rolled once too often"}
    for one in ladder.standings:
        assert sum(kind.cost for kind in one.mistakes) == pytest.approx(one.regret)


def a_pair_plays_a_simulations_games_from_both_seats(ladder):
    starting = zilch.simulate(["points", "rookie"], 10_000, seed=1).wins[0]
    following = zilch.simulate(["rookie", "points"], 10_000, seed=1).wins[1]
    points, rookie = ladder.bots.index("points"), ladder.bots.index("rookie")
    assert ladder.wins[points][rookie] == starting + following == 20_000 - ladder.wins[rookie][points]


def test_regret_is_what_a_bot_loses_against_perfect():
    result = zilch.tournament(["perfect", "rookie"], 100_000, SHORT, seed=1, judged=60)
    rookie = result.standings[1]
    assert 0 < rookie.regret_interval[0] < 0.5 - rookie.share < rookie.regret_interval[1]


def test_a_bot_draws_with_itself_on_the_same_dice():
    result = zilch.tournament(["cautious", "cautious"], 1000, SHORT, judged=4)
    assert (result.bots, result.wins) == (("cautious #1", "cautious #2"), ((0, 500), (500, 0)))
    assert result.intervals[0][1] == pytest.approx((0.5, 0.5), abs=0.003)


@pytest.mark.parametrize(
    "keys", [{}, {"preset": "cutthroat", "bet": 50}, {"preset": "greed", "exact_finish": True}], ids=str
)
@pytest.mark.sampled(every=2)
def test_decisions_cost_what_a_review_says(keys):
    rules, records = zilch.Rules.read({**keys, "target": 1000}), []
    play_games(rules, ("rookie", "reckless"), 1, True, 0, 3, records)
    for record in records:
        quick, full = list(decisions_in(solved(rules), record)), review_of(solved(rules), record).decisions
        assert [one.but(cost=0, spread=0) for one in quick] == [one.but(cost=0, spread=0) for one in full]
        assert [one.cost for one in quick] == pytest.approx([one.cost for one in full], abs=1e-6)


@pytest.mark.parametrize(("pairs", "chances"), [(10, (0.1, 0.6, 0.3)), (200, (0.01, 0.97, 0.02))])
def test_intervals_of_paired_games_hold_the_true_share(pairs, chances):
    runs = np.random.default_rng(1).choice(3, (500, pairs), p=chances).tolist()
    intervals = [interval_of_share(wins, [2] * pairs) for wins in runs]
    assert 0.94 < np.mean([low <= chances[1] / 2 + chances[2] <= high for low, high in intervals]) < 1


def test_the_interval_of_a_mean_is_students():
    interval = interval_of_mean([20, 22, 24, 26, 28], [2] * 5)
    assert interval == pytest.approx((10.037, 13.963), abs=0.02 * 1.963)


def test_names_come_from_a_mapping_and_an_estimate_says_so():
    bots = {"mine": lambda view: view.legal[-1], "theirs": "rookie"}
    result = zilch.tournament(bots, 4, {"rounds": 2, **SHORT}, seed=1)
    assert (result.bots, result.judged, result.exact) == (("mine", "theirs"), 4, False)
    assert "It is an estimate" in str(result)
    assert "~" in repr(result)


def test_a_failure_names_the_simulation_that_repeats_it():
    def flawed(view):
        return view.legal[-1] if view.sides[0].name == view.turn else None

    with pytest.raises(zilch.BotError, match="game 1 of rookie against flawed, with seed") as first:
        zilch.tournament([flawed, "rookie"], 4, SHORT)
    with pytest.raises(zilch.BotError) as again:
        zilch.simulate(["rookie", flawed], first.value.game, SHORT, seed=first.value.seed)
    assert again.value.position == first.value.position


def test_the_command(command):
    arguments = [
        "tournament",
        "rookie",
        "points",
        "--games",
        "20",
        "--judged",
        "4",
        "--seed",
        "1",
        "--set",
        "target=1000",
    ]
    result = zilch.tournament(["rookie", "points"], 20, SHORT, seed=1, judged=4)
    assert command(*arguments, "--json").json == result.model_dump(mode="json") | {
        "seconds": pytest.approx(0, abs=1e6)
    }
    assert command(*arguments).out == f"{result}\n"
    assert "should be an even number" in command(*arguments, "--games", 21).refusal
