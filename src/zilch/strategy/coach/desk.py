"""The coach as tables and the server see it, for any game. Until the rules are solved, it raises Thinking."""

import time
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from zilch.core.errors import ZilchError
from zilch.core.records import Record
from zilch.core.rules import RulesLike
from zilch.core.views import View
from zilch.games.zilch.game import Zilch
from zilch.games.zilch.rules import Rules
from zilch.games.zilch.view import ZilchView

from ..solver.background import if_solved, is_wanted
from .position import position_from
from .shown import ZILCHED, Advice, Review, Strategy

if TYPE_CHECKING:
    from ..solver.solution import Solution

NO_COACH = "The coach knows only Zilch, Farkle and 10,000."


class Thinking(ZilchError):
    """Ask again in a moment."""


def knows(game: str) -> bool:
    return game == Zilch.name


def needs_solving(rules: RulesLike) -> bool:
    return not is_wanted(Rules.read(rules))


def prepare(setup: Record) -> None:
    """Starts on a game's rules, so as to be ready when asked."""
    if knows(setup.game) and needs_solving(setup.rules):
        if_solved(Rules.read(setup.rules))


def wait_for(setup: Record) -> None:
    """For one who would rather wait than hear Thinking."""
    while knows(setup.game) and if_solved(Rules.read(setup.rules)) is None:
        time.sleep(0.05)


def hint(view: View) -> Advice:
    if not isinstance(view, ZilchView):
        raise ZilchError(NO_COACH)
    solution = _solution(view.rules)
    from .advice import advice_on

    return advice_on(solution, view)


def advise(
    rules: RulesLike, dice: str | Iterable[int], scores: Sequence[int | str], stake: int | str
) -> Advice:
    view = position_from(Rules.read(rules), dice, scores, stake)
    return hint(view) if view else ZILCHED


def review(record: Record) -> Review:
    if not knows(record.game):
        raise ZilchError(NO_COACH)
    solution = _solution(Rules.read(record.rules))
    from .review import review_of

    return review_of(solution, record)


def strategy(rules: RulesLike) -> Strategy:
    solution = _solution(Rules.read(rules))
    from .card import strategy_of

    return strategy_of(solution)


def _solution(rules: Rules) -> "Solution":
    if (solution := if_solved(rules)) is None:
        raise Thinking("The coach is thinking.")
    return solution
