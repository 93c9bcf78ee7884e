"""What the coach's commands share."""

import sys
from typing import TYPE_CHECKING

from zilch.games.zilch.rules import Rules
from zilch.strategy.coach.shown import Advice

if TYPE_CHECKING:
    from zilch.strategy.solver.solution import Solution


def solution_of(rules: Rules) -> "Solution":
    from zilch.strategy.solver.background import solved

    warn_of_compiling()
    return solved(rules)


def warn_of_compiling() -> None:
    from zilch.strategy.solver.compiler import code_folder

    if sys.stderr.isatty() and not code_folder().exists():
        print("Compiling the solver. This happens once, and takes a little while.", file=sys.stderr)


def percent(chance: float, exact: bool = True) -> str:
    return f"{chance:.2%}" if exact else f"~{chance:.1%}"


def caveat(doubt: str) -> list[str]:
    return [f"The chances are estimates: {doubt}."] if doubt else []


def advice_lines(advice: Advice, most: int | None = None) -> list[str]:
    lines = [
        f"{percent(option.win, advice.exact):>8}  {option.label}"
        + (f" ({option.zilch_chance:.0%} to lose it)" if option.then == "roll" else "")
        for option in advice.options[:most]
    ]
    return [advice.why, *([f"{'To win':>8}"] if lines else []), *lines, *caveat(advice.doubt)]
