import subprocess
import sys
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

import zilch
from zilch.strategy.simulator.dice import Stream
from zilch.strategy.simulator.on_engine import played_out

from ..games.zilch.random_play import random_rules

EVERY_HOUSE_RULE = {"preset": "cutthroat", "bet": 100, "piggyback": True, "turn_seconds": 30, "target": 1000}
CLOCKS = ("timeout", "catch")


def by_the_numbers(observation, mask):
    """Arbitrary, but the same for the same observation. It seldom calls, so that games end."""
    source, legal = Random(observation.tobytes()), np.flatnonzero(mask)
    return source.choice(legal if source.random() < 0.3 else legal[:2])


def play(env, policy=by_the_numbers):
    """Each agent's last reward, termination and truncation."""
    ends = {}
    for agent in env.agent_iter():
        seen, *ends[agent], _ = env.last()
        env.step(None if any(ends[agent][1:]) else policy(seen["observation"], seen["action_mask"]))
    return ends


def field(env, agent, name):
    return env.observe(agent)["observation"][env.observation_fields[name]].tolist()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("rules", "players"),
    [(None, 2), (EVERY_HOUSE_RULE, 3), ({"preset": "ten-turns", "rounds": 3}, 1), ("greed", 12)],
    ids=str,
)
def test_pettingzoo_accepts_it(rules, players):
    api_test(zilch.learn.env(rules, players), 60 // players)
    seed_test(lambda: zilch.learn.env(rules, players), 24 // players)


def test_pettingzoo_accepts_its_rendering():
    render_test(zilch.learn.env)


@pytest.mark.parametrize("mix", [*zilch.Rules.presets, *range(8)])
def test_its_games_are_the_engines_and_its_masks_the_legal_moves(mix):
    source = Random(mix)
    rules = (
        zilch.Rules.read({"preset": mix, "target": 1000}) if isinstance(mix, str) else random_rules(source)
    )
    env = zilch.learn.env(rules, source.choice([2, 2, 3, 5]))
    env.reset(seed=5)

    def checking(observation, mask):
        agent = env.agent_selection
        legal = [move for move in env.game.legal_moves() if move.by == agent and move.do not in CLOCKS]
        expected = [move.do for move in legal] + ["pass"] * (agent != env.game.result.turn)
        assert sorted(env.action_names[action].split()[0] for action in np.flatnonzero(mask)) == sorted(
            expected
        )
        assert env.observation_space(agent).contains(env.observe(agent))
        return by_the_numbers(observation, mask)

    ends, bot = play(env, checking), zilch.learn.bot(by_the_numbers)
    players = dict.fromkeys(ends, lambda game, player: bot(game.view([player])))
    *_, end = played_out(zilch.new_game(env.possible_agents, rules), players, Stream(5, 0))
    assert env.game == end == zilch.replay(env.record)
    best = max(reward for reward, *_ in ends.values())
    assert {agent for agent in ends if ends[agent][0] == best} == set(end.result.winners)
    assert sum(reward for reward, *_ in ends.values()) == pytest.approx(0)


def test_every_kind_of_action_is_the_move_that_it_names():
    env, source, played = zilch.learn.env(EVERY_HOUSE_RULE, 3), Random(1), set()
    env.reset(seed=1)
    for _ in range(400):
        if any(env.terminations.values()):
            env.reset()
        agent, before = env.agent_selection, len(env.record.moves)
        action = source.choice(np.flatnonzero(env.observe(agent)["action_mask"])[: source.choice([3, 99])])
        do, *which = env.action_names[action].split()
        choices = env.game.view([agent]).choices
        env.step(action)
        played.add(do)
        if do == "pass":
            assert env.agent_selection != agent or len(env.record.moves) > before
            continue
        move = env.record.moves[before]
        assert (move.by, move.do) == (agent, do)
        if do == "keep":
            assert move == choices[int(*which)].keep
        elif which:
            assert [str(move.face or move.combo)] == which
    assert played == {name.split()[0] for name in env.action_names}


def test_each_agent_sees_the_table_from_its_own_seat():
    env = zilch.learn.env({"bet": 100, "double_down": "turn"}, 3)
    env.reset(seed=1)
    for agent, action in [("player_1", "bet"), ("player_2", "pass"), ("player_0", "double_down")]:
        assert env.agent_selection == agent
        env.step(env.action_names.index(action))
    assert [field(env, agent, "bet") for agent in env.agents] == [[0, 1, 0], [1, 0, 0], [0, 0, 1]]
    assert [field(env, agent, "on_turn") for agent in env.agents] == [[1, 0, 0], [0, 0, 1], [0, 1, 0]]
    assert [field(env, agent, "seat") for agent in env.agents] == [[0], [1], [2]]
    assert field(env, "player_1", "double_down") == [1]
    assert [env.observe(agent)["action_mask"].any() for agent in env.agents] == [False, False, True]


def test_a_seed_gives_the_same_run_of_different_games():
    def games(seed):
        env = zilch.learn.env({"target": 500})
        for given in (seed, None, None):
            env.reset(given)
            play(env)
            yield env.record.to_json()

    assert list(games(1)) == list(games(np.int64(1))) != list(games(2))
    assert len(set(games(1))) == 3


@pytest.mark.parametrize("rules", [{}, {"min_bank": 100_000, "keep_all": True}], ids=str)
def test_a_game_that_gets_nowhere_is_truncated(rules):
    env = zilch.learn.env(rules, max_moves=50)
    env.reset(seed=1)
    ends = play(env, lambda _, mask: mask.argmax())
    assert ends == dict.fromkeys(env.possible_agents, [0, False, True])  # noqa: RUF024


def test_a_game_that_ends_before_any_choice_takes_one_step():
    env = zilch.learn.env({"rounds": 1, "min_bank": 50_000, "keep_all": True})
    env.reset(seed=1)
    assert not any(env.terminations.values())
    assert play(env) == dict.fromkeys(env.possible_agents, [0, True, False])  # noqa: RUF024


def test_alone_the_reward_is_the_points_a_round():
    env = zilch.learn.env({"rounds": 4}, 1)
    env.reset(seed=1)
    assert play(env)["player_0"][0] == env.game.result.scores["player_0"] / 4000 > 0


@pytest.mark.parametrize(
    ("action", "named"), [(2, "2 (pass)"), (-1, "-1"), (np.int8(99), "99"), (None, '"None"'), (3.0, '"3.0"')]
)
def test_an_illegal_action_is_refused_and_changes_nothing(action, named):
    env = zilch.learn.env()
    env.reset(seed=1)
    before = env.record
    with pytest.raises(zilch.IllegalMove) as refusal:
        env.step(action)
    assert str(refusal.value).startswith(
        f"The action {named} is not legal for player_0 now; the mask allows "
    )
    assert env.record == before


@pytest.mark.parametrize(
    ("misuse", "sentence"),
    [
        (lambda env: env("clasic"), 'the nearest is "classic"'),
        (lambda env: env(players=13), "players should be a whole number from 1 to 12"),
        (lambda env: env(players=["Ada"]), "players should be a whole number"),
        (lambda env: env(max_moves=0), "max_moves should be"),
        (lambda env: env(render_mode="rgb_array"), "choose from ansi, human"),
        (lambda env: env().reset(seed=-1), "seed should be"),
        (lambda env: zilch.learn.bot("points"), "A policy is a function"),
        (lambda env: env().step(0), r"call reset\(\) first"),
        (lambda env: env().last(), r"call reset\(\) first"),
        (lambda env: env().render(), r"call reset\(\) first"),
    ],
)
def test_refusals(misuse, sentence):
    with pytest.raises(zilch.ZilchError, match=sentence):
        misuse(zilch.learn.env)


def test_it_loads_on_first_use_and_says_what_to_install():
    program = (
        "import sys, zilch; assert 'numpy' not in sys.modules; sys.modules['pettingzoo'] = None; zilch.learn"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=False)
    assert done.stderr.strip().endswith("pip install '.[learn]'")
