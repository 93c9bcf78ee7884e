"""The coach as tables and the server see it, for any game. Until the rules are solved, it raises Thinking."""

import time
from collections.abc import Iterable
from typing import TYPE_CHECKING

from zilch.core.errors import ZilchError
from zilch.core.game import Game
from zilch.core.records import Record
from zilch.core.rules import RuleSet, RulesLike
from zilch.core.views import View
from zilch.games.zilch.game import Zilch
from zilch.games.zilch.rule_set import Rules
from zilch.games.zilch.views.view import ZilchView

from ..solver import background
from .position import Question, answer
from .review_shown import Review
from .shown import Advice, Strategy

if TYPE_CHECKING:
    from ..solver.solution import Solution

NO_COACH = "The coach knows only Zilch, Farkle and 10,000."


class Thinking(ZilchError):
    """Ask again in a moment."""


def knows(game: str) -> bool:
    return game == Zilch.name


def rules_of(game: Game) -> RuleSet | None:
    """The rules of a game that the coach knows."""
    return game.view(()).rules if isinstance(game, Zilch) else None


def read_rules(rules: RulesLike) -> RuleSet:
    return Rules.read(rules)


def would_start_on(rules: RuleSet) -> bool:
    return background.would_start(Rules.read(rules))


def start_on(rules: RuleSet) -> None:
    background.start(Rules.read(rules))


def check_ready(rules: RuleSet | None) -> None:
    if rules is None:
        raise ZilchError(NO_COACH)
    _solution(Rules.read(rules))


def is_ready(rules: RuleSet) -> bool:
    return background.if_solved(Rules.read(rules)) is not None


def wait_for(rules: RuleSet) -> None:
    """For one who would rather wait than hear Thinking."""
    while not is_ready(rules):
        start_on(rules)
        time.sleep(0.05)


def has_a_choice(game: Game, player: str) -> bool:
    return player in game.up or any(move.do == "sabotage" for move in game.view([player]).legal)


def asker(game: Game, seats: Iterable[str]) -> str:
    """Which of a device's seats a hint is for, if it does not say: the one on turn comes first."""
    by_turn = sorted(seats, key=lambda player: player not in game.up)
    return next((player for player in by_turn if has_a_choice(game, player)), "")


def hint(view: View, player: str = "", *, every_call: bool = False) -> Advice:
    """For the player on turn or for this one, from the view of their seat."""
    if not isinstance(view, ZilchView):
        raise ZilchError(NO_COACH)
    solution = _solution(view.rules)
    from .advice import advice_on

    return advice_on(solution, view, player, every_call=every_call)


def advise(rules: RulesLike, question: Question) -> Advice:
    return answer(Rules.read(rules), question, _solution)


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


def head_start(rules: RulesLike, share: float) -> int:
    solution = _solution(Rules.read(rules))
    from .head_start import fair_head_start

    return fair_head_start(solution, share)


def _solution(rules: Rules) -> "Solution":
    if (solution := background.if_solved(rules)) is None:
        raise Thinking("The coach is thinking.")
    return solution
