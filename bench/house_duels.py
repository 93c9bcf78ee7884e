"""The perfect bot under the house rules, on the engine. Run with .venv/bin/python; it takes half an hour.

Against itself it should win as often as the solver says. Arguments set the games of that and of Cutthroat.
"""

import sys

import zilch
from zilch.strategy.coach.card import strategy_of
from zilch.strategy.simulator.match import simulate
from zilch.strategy.solver.background import fully_solved

HOUSE_RULES = [
    *({key: True} for key in ("sniper", "sabotage", "piggyback")),
    {"third_zilch_penalty": 500},
    *({"double_down": risked} for risked in ("total", "turn")),
]


def share(outcome: zilch.Simulation) -> str:
    low, high = outcome.intervals[0]
    return f"{outcome.wins[0] / outcome.games:.2%} ± {(high - low) / 2:.2%} of {outcome.games:,}"


def main(games: int = 10_000, at_cutthroat: int = 20_000) -> None:
    for keys in HOUSE_RULES if games else ():
        rules = zilch.Rules.read({"target": 2000, **keys})
        said = strategy_of(fully_solved(rules)).first_player_wins
        outcome = simulate(rules, ["perfect"] * 2, games, seed=1, use_engine=True)
        print(f"{keys}: the solver says {said:.2%}, and the first wins {share(outcome)}", flush=True)
    if at_cutthroat:
        outcome = simulate(
            zilch.Rules.read("cutthroat"), ["perfect", "points"], at_cutthroat, seed=1, swap=True
        )
        print(f"cutthroat: perfect beats points in {share(outcome)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
