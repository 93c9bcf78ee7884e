"""When the bots use the house rules. One that has no entry here is left unused."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from zilch.core.dice import FACES
from zilch.core.moves import Move
from zilch.games.zilch.choices import Choice
from zilch.games.zilch.house_rule import Offer
from zilch.games.zilch.scoring import ALL_DICE, Scoring, scoring_of
from zilch.games.zilch.view import ZilchView

from .outlook import chance_to_gain, worth_of_rolling

_TURNS_THAT_ZILCH = 0.2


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
        return worth_of_rolling(self.scoring, 0, ALL_DICE)

    def is_behind(self, player: str) -> bool:
        sides = [side for side in self.view.sides if not side.left]
        return next(side.score for side in sides if player in side.players) < max(
            side.score for side in sides
        )


def house_move(situation: Situation, rules: Sequence[str] | None = None) -> Move | None:
    """The first move that the bot wants under these house rules, or under any."""
    legal = set(situation.view.legal)
    offered = {
        rule.key: [offer for offer in rule.offers if offer.move in legal] for rule in situation.view.house
    }
    for key, judge in _JUDGES.items():
        if offered.get(key) and (rules is None or key in rules) and (offer := judge(situation, offered[key])):
            return offer.move
    return None


def _bet(at: Situation, offers: list[Offer]) -> Offer | None:
    """An even bet, so it suits a gambler, and anybody who needs luck."""
    return offers[0] if at.nerve > 1 or at.is_behind(offers[0].move.by) else None


def _double_down(at: Situation, offers: list[Offer]) -> Offer | None:
    if at.choice.short_by is not None:
        return offers[0] if at.choice.short_by or not offers[0].points else None
    return offers[0] if at.usual_turn * at.nerve > offers[0].points * _TURNS_THAT_ZILCH * 2 else None


def _piggyback(at: Situation, offers: list[Offer]) -> Offer | None:
    ride, short_by = offers[0], at.choice.short_by
    if short_by:
        with_it = chance_to_gain(at.scoring, max(1, short_by - ride.points), ride.hand)
        return ride if with_it > chance_to_gain(at.scoring, short_by, ALL_DICE) else None
    return ride if worth_of_rolling(at.scoring, ride.points, ride.hand) * at.nerve > at.usual_turn else None


def _sniper(at: Situation, offers: list[Offer]) -> Offer | None:
    choice = at.choice
    if not at.about_to_roll:
        return None
    if choice.short_by:
        enough = [offer for offer in offers if 2 * offer.points >= choice.short_by]
        best = max(enough, key=lambda offer: offer.chance or 0, default=None)
        without = chance_to_gain(at.scoring, choice.short_by, choice.dice_left)
        return best if best and (best.chance or 0) > without else None

    plain = worth_of_rolling(at.scoring, choice.stake, choice.dice_left)
    when_it_scores = plain / max(1 - choice.zilch_chance, 0.01)

    def worth(offer: Offer) -> float:
        chance = offer.chance or 0
        return (
            chance * (when_it_scores + offer.points) - (1 - chance - choice.zilch_chance) * choice.zilch_cost
        )

    # A call seldom pays. A gambler who is behind still tries the best one now and then.
    feels_lucky = at.view.round % 3 == 0 and at.is_behind(offers[0].move.by)
    best = max(offers, key=worth)
    return best if worth(best) * (max(1, at.nerve) ** 2 if feels_lucky else 1) > plain else None


def _sabotage(at: Situation, offers: list[Offer]) -> Offer | None:
    """Saves its one chance for a rethrow that would do real harm, or for the end of the game."""
    dice = [die.face for die in at.view.roll.dice] if at.view.roll else []

    def worth(faces: Sequence[int]) -> float:
        keeps = at.scoring.keeps(tuple(faces))
        return keeps[0].points if keeps else -at.usual_turn / 2 - at.choice.zilch_cost

    def harm(offer: Offer) -> float:
        others = list(dice)
        others.remove(offer.dice[0])
        return worth(dice) - sum(worth([*others, face]) for face in FACES) / len(FACES)

    best = max(offers, key=harm)
    return best if harm(best) > (at.usual_turn / at.nerve if at.view.phase == "play" else 0) else None


def _catch(_at: Situation, offers: list[Offer]) -> Offer | None:
    return offers[0]


# In the order in which they must be declared.
_JUDGES: dict[str, Callable[[Situation, list[Offer]], Offer | None]] = {
    "bet": _bet,
    "double_down": _double_down,
    "piggyback": _piggyback,
    "sniper": _sniper,
    "sabotage": _sabotage,
    "catch_seconds": _catch,
}
