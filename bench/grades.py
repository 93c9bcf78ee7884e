"""The grades that the bots get in classic duels with `points`, which the bands are set by.

Run with .venv/bin/python; the arguments are the number of games for each bot, and the target.
"""

import sys
from collections import Counter
from random import Random
from statistics import fmean

import zilch
from zilch.strategy.bots import BOTS
from zilch.strategy.coach import desk
from zilch.strategy.solver.background import solved
from zilch.strategy.teacher.bands import BANDS
from zilch.strategy.teacher.grades import graded
from zilch.strategy.teacher.shown import Grade
from zilch.strategy.teacher.trend import given_away_in
from zilch.strategy.teacher.tutor import BLUNDER

LADDER = ("perfect", "points", "cautious", "reckless", "rookie")


def graded_game(rules: zilch.Rules, bot: str, number: int) -> tuple[Grade, int]:
    """The bot's grade, and how often the tutor would have stopped it."""
    bots, source, moves = {"Pupil": bot, "Rival": "points"}, Random(number), []
    game = zilch.new_game(sorted(bots, reverse=bool(number % 2)), rules)
    while name := game.result.turn:
        move = BOTS["zilch"][bots[name]].play(game.view([name]))
        if count := game.dice_needed(move):
            move = move.with_dice(tuple(source.choices(range(1, 7), k=count)))
        game = game.apply(move)
        moves.append(move)
    record = game.record(moves)
    review = graded(desk.review(record), record)
    blunders = sum(one.by == "Pupil" and one.cost >= BLUNDER for one in review.decisions)
    return next(grade for grade in review.grades if grade.name == "Pupil"), blunders


def main(games: int = 300, target: int = 10_000) -> None:
    rules, names = zilch.Rules.read({"target": target}), [*(band.name for band in BANDS), None]
    solved(rules)
    print(f"{'':<10}Given away  Decisions  Blunders", *(f"{name or 'Too few':>8}" for name in names))
    for bot in LADDER:
        grades, blunders = zip(*(graded_game(rules, bot, number) for number in range(games)), strict=True)
        counts, decisions = Counter(grade.band for grade in grades), fmean(one.decisions for one in grades)
        means = f"{given_away_in(grades):10.3%}{decisions:11.0f}{fmean(blunders):10.1f}"
        print(f"{bot:<10}{means}", *(f"{counts[name] / games:8.0%}" for name in names), flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
