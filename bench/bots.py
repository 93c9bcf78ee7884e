"""How often each bot beats each other one, with the seats swapped every game. Run with .venv/bin/python."""

import sys
from itertools import combinations
from math import sqrt

import zilch
from zilch.core.fair_dice import Cup
from zilch.strategy.bots import BOTS

GAMES = 1000


def winner(players: list[str], preset: str, seed: int) -> str:
    game, throws = zilch.new_game(players, preset), 0
    while not game.result.over:
        off_turn_first = sorted(players, key=lambda player: player == game.result.turn)
        move = next(filter(None, (BOTS["zilch"][bot].play(game.view([bot])) for bot in off_turn_first)))
        if count := game.dice_needed(move):
            move, throws = move.with_dice(Cup(throws).dice(str(seed), count)), throws + 1
        game = game.apply(move)
    return game.result.winners[0]


def main(preset: str = "classic") -> None:
    for other, one in combinations(BOTS["zilch"], 2):
        seatings = ([one, other], [other, one])
        share = sum(winner(seatings[seed % 2], preset, seed) == one for seed in range(GAMES)) / GAMES
        print(f"{one} beats {other}: {share:.1%} ± {1.96 * sqrt(share * (1 - share) / GAMES):.1%}")


if __name__ == "__main__":
    main(*sys.argv[1:])
