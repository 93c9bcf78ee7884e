"""The game that is solved for an estimate: as much of the real one as a few seconds allow."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from zilch.games.zilch.rule_set import Rules
from zilch.games.zilch.rules.odds import greedy_outcomes
from zilch.games.zilch.rules.scoring import Scoring

from .contest import Contest, bytes_of, contest_of, scores_fall, work_to_solve
from .endgame import Endgame
from .menus import menus_of
from .turn import Turns

_MOST_WORK, _WORK_FOR_ONE_BLOCK, _MOST_BYTES = 6e10, 2e10, 2e7
_USUAL_STRIDE, _MOST_STRIDE, _FEWEST_ROWS = 6, 12, 16
_UNITS_IN_A_ROLL = 8


def coarse_unit(scoring: Scoring, levels: int) -> int:
    """A round one that is small beside a usual roll, if ten of the biggest then fit into these levels."""
    outcomes = greedy_outcomes(scoring, scoring.dice)
    usual = sum(points * chance for (points, _), chance in outcomes.items())
    biggest = max(points for points, _ in outcomes)
    wanted = max(usual / _UNITS_IN_A_ROLL / 2, biggest * 10 / levels)
    round_units = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return max(scoring.step, next(unit for unit in round_units if unit >= wanted))


def coarse_contest(rules: Rules, turns: Turns, end: Endgame) -> tuple[Contest, int]:
    """And its stride. The coach still plans each turn by the real rules."""
    for contest, stride in _ever_smaller(rules.but(piggyback=False), turns, end):
        most_work = _MOST_WORK if contest.standings.blocks > 1 else _WORK_FOR_ONE_BLOCK
        if work_to_solve(contest, stride) <= most_work and bytes_of(contest) <= _MOST_BYTES:
            break
    return contest, stride


def _ever_smaller(rules: Rules, turns: Turns, end: Endgame) -> Iterator[tuple[Contest, int]]:
    """What changes the chances between turns least goes first. Double Down stays."""
    yield contest_of(rules, turns, end), 1
    turns = replace(turns, menus=menus_of(rules.but(sniper=False), turns.unit))
    without_penalty = rules.but(third_zilch_penalty=0)
    for fewer in dict.fromkeys((rules, without_penalty, without_penalty.but(sabotage=False))):
        contest = contest_of(fewer, turns, end)
        # Scores that can fall matter as they are, so those are thinned out before the game is cut.
        most = _USUAL_STRIDE if contest.penalty else _MOST_STRIDE if scores_fall(contest) else 1
        for stride in range(1, most + 1):
            yield contest, stride
    while (shorter := _shortened(contest)).standings != contest.standings:
        contest = shorter
        yield contest, stride


def _shortened(contest: Contest) -> Contest:
    """With a tenth off the target and off the floor's depth."""
    at = contest.standings
    target = max(at.target * 9 // 10, min(at.target, _FEWEST_ROWS))
    floor = min(-(-at.floor * 9 // 10), max(at.floor, -_FEWEST_ROWS)) if at.floor < 0 else at.floor
    unopened = min(at.unopened, 1 - min(floor, 0))
    standings = at._replace(target=target, floor=floor, unopened=unopened, rows=unopened + target - floor)
    return contest._replace(end=contest.end._replace(target=target), standings=standings)
