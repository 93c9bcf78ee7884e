"""When the bots use the house rules. One that has no entry here is left unused."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from zilch.core.dice import FACES
from zilch.core.moves import Move
from zilch.games.zilch.play.house_rule import Offer
from zilch.games.zilch.play.turn_moves import TURN_ACTIONS
from zilch.games.zilch.rules.scoring import Scoring, scoring_of
from zilch.games.zilch.views.choices import Choice
from zilch.games.zilch.views.view import ZilchView

from ..outlook import chance_to_gain, worth_of_rolling

_TURNS_THAT_ZILCH = 0.2
_PLAIN_KINDS = {action.do for action in TURN_ACTIONS}


@dataclass(frozen=True)
class Situation:
    view: ZilchView
    nerve: float
    """Above 1 for a bot that likes a gamble."""
    about_to_roll: bool

    @property
    def scoring(self) -> Scoring:
        return scoring_of(self.view.rules)

    @property
    def choice(self) -> Choice:
        """The best for the player on turn."""
        return self.view.choices[0]

    @property
    def usual_turn(self) -> float:
        return worth_of_rolling(self.scoring, 0, self.scoring.dice)

    def is_behind(self, player: str) -> bool:
        sides = [side for side in self.view.sides if not side.left]
        return next(side.score for side in sides if player in side.players) < max(
            side.score for side in sides
        )


def house_move(situation: Situation, rules: Sequence[str] | None = None) -> Move | None:
    """The first move that the bot wants under these house rules, or under any."""
    view = situation.view
    # While a keep is due, a rule also offers what could follow it.
    legal_kinds = {move.do for move in view.legal} - _PLAIN_KINDS
    if not legal_kinds:
        return None
    usable = {rule.key: rule for rule in view.house if rule.do in legal_kinds}
    for key, judge in _JUDGES.items():
        if (
            key in usable
            and (rules is None or key in rules)
            and (offer := judge(situation, usable[key].offers))
        ):
            return offer.move
    return None


def _bet(at: Situation, offers: Sequence[Offer]) -> Offer | None:
    """An even bet, so it suits a gambler, and anybody who needs luck."""
    return offers[0] if at.nerve > 1 or at.is_behind(offers[0].move.by) else None


def _double_down(at: Situation, offers: Sequence[Offer]) -> Offer | None:
    if at.choice.short_by is not None:
        return offers[0] if at.choice.short_by or not offers[0].points else None
    return offers[0] if at.usual_turn * at.nerve > offers[0].points * _TURNS_THAT_ZILCH * 2 else None


def _piggyback(at: Situation, offers: Sequence[Offer]) -> Offer | None:
    ride, short_by = offers[0], at.choice.short_by
    if short_by:
        with_it = chance_to_gain(at.scoring, max(1, short_by - ride.points), ride.hand)
        return ride if with_it > chance_to_gain(at.scoring, short_by, at.scoring.dice) else None
    return ride if worth_of_rolling(at.scoring, ride.points, ride.hand) * at.nerve > at.usual_turn else None


def _sniper(at: Situation, offers: Sequence[Offer]) -> Offer | None:
    choice = at.choice
    if not at.about_to_roll:
        return None
    if choice.short_by:
        enough = [offer for offer in offers if 2 * offer.points >= choice.short_by]
        best = max(enough, key=lambda offer: offer.chance or 0, default=None)
        without = chance_to_gain(at.scoring, choice.short_by, choice.dice_left)
        return best if best and (best.chance or 0) > without else None

    plain = worth_of_rolling(at.scoring, choice.stake, choice.dice_left)
    risk, cost = choice.zilch_chance, choice.zilch_cost
    when_it_scores = plain / max(1 - risk, 0.01)

    def worth(offer: Offer) -> float:
        chance = offer.chance or 0
        return chance * (when_it_scores + offer.points) - (1 - chance - risk) * cost

    # A call seldom pays. A gambler who is behind still tries the best one now and then.
    feels_lucky = at.view.round % 3 == 0 and at.is_behind(offers[0].move.by)
    best = max(offers, key=worth)
    return best if worth(best) * (max(1, at.nerve) ** 2 if feels_lucky else 1) > plain else None


def _sabotage(at: Situation, offers: Sequence[Offer]) -> Offer | None:
    """Saves its one chance for a rethrow that would do real harm, or for the end of the game."""
    dice = [die.face for die in at.view.roll.dice] if at.view.roll else []
    scoring, of_a_zilch = at.scoring, -at.usual_turn / 2 - at.choice.zilch_cost

    def worth(faces: Sequence[int]) -> float:
        keeps = scoring.keeps(tuple(faces))
        return keeps[0].points if keeps else of_a_zilch

    def harm(offer: Offer) -> float:
        others = list(dice)
        others.remove(offer.dice[0])
        return worth(dice) - sum(worth([*others, face]) for face in FACES) / len(FACES)

    best = max(offers, key=harm)
    return best if harm(best) > (at.usual_turn / at.nerve if at.view.phase == "play" else 0) else None


def _catch(_at: Situation, offers: Sequence[Offer]) -> Offer | None:
    return offers[0]


# In the order in which they must be declared.
_JUDGES: dict[str, Callable[[Situation, Sequence[Offer]], Offer | None]] = {
    "bet": _bet,
    "double_down": _double_down,
    "piggyback": _piggyback,
    "sniper": _sniper,
    "sabotage": _sabotage,
    "catch_seconds": _catch,
}
