import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import zilch
from zilch.strategy.coach.card import strategy_of
from zilch.strategy.solver import cache, solution
from zilch.strategy.solver.background import solved
from zilch.strategy.solver.plain import solve_plainly
from zilch.strategy.solver.solution import Solution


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
    assert np.abs(tuned.duel.wins - plain).max() < 5e-6


@pytest.mark.parametrize(
    ("rules", "doubt"),
    [
        ({"turn_seconds": 30, "catch_seconds": 15}, ""),
        ({"piggyback": True}, "Piggyback"),
        ({"third_zilch_penalty": 500}, "penalty"),
        ({"target": 1_000_000}, "too big"),
        ({"min_bank": 1_000_000}, "too big"),
        ({"triples": [1_000_000] * 6}, "too big"),
    ],
)
def test_an_estimate_is_called_one(rules, doubt):
    found = card(**{"target": 1000, **rules})
    assert (found.exact, doubt in found.doubt) == (not doubt, True)
    assert 0.4 < found.first_player_wins < 0.7


def test_a_turn_that_need_never_end_has_no_points_a_turn():
    found = card(single_one=0, single_five=0, triples=[0] * 6, nothing=500)
    assert (found.points_per_turn, found.exact) == (None, False)


def test_a_shorter_table_stands_in_well_for_a_long_one(monkeypatch):
    rules = zilch.Rules.read("classic")
    monkeypatch.setattr(solution, "_WORK_FOR_AN_ESTIMATE", 5e8)
    short = Solution(rules, most_work=0)
    assert len(short.duel.wins) < 100
    assert strategy_of(short).first_player_wins == pytest.approx(0.532158, abs=0.003)


@pytest.mark.parametrize("damage", [None, "cut", "flip", "empty", "outdated", "folder"])
def test_the_cache_is_used_only_when_whole(damage, home, monkeypatch):
    rules = zilch.Rules.read({"target": 1000})
    first, solves = Solution(rules).duel.wins, []
    (file,) = home.glob("cache/*.duel")
    stored = file.read_bytes()
    if damage == "outdated":
        monkeypatch.setattr(cache, "code_folder", lambda: home / "compiled-by-another-version")
    elif damage == "folder":
        file.unlink()
        file.mkdir()
    elif damage:
        file.write_bytes({"cut": stored[:-4], "flip": stored[:-2] + b"\1\1", "empty": b""}[damage])
    solve = solution.solve_duel
    monkeypatch.setattr(solution, "solve_duel", lambda *tables: solves.append(1) or solve(*tables))
    assert np.array_equal(Solution(rules).duel.wins, first)
    assert len(solves) == bool(damage)
