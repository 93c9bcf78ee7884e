"""The chances of those who are not on turn."""

from itertools import dropwhile
from math import prod

import numpy as np

from zilch.games.zilch.views.view import ZilchView

from ..order import in_playing_order
from ..solver.menus import Floats
from ..solver.race import SABOTAGE, TURNS, fill_chances
from ..solver.solution import Solution
from .turn import seats_in

Chances = dict[str, float]
"""By side."""


def chances_of_all(solution: Solution, view: ZilchView, movers: float, saboteur: int = 0) -> Chances:
    """Given the mover's, and the place of one who has just used their sabotage."""
    mover, chances = in_playing_order(view)[0].name, dict.fromkeys(view.scores, 0.0)
    others = shares(chances | _beside_each_other(solution, view, saboteur), mover)
    return chances | {name: share * (1 - movers) for name, share in others.items()} | {mover: movers}


def shares(chances: Chances, loser: str) -> Chances:
    """How what one side loses falls to the others."""
    others = {name: float(chance) for name, chance in chances.items() if name != loser}
    total = sum(others.values())
    return {name: chance / total if total else 1 / len(others) for name, chance in others.items()}


def between_turns(
    solution: Solution, view: ZilchView, *, after_this_turn: bool = False, saboteur: int = 0
) -> Floats:
    """Each side's chance in playing order, if this turn had not begun or had come to nothing.

    That is a final round aside.
    """
    seats = seats_in(view)
    seats[0, TURNS] -= after_this_turn
    seats[saboteur, SABOTAGE] *= not saboteur
    chances = np.empty(len(seats))
    fill_chances(solution.race, seats, int(after_this_turn), chances)
    return chances


def _beside_each_other(solution: Solution, view: ZilchView, saboteur: int) -> Chances:
    """Should the one on turn not win."""
    mover, *rivals = in_playing_order(view)
    if view.terms.to_lead is None:
        others = between_turns(solution, view, after_this_turn=True, saboteur=saboteur)[1:]
        return dict(zip((side.name for side in rivals), others, strict=True))
    later, earlier = rivals[: view.terms.still_to_play], rivals[view.terms.still_to_play :]
    race, is_final = solution.race, view.phase == "final_round"
    if is_final and race.equal_turns:
        earlier = list(dropwhile(lambda side: side.score < race.target, earlier))
    leader = earlier[0] if earlier else max(later, key=lambda side: side.score, default=mover)
    for side in earlier:
        leader = side if side.score >= leader.score + race.margin else leader
    step = race.unit * race.end.last_bank_counts
    needs = {side.name: -(-(leader.score + race.margin - side.score) // step) for side in later}
    reply = race.end.replies[0, -1] if is_final else race.whole_turn
    passes = {name: float(reply.take(need, mode="clip")) for name, need in needs.items()}
    unbeaten = prod(1 - chance for chance in passes.values())
    chances = {name: (1 - unbeaten) * chance / (sum(passes.values()) or 1) for name, chance in passes.items()}
    return chances | {leader.name: unbeaten + chances.get(leader.name, 0) + 1e-12}
