"""The two bots that play by the solver. Until it is ready they play by rule of thumb, and hold up nobody."""

from contextlib import suppress
from typing import TYPE_CHECKING

from zilch.core.errors import ZilchError
from zilch.core.moves import Move
from zilch.games.zilch.views.view import ZilchView

from ..solver.background import if_solved
from .house_play import Situation, house_move
from .zilch_bots import has_one_keep, move_for, with_nerve

if TYPE_CHECKING:
    from ..solver.solution import Solution

_WEIGHED = ("keep", "roll", "bank", "call", "double_down", "piggyback")
_RULES_OF_THUMB = ("bet", "catch_seconds")


def points(view: ZilchView) -> Move | None:
    if (solution := _solution(view)) is None:
        return with_nerve(view, 1)
    from ..coach.weighing import best_for_points, ways_on

    move = None
    if has_one_keep(view):
        move = move_for(view, view.choices[0])
    elif _is_on_turn(view):
        choice, then = ways[0] if len(ways := ways_on(view)) == 1 else best_for_points(solution, view)
        move = move_for(view, choice, wants_to_roll=then == "roll")
    return house_move(Situation(view, 1, about_to_roll=move is not None and move.do == "roll")) or move


def perfect(view: ZilchView) -> Move | None:
    if (solution := _solution(view)) is None:
        return with_nerve(view, 1)
    from ..coach.sabotage import harms
    from ..coach.weighing import weigh

    if move := house_move(Situation(view, 1, about_to_roll=False), _RULES_OF_THUMB):
        return move
    if saboteur := next((legal.by for legal in view.legal if legal.do == "sabotage"), None):
        offer = harms(solution, view, saboteur)[0].offer
        return offer.move if offer else None
    if not _is_on_turn(view):
        return None
    if len(moves := [legal for legal in view.legal if legal.do in _WEIGHED]) == 1:
        return moves[0]
    return weigh(solution, view)[0].moves(view.turn or "")[0]


def _solution(view: ZilchView) -> "Solution | None":
    with suppress(ZilchError):
        # Where rolling is free for ever, the best play would never bank.
        if (solution := if_solved(view.rules)) and solution.turns.is_bounded:
            return solution
    return None


def _is_on_turn(view: ZilchView) -> bool:
    return any(legal.do in _WEIGHED for legal in view.legal)
