"""Solutions for those who cannot wait for one. Importing this loads neither NumPy nor Numba."""

import logging
import subprocess
import sys
import threading
from collections import OrderedDict
from contextlib import suppress
from typing import TYPE_CHECKING

from zilch.core.errors import ZilchError
from zilch.games.zilch.rules import Rules

from .compiler import code_folder

if TYPE_CHECKING:
    from .solution import Solution

_REMEMBERED = 16
_LONGEST_QUEUE = 8

_log = logging.getLogger(__name__)
_lock = threading.Lock()
_solved: "OrderedDict[Rules, Solution | None]" = OrderedDict()
"""None stands for a solve that failed."""
_queue: list[Rules] = []


def solved(rules: Rules) -> "Solution":
    """Waits for it."""
    if solution := _solved.get(rules):
        return solution
    from .warm_up import warmed_up

    return _remember(rules, warmed_up(rules))  # type: ignore[return-value]


def is_wanted(rules: Rules) -> bool:
    """Whether these rules are solved or being solved, so that asking for them costs nothing."""
    return rules in _solved or rules in _queue


def if_solved(rules: Rules) -> "Solution | None":
    """None while it is being worked out, which the first call starts."""
    with _lock:
        if rules in _solved:
            _solved.move_to_end(rules)
            if _solved[rules] is None:
                raise ZilchError("The coach could not work out these rules.")
            return _solved[rules]
        if rules not in _queue and len(_queue) < _LONGEST_QUEUE:
            _queue.append(rules)
            if len(_queue) == 1:
                threading.Thread(target=_work_off_the_queue, name="solver", daemon=True).start()
    return None


def _work_off_the_queue() -> None:
    _compile_elsewhere()
    while True:
        try:
            solved(_queue[0])
        except Exception:
            _log.exception("The solver failed.")
            _remember(_queue[0], None)
        with _lock:
            _queue.pop(0)
            if not _queue:
                return


def _compile_elsewhere() -> None:
    """The compiler is Python, and in this process it would slow every game for as long as it ran."""
    with suppress(OSError, ZilchError, subprocess.SubprocessError):
        mark = code_folder() / "warm"
        if not mark.exists():
            command = [sys.executable, "-P", "-m", "zilch.strategy.solver.warm_up"]
            subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=600, check=True)
            mark.touch()


def _remember(rules: Rules, solution: "Solution | None") -> "Solution | None":
    with _lock:
        _solved[rules] = solution
        if len(_solved) > _REMEMBERED:
            _solved.popitem(last=False)
    return solution
