"""The ladder of bots, with the seats rotating. Run with .venv/bin/python; an argument names a preset."""

import sys

import zilch
from zilch.strategy.simulator.match import simulate

LADDER = [
    ("perfect points", 2_000_000),
    ("points cautious", 2_000_000),
    ("points reckless", 2_000_000),
    ("cautious rookie", 2_000_000),
    ("reckless rookie", 2_000_000),
    ("perfect points points", 60_000),
    ("perfect points points points", 60_000),
]


def main(preset: str = "classic") -> None:
    rules = zilch.Rules.read(preset)
    for bots, games in LADDER:
        games = 1000 if rules.twists else games
        outcome = simulate(rules, bots.split(), games, seed=1, swap=True)
        low, high = outcome.intervals[0]
        print(f"{bots:<30}{outcome.wins[0] / games:.2%} ± {(high - low) / 2:.2%} of {games:,}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
