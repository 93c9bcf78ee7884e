"""Do the coach's estimates come true? Run with .venv/bin/python; an argument sets the engine's games.

Compiled games of the points bot start from random scores, many times each, which gives each position's true
chance. House rules need the engine, so there the estimates during whole games of `perfect` are compared with
the results. Nothing was fitted to these seeds.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from random import Random

import numpy as np

import zilch
from zilch.strategy.coach.judging import moment_of
from zilch.strategy.simulator.dice import Stream
from zilch.strategy.simulator.fast import compiled_games
from zilch.strategy.simulator.on_engine import played_out, players_for
from zilch.strategy.solver.background import solved
from zilch.strategy.solver.race import fill_chances, seats_of

Pairs = list[tuple[float, float]]
BINS = np.array([0.1, 0.3, 0.5, 0.7, 0.9])


def from_positions(rules: zilch.Rules, sides: int, positions: int = 200, games: int = 2000) -> Pairs:
    """Each side's estimate and its true share of the wins."""
    solution, source, pairs = solved(rules), Random(1), []
    length = rules.target if solution.can_reach_the_target else rules.rounds * solution.points.per_turn
    spread = (length * solution.points.per_turn) ** 0.5
    for seed in range(positions):
        middle = source.uniform(0.1, 0.8) * length
        wanted = (min(max(source.gauss(middle, spread * 0.7), 500), rules.target - 50) for _ in range(sides))
        scores, chances = [int(score) // 50 * 50 for score in wanted], np.empty(sides)
        seats = seats_of([(score, 1, 0) for score in scores], 0, rules.rounds)
        fill_chances(solution.race, seats, 0, chances)
        wins = compiled_games(solution, ("points",) * sides, seed, False, scores)(0, games)
        pairs += zip(chances, np.array(wins) / games, strict=True)
    return pairs


def from_a_game(rules: zilch.Rules, number: int, seed: int = 2) -> Pairs:
    """Each side's estimate at the start of each turn of a duel, and whether it won."""
    players, estimates, turn = players_for(rules, ("perfect", "perfect")), [], None
    for game in played_out(zilch.new_game(list(players), rules), players, Stream(seed, number)):
        if game.result.turn not in (turn, None):
            estimates += moment_of(solved(rules), game.view(players)).chances.items()
        turn = game.result.turn
    return [(chance, side in game.result.winners) for side, chance in estimates]


def report(title: str, pairs: Pairs) -> None:
    said, came = np.array(pairs, float).T
    bins = np.digitize(said, BINS)
    means = [(said[bins == one].mean(), came[bins == one].mean()) for one in np.unique(bins)]
    cells = "  ".join(f"{estimate:5.1%}:{result:5.1%}" for estimate, result in means)
    print(f"{title:<24}{cells}   worst {100 * max(abs(a - b) for a, b in means):.1f}", flush=True)


def main(games: int = 4000) -> None:
    print("estimate:result, by band of estimates")
    for title, rules, sides in [
        *((f"classic, {sides} sides", "classic", sides) for sides in (3, 4, 8)),
        ("target 100,000", {"target": 100_000}, 2),
        *((f"{name}, 4 sides", name, 4) for name in ("arcade", "five-thousand", "greed", "ten-turns")),
        ("ten-turns", "ten-turns", 2),
        ("8 rounds or 10,000", {"rounds": 8}, 2),
        ("equal turns, 4 sides", {"equal_turns": True}, 4),
        ("four 1s win, 4 sides", {"instant_win": ["4x1"]}, 4),
    ]:
        report(title, from_positions(zilch.Rules.read(rules), sides))
    with ProcessPoolExecutor() as pool:
        for preset in ("cutthroat", "strategist") if games else ():
            played = pool.map(from_a_game, [zilch.Rules.read(preset)] * games, range(games), chunksize=20)
            report(preset, [pair for pairs in played for pair in pairs])


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
