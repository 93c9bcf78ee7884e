"""The compiled simulator beside another checkout's: `python bench/simulator.py OTHER/.venv/bin/python`.

Each plays a million duels of classic on one thread, from fresh tables. They take turns, a tenth at a time, so
that both meet the same noise. All figures are in processor time.
"""

import subprocess
import sys
import time
from contextlib import ExitStack

PAIRS = ("points points", "cautious reckless", "perfect points", "perfect perfect")
GAMES, PARTS = 1_000_000, 10


def work():
    """Does one step for each line that it reads, and prints its seconds."""
    from zilch import Rules
    from zilch.strategy.simulator.fast import compiled_games
    from zilch.strategy.solver.solution import Solution

    def timed(action, *arguments):
        input()
        began = time.process_time()
        result = action(*arguments)
        print(time.process_time() - began, flush=True)
        return result

    solution = Solution(Rules.read("classic"))
    # This solves the rules, and compiles or loads the code.
    compiled_games(solution, ("perfect", "points"), 0, True)(0, 1)
    for pair in PAIRS:
        play = timed(compiled_games, solution, tuple(pair.split()), 1, True)
        for first in range(0, GAMES, GAMES // PARTS):
            timed(play, first, GAMES // PARTS)


def step(worker):
    print(file=worker.stdin, flush=True)
    return float(worker.stdout.readline())


def compare(other):
    with ExitStack() as stack:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        workers = [
            stack.enter_context(subprocess.Popen([python, __file__, "--work"], **pipes))
            for python in (sys.executable, other)
        ]
        print(f"{'Compiled duels a second':<28}{'here':>12}{'other':>12}{'ratio':>8}   seconds to prepare")
        for pair in PAIRS:
            preparing, *parts = ([step(worker) for worker in workers] for _ in range(1 + PARTS))
            here, there = (GAMES / sum(seconds) for seconds in zip(*parts, strict=True))
            speeds = f"{pair:<28}{here:>12,.0f}{there:>12,.0f}{here / there:>8.1f}"
            print(f"{speeds}   {preparing[0]:.2f} and {preparing[1]:.2f}", flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    if sys.argv[1] == "--work":
        work()
    else:
        compare(sys.argv[1])
