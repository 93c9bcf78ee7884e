"""The two bots that play by the solver. Until it is ready they play by rule of thumb, and hold up nobody."""

from contextlib import suppress

from zilch.core.errors import ZilchError
from zilch.core.moves import Move
from zilch.games.zilch.views.view import ZilchView

from ..solver.background import if_solved
from .house_play import Situation, house_move
from .zilch_bots import move_for, with_nerve


def points(view: ZilchView) -> Move | None:
    return _by_the_solver(view, to_win=False)


def perfect(view: ZilchView) -> Move | None:
    return _by_the_solver(view, to_win=True)


def _by_the_solver(view: ZilchView, to_win: bool) -> Move | None:
    solution = None
    with suppress(ZilchError):
        solution = if_solved(view.rules)
    # Where rolling is free for ever, the best play would never bank.
    if solution is None or not solution.turns.is_bounded:
        return with_nerve(view, 1)
    from ..coach.weighing import best_for_points, ways_on, weigh

    move = None
    if any(legal.do in ("keep", "roll", "bank") for legal in view.legal):
        if len(ways := ways_on(view)) == 1:
            choice, then = ways[0]
        elif to_win:
            best = weigh(solution, view)[0]
            choice, then = best.choice, best.then
        else:
            choice, then = best_for_points(solution, view)
        move = move_for(view, choice, wants_to_roll=then == "roll")
    return house_move(Situation(view, 1, about_to_roll=move is not None and move.do == "roll")) or move
