"""How often the bots of the other games beat random play, head to head. Run with .venv/bin/python."""

import sys
from pathlib import Path

from zilch.strategy.bots import BOTS

sys.path.append(str(Path(__file__).parent.parent))
from tests.strategy.test_other_bots import beats_random_play

GAMES = 500


if __name__ == "__main__":
    for name in ("liars-dice", "martinetti", "chicago"):
        wins = {bot: sum(beats_random_play(name, bot, seed) for seed in range(GAMES)) for bot in BOTS[name]}
        print(name, ", ".join(f"{bot} {won / GAMES:.0%}" for bot, won in wins.items()))
