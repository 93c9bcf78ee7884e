"""Playing many games on all cores. A game's dice follow from the seed and its number alone."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from math import sqrt

from zilch.core.errors import ZilchError
from zilch.games.zilch.play.table_moves import MOST_PLAYERS
from zilch.games.zilch.rule_set import Rules

from ..bots import find_bot
from ..bots.own import Bot, OwnBot, is_a_file, name_of
from ..solver.background import fully_solved
from ..solver.compiler import cores
from ..solver.solution import Solution
from . import on_engine, workers
from .failure import told_in_full
from .fast import compiled_games
from .length import check_length
from .progress import PLAYING, SOLVING, Report, unreported
from .seeds import Seed, number_of, read_seed
from .shown import Interval, Simulation

MOST_GAMES = 10**10

_SECONDS_A_BATCH = 0.05
_FEWEST_FOR_PROCESSES = 100

Batch = Callable[[int, int], Sequence[int]]
"""From the first game's number and a count to each bot's wins."""


def simulate(
    rules: Rules,
    bots: Sequence[Bot],
    games: int,
    seed: Seed = None,
    *,
    swap: bool = False,
    names: Sequence[str] = (),
    use_engine: bool = False,
    use_processes: bool = True,
    report: Report = unreported,
) -> Simulation:
    """With `swap`, the seats rotate from game to game."""
    if not 2 <= len(bots) <= MOST_PLAYERS:
        raise ZilchError(f"A simulation is of 2 to {MOST_PLAYERS} bots, not {len(bots)}.")
    if not 1 <= games <= MOST_GAMES:
        raise ZilchError(f"A simulation is of 1 to {MOST_GAMES:,} games.")
    seated, seed = checked_bots(bots), read_seed(seed)
    check_length(solution := Solution(rules))
    if "perfect" in seated:
        solution = fully_solved(rules, partial(report, SOLVING, 1))
    reason = "it was asked for" if use_engine else why_the_engine(solution, seated)
    batch, names = batch_of(solution, seated, seed, swap, reason), tuple(names or map(name_of, seated))
    place = engines_workers(seated, games, use_processes) if reason else workers.threads()
    with place as pool, told_in_full(names, seed, swap=swap):
        # An empty batch for each worker loads what it needs, so that the time is of playing alone.
        list(workers.in_order(pool, [partial(batch, 0, 0)] * cores()))
        began = time.perf_counter()
        wins = _in_batches(pool, batch, len(seated), games, report)
        seconds = time.perf_counter() - began
    return Simulation(
        bots=names,
        games=games,
        wins=wins,
        intervals=tuple(_wilson(won, games) for won in wins),
        seconds=seconds,
        seed=seed,
        swap=swap,
        engine=bool(reason),
        why_engine=reason,
    )


def checked_bots(bots: Sequence[Bot]) -> tuple[Bot, ...]:
    return tuple(bot if is_own(bot) else find_bot("zilch", str(bot)) for bot in bots)


def why_the_engine(solution: Solution, bots: tuple[Bot, ...]) -> str:
    """Empty if compiled code can play these games."""
    if any(map(is_own, bots)):
        return "a bot of your own cannot be compiled"
    if twists := solution.rules.twists:
        return f"the compiled games lack {twists[0].title}"
    if not solution.has_exact_turns or (
        "perfect" in bots and solution.duel.turns.unit != solution.turns.unit
    ):
        return "these rules are too big for the compiled games' tables"
    return ""


def batch_of(solution: Solution, bots: tuple[Bot, ...], seed: str, swap: bool, why_engine: str) -> Batch:
    if not why_engine:
        return compiled_games(solution, tuple(map(name_of, bots)), number_of(seed), swap)
    # What has to be solved is solved once, and a file that does not load is refused here.
    on_engine.players_for(solution.rules, bots)
    return partial(on_engine.play_games, solution.rules, bots, number_of(seed), swap)


def engines_workers(
    bots: tuple[Bot, ...], games: int, use_processes: bool
) -> AbstractContextManager[Executor | None]:
    """A function plays where it was made, so that it can be a lambda, keep state and be debugged."""
    is_portable = use_processes and not any(isinstance(bot, OwnBot) for bot in bots)
    return workers.processes() if is_portable and games >= _FEWEST_FOR_PROCESSES else nullcontext()


def is_own(bot: Bot) -> bool:
    return isinstance(bot, OwnBot) or is_a_file(bot)


def _in_batches(
    pool: Executor | None, batch: Batch, bots: int, games: int, report: Report
) -> tuple[int, ...]:
    """Batches grow until each takes a moment, so that progress shows and Ctrl+C is heard."""
    wins, began = (0,) * bots, time.perf_counter()

    def jobs() -> Iterator[Callable[[], Sequence[int]]]:
        started = 0
        while started < games:
            pace = sum(wins) / max(time.perf_counter() - began, 1e-6) / cores()
            size = max(1, min(int(pace * _SECONDS_A_BATCH), (games - started) // cores()))
            yield partial(batch, started, size)
            started += size

    report(PLAYING, games, 0)
    for more in workers.in_order(pool, jobs()):
        wins = tuple(map(sum, zip(wins, more, strict=True)))
        report(PLAYING, games, sum(wins))
    return wins


def _wilson(wins: int, games: int) -> Interval:
    share, spread = wins / games, 1.96**2 / games
    middle, half = share + spread / 2, sqrt(spread * share * (1 - share) + spread**2 / 4)
    return max(0, (middle - half) / (1 + spread)), min(1, (middle + half) / (1 + spread))
