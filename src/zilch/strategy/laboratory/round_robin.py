"""A tournament: each pair of bots plays each set of dice twice, with the seats swapped."""

import time
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from functools import partial
from itertools import pairwise, permutations

import numpy as np
from numpy.typing import NDArray

from zilch.core.errors import ZilchError
from zilch.games.zilch.rule_set import Rules

from ..bots.own import Bot, name_of
from ..simulator import workers
from ..simulator.failure import told_in_full
from ..simulator.length import check_length
from ..simulator.match import batch_of, checked_bots, engines_workers, is_own, why_the_engine
from ..simulator.on_engine import players_for
from ..simulator.progress import JUDGING, PLAYING, SOLVING, Report, unreported
from ..simulator.seeds import Seed, number_of, read_seed
from ..solver.background import fully_solved
from ..solver.solution import Solution
from .intervals import interval_of_mean, interval_of_share
from .regret import Losses, losses_in_game
from .standings import MistakeKind, Standing, Tournament

MOST_BOTS, FEWEST_GAMES, MOST_GAMES = 20, 4, 10**7

_MOST_GROUPS = 200


def tournament(
    rules: Rules,
    bots: Sequence[Bot],
    games: int,
    judged: int,
    seed: Seed = None,
    *,
    names: Sequence[str] = (),
    use_processes: bool = True,
    report: Report = unreported,
) -> Tournament:
    """Each pair plays `games`, and the first `judged` of them once more before the coach."""
    if not 2 <= len(bots) <= MOST_BOTS:
        raise ZilchError(f"A tournament is of 2 to {MOST_BOTS} bots, not {len(bots)}.")
    for name, count in (("games", games), ("judged", judged)):
        if count % 2 or not FEWEST_GAMES <= count <= MOST_GAMES:
            raise ZilchError(
                f'A pair plays each set of dice twice, so "{name}" should be an even number '
                f"from {FEWEST_GAMES} to {MOST_GAMES:,}, not {count:,}."
            )
    seated, seed, judged = checked_bots(bots), read_seed(seed), min(judged, games)
    check_length(Solution(rules))
    # A file that does not load is refused before the wait for a solution.
    players_for(rules, tuple(filter(is_own, seated)))
    solution, began = fully_solved(rules, partial(report, SOLVING, 1)), time.perf_counter()
    groups = min(games // 2, _MOST_GROUPS)
    bounds = [games // 2 * group // groups for group in range(groups + 1)]
    with engines_workers(seated, games * (len(seated) - 1), use_processes) as pool:
        wins = wins_by_group(solution, seated, seed, bounds, pool, report)
        regrets, losses = regrets_by_dice(rules, seated, seed, judged // 2, pool, report)

    names, sizes = _distinct(names or list(map(name_of, seated))), 2 * np.diff(bounds)
    everybody, rivals = range(len(names)), len(names) - 1
    standings = [
        Standing(
            name=names[bot],
            share=wins[bot].sum() / (games * rivals),
            share_interval=interval_of_share(wins[bot].sum(axis=0).tolist(), (sizes * rivals).tolist()),
            regret=regrets[bot].sum() / (judged * rivals),
            regret_interval=interval_of_mean(regrets[bot].tolist(), [2 * rivals] * (judged // 2)),
            mistakes=tuple(_kinds(losses[bot], judged * rivals)),
        )
        for bot in everybody
    ]
    return Tournament(
        bots=names,
        games=games,
        judged=judged,
        wins=wins.sum(axis=2).tolist(),
        intervals=tuple(
            tuple(
                None if bot == rival else interval_of_share(wins[bot, rival].tolist(), sizes.tolist())
                for rival in everybody
            )
            for bot in everybody
        ),
        standings=tuple(sorted(standings, key=lambda one: (-one.share, one.regret))),
        exact=not solution.doubt,
        doubt=solution.doubt,
        seconds=time.perf_counter() - began,
        seed=seed,
    )


def wins_by_group(
    solution: Solution,
    bots: tuple[Bot, ...],
    seed: str,
    bounds: Sequence[int],
    engines: Executor | None = None,
    report: Report = unreported,
) -> NDArray[np.int64]:
    """By bot, rival and group. A group is the sets of dice from one of the bounds to the next."""
    wins = np.zeros((len(bots), len(bots), len(bounds) - 1), np.int64)
    total, played = len(bots) * (len(bots) - 1) * bounds[-1], 0
    with workers.threads() as threads:
        for first, second in permutations(range(len(bots)), 2):
            pair = bots[first], bots[second]
            reason = why_the_engine(solution, pair)
            batch = batch_of(solution, pair, seed, False, reason)
            jobs = (partial(batch, start, stop - start) for start, stop in pairwise(bounds))
            report(PLAYING, total, played)
            with told_in_full(list(map(name_of, pair)), seed):
                for group, won in enumerate(workers.in_order(engines if reason else threads, jobs)):
                    wins[first, second, group] += won[0]
                    wins[second, first, group] += won[1]
                    report(PLAYING, total, played := played + sum(won))
    return wins


def regrets_by_dice(
    rules: Rules,
    bots: tuple[Bot, ...],
    seed: str,
    sets: int,
    engines: Executor | None = None,
    report: Report = unreported,
) -> tuple[NDArray[np.float64], list[Losses]]:
    """By bot and set of dice, all that it gave away in its games with those dice; and by bot, how."""
    regrets, losses = np.zeros((len(bots), sets)), [Losses() for _ in bots]
    total, judged = len(bots) * (len(bots) - 1) * sets, 0
    for places in permutations(range(len(bots)), 2):
        pair = tuple(bots[place] for place in places)
        jobs = (partial(losses_in_game, rules, pair, number_of(seed), number) for number in range(sets))
        with told_in_full(list(map(name_of, pair)), seed):
            for number, both in enumerate(workers.in_order(engines, jobs)):
                for place, lost in zip(places, both, strict=True):
                    regrets[place, number] += lost.costs.total()
                    losses[place].add(lost)
                report(JUDGING, total, judged := judged + 1)
    return regrets, losses


def _kinds(losses: Losses, games: int) -> Iterator[MistakeKind]:
    for kind, cost in losses.costs.most_common():
        yield MistakeKind(kind=kind, times=losses.times[kind] / games, cost=cost / games)


def _distinct(names: Sequence[str]) -> tuple[str, ...]:
    """Bots of one name are told apart by their places in the list."""
    return tuple(f"{name} #{place}" if names.count(name) > 1 else name for place, name in enumerate(names, 1))
