from contextlib import suppress
from random import Random

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import zilch
from zilch.games.zilch.rules.odds import rolls
from zilch.strategy.coach.card import strategy_of
from zilch.strategy.coach.weighing import weigh
from zilch.strategy.solver import cache, coarse, duel
from zilch.strategy.solver.background import solved
from zilch.strategy.solver.plain import solve_plainly
from zilch.strategy.solver.race import Ending, fill_chances, prospects, seats_of
from zilch.strategy.solver.solution import Solution

from ..rigging import LoadedDice, thrown


def card(preset="classic", **keys):
    return strategy_of(Solution(zilch.Rules.read({"preset": preset, **keys})))


@pytest.mark.parametrize(
    ("rules", "points", "first_wins"),
    [
        ({}, 590.661, 0.532158),
        ({"preset": "farkle"}, 542.063, 0.528851),
        ({"preset": "kids", "target": 10000, "final_round": False}, 446.571, 0.536953),
    ],
)
def test_the_known_figures(rules, points, first_wins):
    found = card(**rules)
    assert found.exact
    assert found.points_per_turn == pytest.approx(points, abs=5e-4)
    assert found.first_player_wins == pytest.approx(first_wins, abs=1e-6)


@pytest.mark.parametrize(
    ("rules", "points"),
    [
        ("lucky-number", 4087.227),
        ("arcade", 620.855),
        ({"preset": "arcade", "third_zilch_penalty": 0}, 623.017),
    ],
)
def test_points_a_turn(rules, points):
    assert Solution(zilch.Rules.read(rules)).points.per_turn == pytest.approx(points, abs=5e-4)


def test_when_classic_banks_for_points():
    found = strategy_of(solved(zilch.Rules.read("classic")))
    assert [line.bank_from[0] for line in found.lines] == [350, 250, 450, 1050, 3100, 18000]
    assert found.zilch_share == pytest.approx(0.2063, abs=5e-5)


small_rules = st.fixed_dictionaries(
    {
        "single_one": st.sampled_from([100, 200]),
        "single_five": st.sampled_from([0, 100]),
        "triples": st.lists(st.sampled_from([0, 200, 300, 500]), min_size=6, max_size=6),
        "more_of_a_kind": st.sampled_from(["none", "add", [400, 500, 600]]),
        "straight": st.sampled_from([0, 700]),
        "three_pairs": st.sampled_from([0, 600]),
        "full_house": st.sampled_from([0, 0, 300]),
        "nothing": st.sampled_from([0, 0, 200]),
        "wild": st.sampled_from([0, 0, 0, 3]),
        "target": st.integers(1, 1900),
        "final_round": st.sampled_from([True, True, False]),
        "final_single_roll": st.sampled_from([False, False, True]),
        "win_margin": st.sampled_from([1, 100, 250]),
        "opening": st.sampled_from([0, 450, 1500]),
        "min_bank": st.sampled_from([0, 0, 300]),
        "hot_dice": st.sampled_from(["may", "must"]),
    }
)


@given(small_rules)
def test_the_tuned_solver_agrees_with_the_plain_one(keys):
    tuned = Solution(zilch.Rules.read({**keys, "target": keys["target"] // (3 if keys["wild"] else 1) + 1}))
    assume(tuned.turns.horizon < 1000)
    assert not tuned.doubt
    plain = solve_plainly(tuned.rules, past_target=tuned.turns.horizon * tuned.turns.unit)
    assert np.abs(tuned.duel.table.wins - plain).max() < 5e-6


FAMILY_KEYS = {
    "dice": [5],
    "more_of_a_kind": [[[600, 300, 400, 500, 600, 700], 0, 900]],
    "keep_all": [True],
    "add_to_set": [True],
    "confirm": [True],
    "exact_finish": [True],
    "instant_win": [["3x2"], ["5x1", "4x6"]],
    "equal_turns": [True],
}
OLD_KEYS = {
    "opening": [500],
    "min_bank": [300],
    "hot_dice": ["must"],
    "final_round": [False],
    "win_margin": [250],
    "final_single_roll": [True],
    "nothing": [200],
    "wild": [3],
}
SMALL = {
    "single_five": 100,
    "triples": [400, 200, 300, 400, 500, 600],
    "more_of_a_kind": "add",
    "straight": 700,
    "three_pairs": 600,
}


def family_rules(seed):
    """Each of the keys is alone once, and then they are mixed."""
    source = Random(seed)
    while True:
        keys = {key: source.choice(values) for key, values in FAMILY_KEYS.items() if source.random() < 0.4}
        keys |= {key: source.choice(values) for key, values in OLD_KEYS.items() if source.random() < 0.25}
        if seed < len(FAMILY_KEYS):
            keys = {key: values[0] for key, values in list(FAMILY_KEYS.items())[seed : seed + 1]}
        with suppress(zilch.InvalidRules):
            return zilch.Rules.read({**SMALL, **keys, "target": 400 if "wild" in keys else 1800})


def pytest_generate_tests(metafunc):
    if "family_seed" in metafunc.fixturenames:
        metafunc.parametrize("family_seed", range(300 if metafunc.config.getoption("--thorough") else 18))


@pytest.mark.sampled(every=2)
def test_they_agree_under_other_families_rules(family_seed):
    tuned = Solution(family_rules(family_seed))
    assert not tuned.doubt
    plain = solve_plainly(tuned.rules, past_target=tuned.turns.horizon * tuned.turns.unit)
    assert np.abs(tuned.duel.table.wins - plain).max() < 5e-6


@pytest.mark.sampled(every=2)
def test_a_roll_is_worth_what_the_engine_makes_of_its_dice(family_seed):
    """The plain solver shares the tuned one's tables of keeps. This holds those to the engine."""
    solution, source = Solution(family_rules(family_seed)), Random(family_seed)

    def chance(game, player):
        if game.result.over:
            return player in game.result.winners
        best = weigh(solution, game.view(()))[0].win
        return best if game.result.turn == player else 1 - best

    game, rolling = zilch.new_game(["A", "B"], solution.rules), []
    while not game.result.over:
        rolling += [(game, move) for move in game.legal_moves() if move.do == "roll"]
        game = game.apply(thrown(game, source.choice(game.legal_moves()), LoadedDice(source.random())))
    for game, move in (source.choice(rolling), rolling[-1]):
        (said,) = (way.win for way in weigh(solution, game.view(())) if way.then == "roll")
        ways = rolls(game.dice_needed(move))
        chances = [chance(game.apply(move.with_dice(roll)), move.by) for roll in ways]
        assert said == pytest.approx(np.average(chances, weights=list(ways.values())), abs=5e-6)


@pytest.mark.parametrize(
    ("rules", "doubt"),
    [
        ({"turn_seconds": 30, "catch_seconds": 15}, ""),
        ({"piggyback": True, "sabotage": True}, ""),
        ({"steal": True}, "Steal"),
        ({"bet": 100}, "Bet"),
        ({"rounds": 5}, "limit on rounds"),
        ({"preset": "ten-turns", "target": 1_000_000, "rounds": 1}, "limit on rounds"),
        ({"target": 1_000_000}, "too big"),
        ({"min_bank": 1_000_000}, "too big"),
        ({"triples": [1_000_000] * 6}, "too big"),
    ],
)
@pytest.mark.sampled(every=2)
def test_an_estimate_is_called_one(rules, doubt):
    found = card(**{"target": 1000, **rules})
    assert found.exact == (not doubt)
    assert doubt in found.doubt
    assert 0.4 < found.first_player_wins < 0.7


@pytest.mark.thorough
def test_an_exact_finish_that_is_too_big_to_solve_still_minds_every_step():
    """With 5s worth 5, it takes three of them one by one to make 15, and a single 1 makes 100."""
    rules = zilch.Rules.read({"exact_finish": True, "single_five": 5, "target": 1000})
    race, chances = Solution(rules, most_work=0).race, np.empty(2)
    fill_chances(race, seats_of([(985, 1, 0), (900, 1, 0)]), 0, chances)
    estimate = chances[0]
    fill_chances(Solution(rules).race, seats_of([(985, 1, 0), (900, 1, 0)]), 0, chances)
    assert estimate == pytest.approx(chances[0], abs=0.08)


def test_a_turn_that_need_never_end_has_no_points_a_turn():
    found = card(single_one=0, single_five=0, triples=[0] * 6, nothing=500)
    assert found.points_per_turn is None
    assert not found.exact


def test_a_shorter_table_stands_in_well_for_a_long_one(monkeypatch):
    rules = zilch.Rules.read("classic")
    monkeypatch.setattr(coarse, "_WORK_FOR_ONE_BLOCK", 5e8)
    short = Solution(rules, most_work=0)
    assert short.duel.endgame.target < 100
    assert strategy_of(short).first_player_wins == pytest.approx(0.532158, abs=0.003)


@pytest.mark.parametrize(
    "keys",
    [
        {},
        {"hot_dice": "must"},
        {"nothing": 500},
        {"final_round": False},
        {"confirm": True, "instant_win": ["3x2"]},
    ],
)
@pytest.mark.parametrize("scores", [(0, 0), (1900, 100), (100, 1900)])
def test_a_plan_that_stops_early_loses_nothing(keys, scores):
    found = solved(zilch.Rules.read({"target": 2000, **keys}))
    turns, seats = found.turns, seats_of([(score, 1, 0) for score in scores])
    bank, zilched, finish = prospects(found.race, seats, Ending(1), 0, 3 * turns.horizon)
    whole = turns.values_of_rolling(bank, zilched)
    assert turns.chances_of_rolling(bank, zilched, 20, finish)[:20] == pytest.approx(whole[:20], abs=1e-7)


@pytest.mark.parametrize("damage", [None, "cut", "flip", "empty", "outdated", "folder"])
def test_the_cache_is_used_only_when_whole(damage, home, monkeypatch):
    rules = zilch.Rules.read({"target": 1000})
    first, solves = Solution(rules).duel.table.wins, []
    (file,) = home.glob("cache/*.duel")
    stored = file.read_bytes()
    if damage == "outdated":
        monkeypatch.setattr(cache, "code_folder", lambda: home / "compiled-by-another-version")
    elif damage == "folder":
        file.unlink()
        file.mkdir()
    elif damage:
        file.write_bytes({"cut": stored[:-4], "flip": stored[:-2] + b"\1\1", "empty": b""}[damage])
    solve = duel.solve_duel
    monkeypatch.setattr(duel, "solve_duel", lambda *tables: solves.append(1) or solve(*tables))
    assert np.array_equal(Solution(rules).duel.table.wins, first)
    assert len(solves) == bool(damage)


def test_rules_that_differ_in_any_solved_key_do_not_share_a_cached_table(home):
    for key, values in FAMILY_KEYS.items():
        assert Solution(zilch.Rules.read({"target": 300, key: values[0]})).duel.is_whole
    assert len(list(home.glob("cache/*.duel"))) == len(FAMILY_KEYS)
