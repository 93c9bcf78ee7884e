"""How often the bots of the other games beat random play, head to head. Run with .venv/bin/python."""

from random import Random

import zilch
from zilch.strategy.bots import BOTS

GAMES = 500


def beats_random_play(name: str, bot: str, seed: int) -> bool:
    source = Random(seed)
    game = zilch.new_game(["Bot", "Chance"][:: 1 if seed % 2 else -1], game=name)
    while not game.result.over:
        view = game.view(["Bot"])
        move = BOTS[name][bot].play(view) if view.legal else None
        if move is None or ("Bot" not in game.up and source.random() < 0.5):
            move = source.choice(game.view(["Chance"]).legal)
        count = game.dice_needed(move)
        game = game.apply(move.with_dice(tuple(source.choices(range(1, 7), k=count))) if count else move)
    return game.result.winners == ("Bot",)


if __name__ == "__main__":
    for name in ("liars-dice", "martinetti", "chicago"):
        wins = {bot: sum(beats_random_play(name, bot, seed) for seed in range(GAMES)) for bot in BOTS[name]}
        print(name, ", ".join(f"{bot} {won / GAMES:.0%}" for bot, won in wins.items()))
