"""Solutions for those who cannot wait for one. Importing this loads neither NumPy nor Numba.

Each rule set first gets what can be had in seconds, on a thread of its own. Where that is an estimate that a
long solve would make exact, it then waits its turn for one.
"""

import logging
import os
import sys
import threading
from collections import OrderedDict
from contextlib import suppress
from typing import TYPE_CHECKING

from zilch.core.errors import ZilchError
from zilch.games.zilch.rule_set import Rules

from .threads import Stopped, Watch, unwatched

if TYPE_CHECKING:
    from .solution import Solution

FAILED = "The coach could not work out these rules."

_REMEMBERED, _REMEMBERED_BYTES = 16, 8e8
_MOST_AT_ONCE = 8
_NICENESS = 15

_log = logging.getLogger(__name__)
_lock, _one_long_solve = threading.Lock(), threading.Lock()
_solved: "OrderedDict[Rules, Solution | str]" = OrderedDict()
"""A sentence says why a solve failed."""
_starting: set[Rules] = set()


def solved(rules: Rules, watch: Watch = unwatched) -> "Solution":
    """Waits for what can be had in seconds."""
    if (known := _solved.get(rules)) and not isinstance(known, str):
        return known
    from .solution import Solution, short_work
    from .warm_up import warmed_up

    remember(rules, solution := warmed_up(Solution(rules, most_work=short_work(rules), watch=watch)))
    return solution


def fully_solved(rules: Rules, watch: Watch = unwatched) -> "Solution":
    """Waits for the best that can be had."""
    known = _solved.get(rules)
    if known and not isinstance(known, str) and not known.can_be_bettered:
        return known
    from .solution import Solution
    from .warm_up import warmed_up

    remember(rules, solution := warmed_up(Solution(rules, watch=watch)))
    return solution


def if_solved(rules: Rules) -> "Solution | None":
    """None until it has been started and worked out."""
    with _lock:
        if (outcome := _solved.get(rules)) is None:
            return None
        _solved.move_to_end(rules)
        if isinstance(outcome, str):
            raise ZilchError(outcome)
        return outcome


def has(rules: Rules) -> bool:
    """A solution, or a reason why there is none."""
    return rules in _solved


def remember(rules: Rules, outcome: "Solution | str") -> None:
    with _lock:
        _solved[rules] = outcome
        _solved.move_to_end(rules)
        while len(_solved) > _REMEMBERED or (len(_solved) > 1 and _bytes() > _REMEMBERED_BYTES):
            _solved.popitem(last=False)


def forget(rules: Rules) -> None:
    with _lock:
        _solved.pop(rules, None)


def would_start(rules: Rules) -> bool:
    """False if these rules are solved or being solved, or if too many others are."""
    return rules not in _solved and rules not in _starting and len(_starting) < _MOST_AT_ONCE


def start(rules: Rules) -> None:
    with _lock:
        if would_start(rules):
            _starting.add(rules)
            threading.Thread(target=_work_out, args=(rules,), name="solver", daemon=True).start()


def _bytes() -> int:
    tables = (known.duel.table for known in _solved.values() if not isinstance(known, str))
    return sum(part.nbytes for table in tables for part in table)


def _work_out(rules: Rules) -> None:
    from .compiling import compile_elsewhere

    try:
        compile_elsewhere()
        estimate = solved(rules)
    except Stopped:
        return
    except Exception:
        _log.exception("The solver failed.")
        remember(rules, FAILED)
        return
    finally:
        with _lock:
            _starting.remove(rules)
    if estimate.can_be_bettered:
        _better(estimate)


def _better(estimate: "Solution") -> None:
    def watch(share: float) -> None:
        if _solved.get(estimate.rules) is not estimate:
            raise Stopped
        estimate.progress = share

    # On Linux this holds for one thread and those that it starts, which then leave the cores to all else.
    if sys.platform == "linux":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), _NICENESS)
    estimate.progress = 0
    with _one_long_solve:
        try:
            watch(0)
            fully_solved(estimate.rules, watch)
        except Stopped:
            pass
        except Exception:
            _log.exception("The solver failed.")
    estimate.progress = None
