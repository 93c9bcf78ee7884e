"""Advice on a position: every choice's chance of winning, and one sentence of why."""

from zilch.games.zilch.views.view import ZilchView

from ..solver.solution import Solution
from .reasons import in_words, why, why_off_turn
from .sabotage import harms
from .shown import Advice, Option
from .weighing import best_calls_only, doubt_about, weigh


def advice_on(solution: Solution, view: ZilchView, player: str = "", *, every_call: bool = False) -> Advice:
    """For the player on turn, or for this one. It needs the view of whichever seats have a choice.

    Unless every call is asked for, only the best is given, or the best after each keep.
    """
    doubt = doubt_about(solution, view)
    if player and player != view.turn:
        found = harms(solution, view, player)
        options = tuple(
            Option(
                keep=(),
                then=None,
                moves=(harm.offer.move,) if harm.offer else (),
                win=harm.win,
                label=harm.label if len(found) > 1 else "Wait",
                stake=view.stake,
                zilch_chance=0,
            )
            for harm in found
        )
        return Advice(exact=not doubt, options=options, why=why_off_turn(view, found), doubt=doubt)
    ways = weigh(solution, view, every_call=True)
    options = tuple(
        Option(
            keep=way.choice.keep.dice or () if way.choice.keep else (),
            then=way.then,
            moves=way.moves(view.turn or ""),
            win=way.win,
            label=in_words(view, way),
            stake=way.choice.stake,
            zilch_chance=way.zilch_chance if way.then == "roll" else 0,
        )
        for way in (ways if every_call else best_calls_only(ways))
    )
    return Advice(exact=not doubt, options=options, why=why(solution, view, ways), doubt=doubt)
