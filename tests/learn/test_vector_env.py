import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.wrappers.vector import DictInfoToList, NormalizeObservation, RecordEpisodeStatistics

import zilch
from zilch.strategy.bots import BOTS
from zilch.strategy.coach.weighing import weigh
from zilch.strategy.solver.background import solved

from ..strategy.test_simulator import COMPILED_KEYS
from .test_env import by_the_numbers

FAMILIES = [*COMPILED_KEYS, {"preset": "teen", "opening": 500, "min_bank": 200}]


class OneDuel(gymnasium.Env):
    """Gymnasium's checker takes only a single environment."""

    def __init__(self, **options):
        self.duels = DictInfoToList(zilch.learn.vector_env(1, **options))
        self.action_space = self.duels.single_action_space
        self.observation_space = self.duels.single_observation_space

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        (observation,), (info,) = self.duels.reset(seed=seed, options=options)
        return observation, info

    def step(self, action):
        (observation,), (reward,), (ended,), (cut_off,), (info,) = self.duels.step([action])
        return observation, float(reward), bool(ended), bool(cut_off), info


def first_legal(info):
    return info["action_mask"].argmax(1)


def last_legal(info):
    return (info["action_mask"] * np.arange(info["action_mask"].shape[1])).argmax(1)


def action_of(env, move):
    if move.do != "keep":
        return env.action_names.index(move.do)
    keeps = [choice.keep for choice in env.game.view([move.by]).choices]
    return env.action_names.index(f"keep {keeps.index(move)}")


def by_bot(name):
    return lambda env, _: action_of(env, BOTS["zilch"][name].play(env.game.view([env.agent_selection])))


def at_random(_, seen):
    return by_the_numbers(seen["observation"], seen["action_mask"])


def side_by_side(keys, opponent, agent, games, **options):
    """Plays one duel beside the engine and compares them. Yields each view, action and the duel's info."""
    rules = zilch.Rules.read({"target": 1500, **keys})
    solved(rules)
    duel = zilch.learn.vector_env(1, rules, opponent, **options)
    env = zilch.learn.env(rules)
    (observation,), info = duel.reset(seed=7)
    for game in range(games):
        env.reset(None if game else 7)
        name, is_over, chose = env.possible_agents[game % 2], False, False
        while not env.game.result.over:
            if env.agent_selection != name:
                env.step(by_bot(opponent)(env, None))
                continue
            seen, view = env.observe(name), env.game.view([name])
            assert not is_over
            assert observation.tolist() == seen["observation"].tolist()
            assert info["action_mask"][0].tolist() == seen["action_mask"].tolist()
            env.step(action := agent(env, seen))
            (observation,), (reward,), (is_over,), _, info = duel.step([action])
            assert is_over or not reward
            chose = True
            yield view, action, info
        if not chose:
            (observation,), (reward,), (is_over,), _, info = duel.step([env.action_names.index("pass")])
        if not any(env.terminations.values()):
            env.step(env.action_names.index("pass"))
        assert (is_over, reward) == (True, env.rewards[name])
        assert observation.tolist() == env.observe(name)["observation"].tolist()
        (observation,), (reward,), (is_over,), _, info = duel.step([0])
        assert not reward
        assert not is_over


@pytest.fixture
def games(request):
    return 100 if request.config.getoption("--thorough") else 6


@pytest.mark.parametrize(
    ("keys", "opponent"),
    [
        *zip(FAMILIES, ["points", "cautious", "reckless", "rookie"] * 3, strict=False),
        ({"wild": 3}, "cautious"),
        ({"rounds": 1, "min_bank": 1000, "keep_all": True}, "points"),
        ({"target": 100, "final_round": False}, "points"),
    ],
    ids=str,
)
def test_its_games_are_the_engines(keys, opponent, games):
    assert list(side_by_side(keys, opponent, at_random, games))


@pytest.mark.parametrize("keys", FAMILIES, ids=str)
def test_regret_is_what_the_coach_says(keys, games):
    """The opponent is `perfect`, so that its games are held to the engine's too."""
    regrets = []
    for view, action, info in side_by_side(keys, "perfect", at_random, games, regret=True):
        ways = weigh(solved(view.rules), view)
        keep = view.choices[max(action - 3, 0)].keep
        chosen = next(way for way in ways if (way.choice.keep == keep if keep else way.then == THEN[action]))
        regrets += [*info["regret"]]
        assert regrets[-1] == pytest.approx(ways[0].win - chosen.win, abs=1e-4)
    assert max(regrets) > 0.01


THEN = ("roll", "bank")


@pytest.mark.parametrize("keys", [{}, {"preset": "five-thousand", "confirm": True}], ids=str)
def test_the_solvers_choices_have_no_regret(keys, games):
    steps = side_by_side(keys, "points", by_bot("perfect"), 2 * games, regret=True)
    assert {info["regret"][0] for *_, info in steps} == {0}


@pytest.mark.filterwarnings("error", "ignore:.*not having a spec")
@pytest.mark.parametrize("regret", [False, True])
def test_gymnasium_accepts_one_duel(regret):
    check_env(OneDuel(rules={"target": 1500}, regret=regret, on_illegal="lose"))


def test_many_duels_are_the_games_of_one_and_suit_gymnasiums_wrappers():
    def games_of(count, steps):
        duels = RecordEpisodeStatistics(NormalizeObservation(zilch.learn.vector_env(count, {"target": 500})))
        (_, info), numbers, games = duels.reset(seed=1), np.arange(count), {}
        for _ in range(steps):
            observations, _, ended, _, info = duels.step(last_legal(info))
            assert observations in duels.observation_space
            for duel in np.flatnonzero(ended):
                games[numbers[duel]] = (info["episode"]["r"][duel], info["episode"]["l"][duel])
            numbers += count * ended
        return [games[number] for number in range(15)]

    assert games_of(1, 300) == games_of(5, 100)
    assert len(set(games_of(5, 100))) > 5


def test_an_illegal_action_is_refused_and_no_duel_moves():
    duels, twin = zilch.learn.vector_env(4), zilch.learn.vector_env(4)
    (_, info), _ = duels.reset(seed=1), twin.reset(seed=1)
    with pytest.raises(
        zilch.IllegalMove, match=r"The action 2 \(pass\) is not legal for duel 3 now; the mask"
    ):
        duels.step([*first_legal(info)[:3], 2])
    for actions in ([0, 0], [0.0] * 4, None, info["action_mask"]):
        with pytest.raises(zilch.IllegalMove, match=r"should be whole numbers in the shape \(4,\)"):
            duels.step(actions)
    assert data_equivalence(duels.step(first_legal(info)), twin.step(first_legal(info)), exact=True)


def test_or_it_loses_the_game():
    duels = zilch.learn.vector_env(2, {"target": 1500}, regret=True, on_illegal="lose")
    _, info = duels.reset(seed=1)
    _, rewards, ended, _, info = duels.step([first_legal(info)[0], 999])
    assert (rewards.tolist(), ended.tolist()) == ([0, -1], [False, True])
    assert 0 < info["regret"][1] < 1


def test_a_game_is_truncated_where_the_engines_is():
    duels, env = zilch.learn.vector_env(1, max_moves=20), zilch.learn.env(max_moves=20)
    (_, info), cut_off = duels.reset(seed=1), False
    while not cut_off:
        (observation,), (reward,), (ended,), (cut_off,), info = duels.step(first_legal(info))
    assert not reward
    assert not ended
    assert observation[duels.observation_fields["scores"]][1] > 0
    assert not duels.step([0])[0][0, duels.observation_fields["scores"]][0]
    assert (duels.action_names, duels.observation_fields) == (env.action_names, env.observation_fields)
    assert duels.single_observation_space == env.observation_space("player_0")["observation"]


@pytest.mark.parametrize(
    ("misuse", "sentence"),
    [
        (lambda make: make(8, "cutthroat"), "lack Steal Scoring; zilch.learn.env plays any rules"),
        (lambda make: make(8, {"min_bank": 100_000}), "too big .*; zilch.learn.env plays"),
        (lambda make: make(8, opponent=print), "a built-in bot; zilch.learn.env plays"),
        (lambda make: make(8, opponent="own.py:bot"), "a built-in bot; zilch.learn.env plays"),
        (lambda make: make(8, opponent="perfekt"), 'the nearest is "perfect"'),
        (lambda make: make(0), "count should be a whole number from 1 to 1,000,000"),
        (lambda make: make(8, on_illegal="skip"), "choose from raise, lose"),
        (lambda make: make(1).step([0]), r"call reset\(\) first"),
        (lambda make: make(2).reset(seed=[1, 2]), "seed should be a whole number"),
        (lambda make: make(1).reset(options={"reset_mask": [True]}), "takes no reset_mask"),
    ],
)
def test_refusals(misuse, sentence):
    with pytest.raises(zilch.ZilchError, match=sentence):
        misuse(zilch.learn.vector_env)
