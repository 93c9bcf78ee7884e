"""What the coach's commands share."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

from zilch.games.zilch.rule_set import Rules
from zilch.strategy.coach.shown import Advice, Option, caveat, percent
from zilch.strategy.simulator.progress import SOLVING, Report, progress_lines
from zilch.strategy.solver.background import solved
from zilch.strategy.solver.compiling import compile_elsewhere, is_compiled
from zilch.strategy.solver.threads import Watch

if TYPE_CHECKING:
    from zilch.strategy.solver.solution import Solution

_COMPILING = "Compiling the solver, this once (about half a minute)"


def solution_of(rules: Rules) -> "Solution":
    """What can be had in seconds."""
    with solving() as watch:
        return solved(rules, watch)


@contextmanager
def solving() -> Iterator[Watch]:
    """Compiles the solver if need be, and then shows how far a solve has got."""
    with progress() as report:
        compile_elsewhere()
        report(SOLVING, 1, 0)
        yield partial(report, SOLVING, 1)


@contextmanager
def progress() -> Iterator[Report]:
    """A bar in a terminal, and elsewhere a line now and then."""
    if not sys.stderr.isatty():
        # A refusal stays the only message, also on a first run.
        with progress_lines(from_the_start=False) as report:
            yield report
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Getting ready" if is_compiled() else _COMPILING, total=None)
        yield lambda stage, total, done: bar.update(task, description=stage, total=total, completed=done)


def advice_lines(advice: Advice, most: int | None = None) -> list[str]:
    lines = [
        f"{percent(option.win, advice.exact):>8}  {option.label}{_risk_of(option)}"
        for option in advice.options[:most]
    ]
    return [advice.why, *([f"{'To win':>8}"] if lines else []), *lines, *caveat(advice.doubt)]


def _risk_of(option: Option) -> str:
    return f" ({option.risk()} to lose it)" if option.risk() else ""
