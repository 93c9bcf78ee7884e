import pickle

import numpy as np
import pytest

import zilch
from zilch.strategy.bots.own import OwnBot
from zilch.strategy.coach.card import strategy_of
from zilch.strategy.simulator.dice import Stream
from zilch.strategy.simulator.failure import BotError
from zilch.strategy.simulator.fast import compiled_games
from zilch.strategy.simulator.match import simulate
from zilch.strategy.simulator.on_engine import play_games, played_out, players_for
from zilch.strategy.solver.background import solved
from zilch.strategy.solver.race import fill_chances, seats_of

CLASSIC = zilch.Rules.read("classic")
COMPILED_KEYS = [
    {},
    {"preset": "arcade"},
    {"opening": 500, "hot_dice": "must", "final_single_roll": True, "win_margin": 200},
    {"preset": "tavern", "min_bank": 300},
    {"preset": "five-thousand", "confirm": True},
    {"preset": "greed", "exact_finish": True, "instant_win": ["4x2"], "rounds": 6},
    {"add_to_set": True, "confirm": True, "equal_turns": True, "instant_win": ["4x1", "4x3"]},
    {"preset": "ten-turns", "rounds": 2, "final_single_roll": True},
]


@pytest.mark.parametrize(
    "bots", ["rookie cautious reckless points", "perfect points", "perfect cautious perfect"]
)
@pytest.mark.parametrize("keys", COMPILED_KEYS, ids=str)
@pytest.mark.sampled(every=2)
def test_compiled_games_are_the_engines_games(bots, keys, request):
    rules, bots = zilch.Rules.read({**keys, "target": 1500}), tuple(bots.split())
    fast, games = (
        compiled_games(solved(rules), bots, 7, True),
        200 if request.config.getoption("--thorough") else 12,
    )
    assert [fast(game, 1) for game in range(games)] == [
        play_games(rules, bots, 7, True, game, 1) for game in range(games)
    ]


def test_the_engines_records_replay_to_its_winners():
    rules, records = zilch.Rules.read({"preset": "cutthroat", "target": 1000}), []
    wins = play_games(rules, ("cautious", "reckless"), 7, True, 0, 4, records)
    winners = [zilch.replay(record).result.winners for record in records]
    assert [winners.count(("Bot 1",)), winners.count(("Bot 2",))] == wins


def test_a_failure_has_its_position_and_survives_a_trip_between_processes():
    bot = OwnBot("brittle", lambda view: view.legal[-1] if view.round < 3 else 1 / 0)
    with pytest.raises(BotError, match='The bot "brittle" failed: ZeroDivisionError') as caught:
        play_games(CLASSIC, ("rookie", bot), 7, False, 4, 1)
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (copy.game, copy.position, copy.position.view(()).round) == (5, caught.value.position, 3)


def test_perfect_wins_as_often_as_the_solver_says():
    outcome = simulate(CLASSIC, ["perfect", "perfect"], 400_000, seed=1)
    low, high = outcome.intervals[0]
    assert low < 0.532158 < high < low + 0.004


@pytest.mark.parametrize(
    "keys",
    [
        {"preset": "five-thousand"},
        {"preset": "greed", "confirm": True, "equal_turns": True},
        {"target": 2000, "add_to_set": True, "instant_win": ["3x2"]},
    ],
    ids=str,
)
def test_it_does_under_other_families_rules(keys):
    rules = zilch.Rules.read(keys)
    wins = compiled_games(solved(rules), ("perfect", "perfect"), 1, False)(0, 200_000)
    assert wins[0] / 200_000 == pytest.approx(strategy_of(solved(rules)).first_player_wins, abs=0.003)


def test_a_shared_win_favours_no_seat():
    """Nobody can bank in time, so every game is a tie."""
    rules = zilch.Rules.read({"rounds": 1, "min_bank": 15_000, "target": 20_000})
    assert simulate(rules, ["rookie"] * 3, 90, seed=1).wins == (30, 30, 30)


@pytest.mark.parametrize(
    "bots", ["perfect points", "points cautious", "points reckless", "cautious rookie", "reckless rookie"]
)
@pytest.mark.thorough
def test_the_ladder(bots):
    assert simulate(CLASSIC, bots.split(), 150_000, seed=1, swap=True).intervals[0][0] > 0.505


@pytest.mark.parametrize("field", [2, 3])
@pytest.mark.thorough
def test_perfect_beats_a_field_of_points(field):
    outcome = simulate(CLASSIC.but(target=1000), ["perfect", *["points"] * field], 20_000, seed=1, swap=True)
    assert outcome.intervals[0][0] > 1 / (field + 1)


@pytest.mark.parametrize("scores", [(3000, 5000, 4000), (8000, 6500, 9000, 2000), (500, 1000, 1500, 0)])
def test_estimates_for_more_sides_come_true(scores):
    chances = np.empty(len(scores))
    fill_chances(solved(CLASSIC).race, seats_of([(score, 1, 0) for score in scores]), 0, chances)
    wins = compiled_games(solved(CLASSIC), ("points",) * len(scores), 1, False, scores)(0, 20_000)
    assert chances == pytest.approx(np.array(wins) / 20_000, abs=0.04)


def test_the_length_of_a_game_is_about_right():
    rules = CLASSIC.but(target=3000)
    players = players_for(rules, ("points", "points"))
    ends = (
        list(played_out(zilch.new_game(list(players), rules), players, Stream(1, game)))[-1]
        for game in range(40)
    )
    assert np.mean([end.view(()).round for end in ends]) == pytest.approx(
        strategy_of(solved(rules)).rounds, rel=0.2
    )


def test_the_same_seed_gives_the_same_result(command):
    def wins(seed):
        return command(
            "simulate", "cautious", "Reckless", "--games", "50,000", "--seed", seed, "--json"
        ).json["wins"]

    assert wins(1) == wins(1) != wins(2)
    assert sum(wins(1)) == 50_000


@pytest.mark.thorough
def test_house_rules_run_on_the_engine_and_it_says_so(command):
    arguments = (
        "perfect",
        "points",
        "--games",
        6,
        "--rules",
        "cutthroat",
        "--set",
        "target=1000",
        "--set",
        "bet=50",
    )
    assert "They ran on the engine" in command("simulate", *arguments, "--set", "catch_seconds=5").out


OWN_BOTS = """
def timid(view): return view.choices[0].keep or {"by": view.turn, "do": "bank" if view.stake else "roll"}
def cheat(view): return {"by": view.turn, "do": "enter", "points": 10000}
def broken(view): return 1 / 0
"""


def test_an_own_bot_plays_on_all_cores(command, tmp_path):
    (tmp_path / "own.py").write_text(OWN_BOTS)
    found = command(
        "simulate", f"{tmp_path}/own.py:timid", "rookie", "--games", 100, "--set", "target=200", "--json"
    )
    assert sum(found.json["wins"]) == 100
    assert found.json["engine"]


@pytest.mark.parametrize(
    ("arguments", "refusal"),
    [
        ("points perfekt", 'There is no bot called "perfekt"; the nearest is "perfect".'),
        ("points", "A simulation is of 2 to 12 bots, not 1."),
        ("points points --games 0", "A simulation is of 1 to"),
        ("points points --games lots", "--games should be a whole number"),
        ("rookie rookie --set min_bank=8000 --set target=60000 --seed 1", "A game had not ended after"),
        ("own.py:cheat rookie --games 2", 'The bot "cheat" made an illegal move'),
        ("own.py:broken rookie --games 2", 'The bot "broken" failed: ZeroDivisionError'),
    ],
)
def test_refusals(command, arguments, refusal, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "own.py").write_text(OWN_BOTS)
    assert command("simulate", *arguments.split()).refusal.startswith(refusal)
