"""The solver beside the plain one, and advice. Run with .venv/bin/python.

It takes about ten minutes. With --quick it leaves out the plain solver and the target of 100,000, and with
--house it measures only the house rules.
"""

import os
import re
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from statistics import median

import numpy as np

import zilch
from zilch.strategy.solver import kernel
from zilch.strategy.solver.compiler import code_folder, compiled
from zilch.strategy.solver.plain import solve_plainly
from zilch.strategy.solver.solution import Solution
from zilch.strategy.solver.warm_up import TINY, compile_the_solver

CLASSIC = zilch.Rules.read("classic")
FAMILY_RULES = [
    *({key: True} for key in ("keep_all", "exact_finish", "confirm", "equal_turns", "add_to_set")),
    {"dice": 5},
    {"instant_win": ["6x1"]},
    {"instant_win": ["3x1"]},
    *("five-thousand", "greed", "ten-turns"),
]
HOUSE_RULES = [
    *({key: True} for key in ("sniper", "sabotage", "piggyback")),
    {"third_zilch_penalty": 500},
    *({"double_down": risked} for risked in ("total", "turn")),
]
PEAK = "import resource; print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)"


def timed(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def afresh(rules: zilch.Rules) -> tuple[float, Solution]:
    """All that `zilch solve` works out, with no table on disk and no limit on the size."""
    shutil.rmtree(f"{os.environ['ZILCH_HOME']}/cache", ignore_errors=True)
    solution = Solution(rules, most_work=float("inf"))
    return timed(lambda: solution.race), solution


def processor_time(rules: zilch.Rules) -> float:
    began = time.process_time()
    afresh(rules)
    return time.process_time() - began


def python(program: str) -> str:
    return subprocess.run([sys.executable, "-c", program], check=True, capture_output=True, text=True).stdout


def first_run() -> None:
    shutil.rmtree(code_folder(), ignore_errors=True)
    command = "from zilch.cli.main import run; run({!r}.split()); " + PEAK
    for line in ("solve --set target=100", "simulate perfect points --games 1 --set target=100"):
        seconds = timed(lambda line=line: python(command.format(line)))
        print(f"compiling for zilch {line.split()[0]}: {seconds:.1f} s")
    print(f"zilch solve, the whole process: {float(python(command.format('solve')).split()[-1]):.0f} MB")


def inner_loop() -> None:
    """Code from the cache cannot be inspected, so the loop is compiled once more."""
    solution, loop = Solution(TINY), compiled(kernel.roll_down.py_func)
    loop._cache.disable()
    loop(solution.turns.menus, kernel.new_bench(solution.turns.menus, 1 + solution.turns.menus.biggest), 1, 0)
    code = next(iter(loop.inspect_asm().values()))
    found = re.findall(r"\b(v?(?:max|fmadd\d+|mul)[ps]s|fmla|fcmgt)\b.*?([xyz]mm|\.4s|$)", code, re.MULTILINE)
    print("the inner loop's arithmetic:", ", ".join(sorted({" on ".join(pair) for pair in found})))


def solving(quick: bool) -> None:
    compile_the_solver()
    runs = [afresh(CLASSIC) for _ in range(5)]
    tuned = median(seconds for seconds, _ in runs)
    print(f"classic to 10,000: {tuned:.2f} s")
    print(f"classic to 1,000: {afresh(CLASSIC.but(target=1000))[0]:.3f} s")
    for keys in FAMILY_RULES:
        ratios = (processor_time(zilch.Rules.read(keys)) / processor_time(CLASSIC) for _ in range(5))
        print(f"{keys}: {median(ratios):.2f} times classic's processor time")
    if quick:
        return
    solve_plainly(TINY)
    began, wins = time.perf_counter(), solve_plainly(CLASSIC)
    plain, gap = time.perf_counter() - began, np.abs(wins - runs[0][1].duel.table.wins).max()
    print(f"the plain solver: {plain:.0f} s, {plain / tuned:.0f} times as long; they differ by {gap:.1e}")
    seconds, solution = afresh(CLASSIC.but(target=100_000))
    print(f"classic to 100,000: {seconds:.0f} s, or {seconds / tuned:.0f} times as long")
    estimate = Solution(solution.rules, most_work=0)
    print(f"its estimate, which the product gives: {timed(lambda: estimate.race):.1f} s")


def house_rules() -> None:
    """Each in a process of its own, for its memory, with classic before and after it."""
    for keys in HOUSE_RULES:
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            classic, seconds, megabytes = pool.submit(beside_classic, keys).result()
        ratio = f"{seconds / classic:.1f} times classic's {classic:.2f} s"
        print(f"{keys}: {seconds:.1f} s, {ratio}; {megabytes:.0f} MB", flush=True)


def beside_classic(keys: dict[str, object]) -> tuple[float, float, float]:
    compile_the_solver()
    before = [afresh(CLASSIC)[0] for _ in range(3)]
    seconds, solution = afresh(zilch.Rules.read(keys))
    assert not solution.doubt
    classic = median([*before, *(afresh(CLASSIC)[0] for _ in range(2))])
    return classic, seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def advising() -> None:
    source, times = np.random.default_rng(1), []
    zilch.advise("1", [0, 0])
    while len(times) < 1000:
        roll, scores = source.integers(1, 7, 6).tolist(), (50 * source.integers(0, 200, 2)).tolist()
        if zilch.score(roll):
            times.append(timed(lambda roll=roll, scores=scores: zilch.advise(roll, scores)))
    print(f"advice: median {1000 * median(times):.2f} ms, 99% within {1000 * sorted(times)[989]:.2f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["ZILCH_HOME"]:
        house_rules()
        if "--house" not in sys.argv:
            first_run()
            inner_loop()
            solving("--quick" in sys.argv)
            advising()
