"""What the coach's commands share."""

import sys
from typing import TYPE_CHECKING

from zilch.games.zilch.rule_set import Rules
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
    """What is not certain is never rounded to 0% or 100%."""
    places = 2 if exact else 1
    least = 10 ** -(places + 2)
    if 0 < chance < least:
        return f"<{least:.{places}%}"
    if 1 - least < chance < 1:
        return f">{1 - least:.{places}%}"
    return f"{'' if exact else '~'}{chance:.{places}%}"


def caveat(doubt: str) -> list[str]:
    return [f"The chances are estimates: {doubt}."] if doubt else []


def advice_lines(advice: Advice, most: int | None = None) -> list[str]:
    lines = [
        f"{percent(option.win, advice.exact):>8}  {option.label}"
        + (f" ({option.zilch_chance:.0%} to lose it)" if option.then == "roll" else "")
        for option in advice.options[:most]
    ]
    return [advice.why, *([f"{'To win':>8}"] if lines else []), *lines, *caveat(advice.doubt)]
