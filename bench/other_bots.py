"""How often the bots of the other games beat random play, head to head, and how they call calza.

Run with .venv/bin/python.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import zilch
from zilch.strategy.bots import BOTS, Character

sys.path.append(str(Path(__file__).parent.parent))
from tests.rigging import LoadedDice, thrown
from tests.strategy.test_other_bots import beats_random_play

GAMES = 500
TABLES_OF_FOUR = 100
RULES = {
    "liars-dice": ("classic", "dudo"),
    "martinetti": ("classic", "centennial"),
    "chicago": ("classic", "coasters"),
}


def calzas(bot: Character, seed: int) -> Iterator[bool]:
    """Whether each was right, in a game of Dudo among four of this bot. Two players have no calza."""
    game, dice = zilch.new_game(list("ABCD"), "dudo", game="liars-dice"), LoadedDice(seed)
    while not game.result.over:
        chancers = game.timers.pause.players if game.timers.pause else ()
        move = next(filter(None, (bot.play(game.view([player])) for player in (*chancers, *game.up))))
        game = game.apply(thrown(game, move, dice))
        if move.do == "calza":
            yield not game.view([])["showdown"]["losers"]


if __name__ == "__main__":
    for name, presets in RULES.items():
        for preset in presets:
            wins = {
                bot: sum(beats_random_play(name, bot, seed, preset) for seed in range(GAMES))
                for bot in BOTS[name]
            }
            print(name, preset, ", ".join(f"{bot} {won / GAMES:.0%}" for bot, won in wins.items()))
    for name, bot in BOTS["liars-dice"].items():
        calls = [is_right for seed in range(TABLES_OF_FOUR) for is_right in calzas(bot, seed)]
        print(
            f"calza by {name}: {len(calls) / TABLES_OF_FOUR:.1f} a game, {sum(calls) / len(calls):.0%} right"
        )
