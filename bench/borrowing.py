"""How far the pocket edition's estimates are from the solver's own chances. Run with .venv/bin/python.

Both weigh every choice in duels of the points bot. The cost is what following the estimate gives away.
"""

import numpy as np

import zilch
from zilch.strategy.coach.weighing import weigh
from zilch.strategy.simulator.dice import Stream
from zilch.strategy.simulator.on_engine import played_out, players_for
from zilch.strategy.solver.background import solved
from zilch.strategy.solver.borrowed import borrow
from zilch.strategy.solver.presets import nearest_first, shipped
from zilch.strategy.solver.shipped import Shipped, Tables
from zilch.strategy.solver.steps import at_once

GAMES = 30
FAMILY_RULES = [
    {"target": 15_000},
    {"opening": 500},
    {"opening": 1000, "target": 5000},
    {"min_bank": 350},
    {"final_round": False},
    {"three_pairs": 750, "straight": 1000},
    {"three_pairs": 0, "more_of_a_kind": "add", "opening": 500},
    {"two_triples": 2500, "straight": 3000, "full_house": 1500},
    {"preset": "farkle", "target": 7500, "hot_dice": "must"},
    {"dice": 5},
    {"confirm": True},
    {"add_to_set": True},
    {"equal_turns": True},
    {"instant_win": ["4x1"]},
    {"rounds": 15},
    {"exact_finish": True},
    {"preset": "five-thousand", "keep_all": True},
]


def compare(keys: dict[str, object]) -> None:
    rules = zilch.Rules.read(keys)
    lender = shipped()[nearest_first(rules)[0]]
    estimate = at_once(borrow(rules, Shipped(lender, Tables.of(solved(lender)))))
    players, gaps, costs = players_for(rules, ("points", "points")), [], []
    for number in range(GAMES):
        for game in played_out(zilch.new_game(list(players), rules), players, Stream(1, number)):
            if game.up and len(real := weigh(solved(rules), view := game.view(game.up))) > 1:
                said = weigh(estimate, view)[0]
                worth = next(way.win for way in real if way.choice is said.choice and way.then == said.then)
                gaps.append(100 * abs(said.win - worth))
                costs.append(100 * (real[0].win - worth))
    print(
        f"{np.mean(gaps):8.2f}{max(gaps):7.2f}{np.mean(np.array(costs) == 0):11.1%}"
        f"{sum(costs) / GAMES / 2:13.3f}  {keys} from {lender.preset}"
    )


if __name__ == "__main__":
    print("In points of percentage:\nmean gap  worst  same move  cost a game")
    for keys in FAMILY_RULES:
        compare(keys)
