"""What the coach's commands share."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from zilch.games.zilch.rule_set import Rules
from zilch.strategy.coach.shown import Advice, Option, caveat, percent
from zilch.strategy.solver.background import solved
from zilch.strategy.solver.compiling import compile_elsewhere, is_compiled
from zilch.strategy.solver.threads import Watch

if TYPE_CHECKING:
    from rich.progress import Progress

    from zilch.strategy.solver.solution import Solution

COMPILING = "Compiling the solver, this once (about half a minute)"


def solution_of(rules: Rules) -> "Solution":
    """What can be had in seconds."""
    with solving() as watch:
        return solved(rules, watch)


@contextmanager
def solving() -> Iterator[Watch]:
    """Compiles the solver if need be, and then shows how far a solve has got."""
    with progress_bar() as bar:
        task = bar.add_task(COMPILING if not is_compiled() else "Solving", total=None)
        compile_elsewhere()
        bar.update(task, description="Solving")
        yield lambda share: bar.update(task, total=1, completed=share)


def progress_bar() -> "Progress":
    from rich.console import Console
    from rich.progress import Progress

    return Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())


def advice_lines(advice: Advice, most: int | None = None) -> list[str]:
    lines = [
        f"{percent(option.win, advice.exact):>8}  {option.label}{_risk_of(option)}"
        for option in advice.options[:most]
    ]
    return [advice.why, *([f"{'To win':>8}"] if lines else []), *lines, *caveat(advice.doubt)]


def _risk_of(option: Option) -> str:
    return f" ({option.risk()} to lose it)" if option.risk() else ""
