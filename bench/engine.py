"""The engine's speed, beside another checkout's: `python bench/engine.py OTHER/.venv/bin/python`.

Each figure is the best of a few rounds of CPU time, and the two checkouts take turns.
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROUNDS = 3
STEADY = Path(__file__).parents[1].joinpath("docs/bots.md").read_text().split("```python")[1].split("```")[0]


def games_a_second(rules, bots, count):
    from zilch import Rules
    from zilch.strategy.simulator.on_engine import play_games

    def play():
        play_games(Rules.read(rules), bots, seed=1, swap=True, first=0, count=count)

    # The first run solves the rules and fills the caches, with other dice.
    play_games(Rules.read(rules), bots, seed=2, swap=True, first=0, count=count)
    began = time.process_time()
    play()
    return count / (time.process_time() - began)


def measure():
    with tempfile.TemporaryDirectory() as folder:
        bot = Path(folder, "steady.py")
        bot.write_text(STEADY)
        return {
            "The docs' bot against itself, classic": games_a_second("classic", (f"{bot}:steady",) * 2, 40),
            "perfect against points, Cutthroat": games_a_second("cutthroat", ("perfect", "points"), 10),
        }


def measured_by(python):
    return json.loads(subprocess.run([python, __file__, "--json"], stdout=subprocess.PIPE, check=True).stdout)


def compare(other):
    rounds = [(measured_by(sys.executable), measured_by(other)) for _ in range(ROUNDS)]
    print(f"{'Games a second':<40}{'here':>8}{'other':>8}{'ratio':>8}")
    for name in rounds[0][0]:
        here, there = (max(figures[name] for figures in checkout) for checkout in zip(*rounds, strict=True))
        print(f"{name:<40}{here:>8.1f}{there:>8.1f}{here / there:>8.1f}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    if sys.argv[1] == "--json":
        print(json.dumps(measure()))
    else:
        compare(sys.argv[1])
