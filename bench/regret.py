"""How many games it takes to rank two bots in classic, by their regrets and by their wins.

Run with .venv/bin/python; the argument is how many games of each pair are judged.
"""

import sys
import time

import numpy as np

import zilch
from zilch.strategy.laboratory.round_robin import regrets_by_dice, wins_by_group
from zilch.strategy.solver.background import fully_solved

PAIRS = [("perfect", "points"), ("points", "cautious"), ("cautious", "reckless"), ("reckless", "rookie")]
RULES, SEED = zilch.Rules.read("classic"), "1"
SETS_FOR_THE_LEAD, SETS_FOR_THE_SPLITS, DRAWS = 1_000_000, 2000, 20_000


def games_needed(leads: np.ndarray, chances: np.ndarray) -> int:
    """The fewest that put the better bot ahead 19 times in 20, if a set of dice gives one of these leads."""
    source, sets = np.random.default_rng(1), 1
    while np.mean(source.multinomial(sets, chances, DRAWS) @ leads > 0) < 0.95:
        sets += 1 + sets // 50
    return 2 * sets


def main(judged: int = 300) -> None:
    solution = fully_solved(RULES)
    print(
        f"{'':<20}{'Lead by wins':>14}{'by regret':>18}"
        f"{'Games by wins':>15}{'by regret':>11}{'ms to judge':>13}"
    )
    for pair in PAIRS:
        wins = wins_by_group(solution, pair, SEED, [0, SETS_FOR_THE_LEAD])[0, 1, 0]
        lead = wins / SETS_FOR_THE_LEAD - 1
        split = np.mean(wins_by_group(solution, pair, SEED, range(SETS_FOR_THE_SPLITS + 1))[0, 1] == 1)
        swept = np.array([(1 - split + lead) / 2, split, (1 - split - lead) / 2]).clip(0)
        by_wins = games_needed(np.array([1, 0, -1]), swept / swept.sum())

        began = time.process_time()
        better, worse = regrets_by_dice(RULES, pair, SEED, judged // 2)[0] / 2
        each = 1000 * (time.process_time() - began) / judged
        leads = worse - better
        by_regret = games_needed(leads, np.full(len(leads), 1 / len(leads)))
        margin = 1.96 * leads.std(ddof=1) / len(leads) ** 0.5
        print(
            f"{' '.join(pair):<20}{lead / 2:14.2%}{leads.mean():10.2%} ±{margin:6.2%}"
            f"{by_wins:15,}{by_regret:11,}{each:13.0f}",
            flush=True,
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
