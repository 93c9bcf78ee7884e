"""Playing many games on all cores. A game's dice follow from the seed and its number alone."""

import multiprocessing
import signal
import time
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import (
    FIRST_COMPLETED,
    Executor,
    Future,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
    wait,
)
from dataclasses import dataclass
from functools import partial
from math import sqrt

from zilch.core.errors import ZilchError
from zilch.games.zilch.play.table_moves import MOST_PLAYERS
from zilch.games.zilch.rule_set import Rules

from ..bots import find_bot
from ..solver.background import fully_solved
from ..solver.compiler import cores
from ..solver.solution import Solution
from ..solver.threads import Watch, unwatched
from . import on_engine
from .fast import compiled_games

MOST_GAMES = 10**10

_SECONDS_A_BATCH = 0.05
_FEWEST_FOR_PROCESSES = 100

Batch = Callable[[int, int], Sequence[int]]
"""From the first game's number and a count to each bot's wins."""


@dataclass(frozen=True)
class Outcome:
    games: int
    wins: tuple[int, ...]
    seconds: float
    on_engine: str
    """Why the engine played; empty if compiled code did."""

    def interval(self, bot: int) -> tuple[float, float]:
        """Wilson's 95% interval for a bot's share of the wins."""
        share, spread = self.wins[bot] / self.games, 1.96**2 / self.games
        half = sqrt(spread * share * (1 - share) + spread**2 / 4)
        return max(0, (share + spread / 2 - half) / (1 + spread)), min(
            1, (share + spread / 2 + half) / (1 + spread)
        )


def simulate(
    rules: Rules,
    bots: Sequence[str],
    games: int,
    seed: int,
    *,
    swap: bool = False,
    use_engine: bool = False,
    on_progress: Callable[[int], object] = lambda _played: None,
    watch: Watch = unwatched,
) -> Outcome:
    """A bot is a built-in name or `file.py:function`. With `swap`, the seats rotate from game to game.

    `watch` follows the solve that `perfect` needs first.
    """
    if not 2 <= len(bots) <= MOST_PLAYERS:
        raise ZilchError(f"A simulation is of 2 to {MOST_PLAYERS} bots, not {len(bots)}.")
    if not 1 <= games <= MOST_GAMES:
        raise ZilchError(f"A simulation is of 1 to {MOST_GAMES:,} games.")
    names = tuple(bot if ":" in bot else find_bot("zilch", bot) for bot in bots)
    solution = fully_solved(rules, watch) if "perfect" in names else Solution(rules)
    reason = "it was asked for" if use_engine else why_the_engine(solution, names)
    batch: Batch
    pool: Executor = ThreadPoolExecutor(cores())
    if not reason:
        batch = compiled_games(solution, names, seed, swap)
    else:
        batch = partial(on_engine.play_games, rules, names, seed, swap)
        on_engine.players_for(rules, names)
        pool = ThreadPoolExecutor(1) if games < _FEWEST_FOR_PROCESSES else _processes()
    try:
        # An empty batch for each worker loads what it needs, so that the time is of playing alone.
        list(pool.map(batch, [0] * cores(), [0] * cores()))
        began = time.perf_counter()
        wins = _in_batches(pool, batch, games, on_progress)
        return Outcome(
            games, tuple(wins[bot] for bot in range(len(bots))), time.perf_counter() - began, reason
        )
    finally:
        pool.shutdown(cancel_futures=True)


def why_the_engine(solution: Solution, bots: tuple[str, ...]) -> str:
    if any(":" in bot for bot in bots):
        return "a bot of your own cannot be compiled"
    if twists := solution.rules.twists:
        return f"the compiled games lack {twists[0].title}"
    if not solution.has_exact_turns or (
        "perfect" in bots and solution.duel.turns.unit != solution.turns.unit
    ):
        return "these rules are too big for the compiled games' tables"
    return ""


def _processes() -> Executor:
    context = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(cores(), context, signal.signal, (signal.SIGINT, signal.SIG_IGN))


def _in_batches(
    pool: Executor, batch: Batch, games: int, on_progress: Callable[[int], object]
) -> Counter[int]:
    """Batches grow until each takes a moment, so that the bar moves and Ctrl-C is heard."""
    wins: Counter[int] = Counter()
    running: set[Future[Sequence[int]]] = set()
    began, started = time.perf_counter(), 0
    while running or started < games:
        while started < games and len(running) < 2 * cores():
            pace = wins.total() / (time.perf_counter() - began) / cores()
            size = max(1, min(int(pace * _SECONDS_A_BATCH), (games - started) // cores()))
            running.add(pool.submit(batch, started, size))
            started += size
        done, running = wait(running, return_when=FIRST_COMPLETED)
        for future in done:
            wins.update(dict(enumerate(future.result())))
        on_progress(wins.total())
    return wins
