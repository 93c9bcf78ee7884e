"""Solutions for those who cannot wait for one. Importing this loads neither NumPy nor Numba."""

import logging
import sys
import threading
from collections import OrderedDict
from contextlib import suppress
from typing import TYPE_CHECKING

from zilch.core.errors import ZilchError
from zilch.games.zilch.rule_set import Rules

if TYPE_CHECKING:
    from .solution import Solution

FAILED = "The coach could not work out these rules."

_REMEMBERED = 16
_LONGEST_QUEUE = 8

_log = logging.getLogger(__name__)
_lock = threading.Lock()
_solved: "OrderedDict[Rules, Solution | str]" = OrderedDict()
"""A sentence says why a solve failed."""
_queue: list[Rules] = []


def solved(rules: Rules) -> "Solution":
    """Waits for it."""
    if (known := _solved.get(rules)) and not isinstance(known, str):
        return known
    from .warm_up import warmed_up

    remember(rules, solution := warmed_up(rules))
    return solution


def if_solved(rules: Rules) -> "Solution | None":
    """None until it has been started and worked out."""
    with _lock:
        if rules not in _solved:
            return None
        _solved.move_to_end(rules)
        if isinstance(outcome := _solved[rules], str):
            raise ZilchError(outcome)
        return outcome


def has(rules: Rules) -> bool:
    """A solution, or a reason why there is none."""
    return rules in _solved


def remember(rules: Rules, outcome: "Solution | str") -> None:
    with _lock:
        _solved[rules] = outcome
        if len(_solved) > _REMEMBERED:
            _solved.popitem(last=False)


def forget(rules: Rules) -> None:
    with _lock:
        _solved.pop(rules, None)


def would_start(rules: Rules) -> bool:
    """False if these rules are solved or being solved, or if too many others are waiting."""
    return rules not in _solved and rules not in _queue and len(_queue) < _LONGEST_QUEUE


def start(rules: Rules) -> None:
    with _lock:
        if would_start(rules):
            _queue.append(rules)
            if len(_queue) == 1:
                threading.Thread(target=_work_off_the_queue, name="solver", daemon=True).start()


def _work_off_the_queue() -> None:
    _compile_elsewhere()
    while True:
        try:
            solved(_queue[0])
        except Exception:
            _log.exception("The solver failed.")
            remember(_queue[0], FAILED)
        with _lock:
            _queue.pop(0)
            if not _queue:
                return


def _compile_elsewhere() -> None:
    """The compiler is Python, and in this process it would slow every game for as long as it ran."""
    import subprocess

    from .compiler import code_folder

    with suppress(OSError, ZilchError, subprocess.SubprocessError):
        mark = code_folder() / "warm"
        if not mark.exists():
            command = [sys.executable, "-P", "-m", "zilch.strategy.solver.warm_up"]
            subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=600, check=True)
            mark.touch()
