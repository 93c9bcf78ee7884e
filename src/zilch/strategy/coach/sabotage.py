"""What a player who is not on turn can do about a first roll."""

from collections import Counter
from dataclasses import dataclass
from statistics import fmean

from zilch.core.dice import FACES, Dice
from zilch.games.zilch.play.house_rule import Offer
from zilch.games.zilch.views.view import ZilchView

from ..order import in_playing_order
from ..solver.rethrows import place_of
from ..solver.solution import Solution
from .rivals import Chances, chances_of_all
from .turn import Turn, offers_under
from .weighing import NO_DIFFERENCE, ways_on, weigh


@dataclass(frozen=True)
class Harm:
    offer: Offer | None
    """None lets the chance pass."""
    win: float
    chances: Chances

    @property
    def label(self) -> str:
        return self.offer.label if self.offer else "Let it stand"


def harms(solution: Solution, view: ZilchView, player: str, movers: float | None = None) -> list[Harm]:
    """The best for this player first. Among equals, they keep their sabotage.

    `movers` is the chance of the side on turn if it is left alone, where that is known already.
    """
    order = in_playing_order(view)
    place, side = next((place, side.name) for place, side in enumerate(order) if player in side.players)
    if_passed = chances_of_all(solution, view, weigh(solution, view)[0].win if movers is None else movers)
    found, turn = [Harm(None, if_passed[side], if_passed)], Turn(solution, view)
    if offers := [offer for offer in offers_under(view, "sabotage") if offer.move.by == player]:
        assert view.roll
        dice, menus = [die.face for die in view.roll.dice], solution.duel.turns.menus
        wins = (
            turn.plan(saboteur=place)
            .outcomes(view.stake)
            .wins[menus.by_roll[turn.throw_as_called(len(dice) - 1)]]
        )
        # The tables know no steal, but the view shows those that a rethrow could leave in place.
        steals = [
            (Counter(choice.keep.dice), turn.plan(choice.gains, saboteur=place).chance(choice, then))
            for choice, then in ways_on(view)
            if choice.keep and choice.gains
        ]

        def worth(roll: Dice) -> float:
            return max([float(wins[place_of(roll)]), *(win for kept, win in steals if kept <= Counter(roll))])

        for offer in offers:
            rest = tuple((Counter(dice) - Counter(offer.dice)).elements())
            chances = chances_of_all(solution, view, fmean(worth((*rest, face)) for face in FACES), place)
            found.append(Harm(offer, chances[side], chances))
    if max(harm.win for harm in found) < found[0].win + NO_DIFFERENCE:
        found[0] = Harm(None, max(harm.win for harm in found), if_passed)
    return sorted(found, key=lambda harm: -harm.win)
