"""Duels under the house rules, held to published figures and to the engine itself."""

from contextlib import suppress
from random import Random

import numpy as np
import pytest

import zilch
from zilch.games.zilch.rules.odds import rolls
from zilch.strategy.coach.card import strategy_of
from zilch.strategy.coach.judging import moment_of
from zilch.strategy.coach.weighing import doubt_about
from zilch.strategy.solver.contest import contest_of, work_to_solve
from zilch.strategy.solver.endgame import endgame_of
from zilch.strategy.solver.race import fill_chances, seats_of
from zilch.strategy.solver.solution import Solution

from ..rigging import LoadedDice, thrown
from .test_solver import FAMILY_KEYS, OLD_KEYS, SMALL

HOUSE_KEYS = [
    {"third_zilch_penalty": 300},
    {"double_down": "total"},
    {"double_down": "turn"},
    {"sniper": True},
    {"sabotage": True},
    {"piggyback": True},
]
BUSCHE = {
    "more_of_a_kind": "add",
    "three_pairs": 750,
    "quad_pair_is_three_pairs": False,
    "min_bank": 300,
    "third_zilch_penalty": 500,
    "final_round": False,
}


def pytest_generate_tests(metafunc):
    if "house_seed" in metafunc.fixturenames:
        metafunc.parametrize("house_seed", range(100 if metafunc.config.getoption("--thorough") else 12))


@pytest.mark.parametrize(
    ("keys", "first_wins"),
    [
        ({}, 0.575508),
        ({"sniper": True}, 0.575100),
        ({"sabotage": True}, 0.575618),
        ({"piggyback": True}, 0.580107),
        ({"double_down": "total"}, 0.564541),
        ({"preset": "arcade", "final_round": False}, 0.610810),
    ],
    ids=str,
)
def test_the_known_duels(keys, first_wins):
    card = strategy_of(Solution(zilch.Rules.read({"target": 1000, **keys})))
    assert card.exact
    assert card.first_player_wins == pytest.approx(first_wins, abs=2e-6)


@pytest.mark.thorough
def test_busches_published_figure():
    card = strategy_of(Solution(zilch.Rules.read(BUSCHE)))
    assert card.exact
    assert card.first_player_wins == pytest.approx(0.534870, abs=2e-6)


def test_a_doubled_roll_past_an_exact_finish_costs_only_the_stake_so_far():
    rules = zilch.Rules.read({"dice": 5, "target": 600, "exact_finish": True, "double_down": "turn"})
    solution, table = Solution(rules), np.empty(2)
    fill_chances(solution.race, seats_of([(0, 1, 0)] * 2), 0, table)
    planned = Referee(solution).moment(zilch.new_game(["A", "B"], rules)).chances["A"]
    assert planned == pytest.approx(table[0], abs=1e-5)


def house_rules(seed):
    """Each of the rules is alone once, and then they are mixed, with each other and with all other keys."""
    source = Random(seed)
    while True:
        others = (FAMILY_KEYS | OLD_KEYS).items()
        keys = {
            key: source.choice(values) for key, values in others if key != "wild" and source.random() < 0.15
        }
        for rule in HOUSE_KEYS:
            keys |= rule if source.random() < 0.4 else {}
        keys = HOUSE_KEYS[seed] if seed < len(HOUSE_KEYS) else keys
        with suppress(zilch.InvalidRules):
            rules = zilch.Rules.read({**SMALL, "target": 1200, "dice": source.choice([5, 5, 6]), **keys})
            turns = Solution(rules).turns
            # Later seeds are for --thorough, which has time for bigger mixes.
            if work_to_solve(contest_of(rules, turns, endgame_of(rules, turns))) < 1e9 * max(seed, 8):
                return rules


class Referee:
    def __init__(self, solution):
        self.solution = solution

    def moment(self, game):
        return moment_of(self.solution, game.view(["A", "B"]))

    def chance_after(self, game, moves, player):
        """By what the engine makes of every throw, and what the coach then says."""
        for move in moves:
            if count := game.dice_needed(move):
                chances = [
                    self.moment(game.apply(move.with_dice(roll))).chances[player] for roll in rolls(count)
                ]
                return np.average(chances, weights=list(rolls(count).values()))
            game = game.apply(move)
        return self.moment(game).chances[player]


def positions_of_a_game(rules, source):
    game = zilch.new_game(["A", "B"], rules)
    for _ in range(120):
        if game.result.over:
            return
        yield game
        by_kind = {}
        for move in game.legal_moves():
            by_kind.setdefault(move.do, []).append(move)
        (kind,) = source.choices(list(by_kind), [0.2 if do in ("call", "sabotage") else 1 for do in by_kind])
        game = game.apply(thrown(game, source.choice(by_kind[kind]), LoadedDice(source.random())))


@pytest.mark.sampled(every=2)
def test_each_choice_is_worth_what_the_engine_makes_of_it(house_seed):
    """A bank leads to a turn that the coach plans anew, so this holds the solved table to the engine too."""
    source, referee = Random(house_seed), Referee(Solution(house_rules(house_seed)))
    assert not referee.solution.doubt
    claims = {}
    for game in positions_of_a_game(referee.solution.rules, source):
        moment, mover = referee.moment(game), game.result.turn
        if doubt_about(referee.solution, moment.view):
            continue
        legal = {move.do for move in game.legal_moves()}
        assert legal == {way.moves(mover)[0].do for way in moment.ways} | {"sabotage" for _ in moment.harms}
        for way in moment.ways:
            kind = way.moves(mover)[-1].do, len(way.moves(mover)), not moment.view.kept
            claims.setdefault(kind, []).append((game, way.moves(mover), mover, way.win))
        for side, harms in moment.harms.items():
            claims.setdefault(("sabotage",), []).extend(
                (game, [one.offer.move], side, one.win) for one in harms if one.offer
            )
    for kind, of_a_kind in claims.items():
        for game, moves, player, said in source.sample(
            of_a_kind, min(len(of_a_kind), 1 if "roll" in kind else 12)
        ):
            assert said == pytest.approx(referee.chance_after(game, moves, player), abs=1e-5), (
                game.view(()).scores,
                moves,
            )
