"""Bots for Liar's Dice. Like any seat, they see only their own dice."""

from dataclasses import dataclass
from random import Random

from zilch.core.moves import Move
from zilch.games.liars_dice.state import Bid
from zilch.games.liars_dice.view import LiarsView

# Each die that a bid adds makes it look more like a lie, but one that nobody doubts gains nothing.
_FURTHEST_JUMP = 2


@dataclass(frozen=True)
class Bidder:
    trust: float
    """How far it believes that a bidder holds one more of their face than chance would give."""
    bluffs: float
    """How often it bids some face as if that were its best."""
    doubt: float = 0
    """Added to the worth of a challenge."""
    calza_from: float = 1
    """The chance that a bid is exact, from which it calls calza if it has a die to win back."""

    def __call__(self, view: LiarsView) -> Move | None:
        if not view.legal:
            return None
        if view.to_roll:
            return view.legal[0]
        me, rules = view.legal[0].by, view.rules.in_round(is_palifico=view.palifico is not None)
        named = {bid.face for bid in view.bids if bid.by != me}

        def chance(count: int, face: int) -> float:
            at_least = (*view.odds[me][face], 0)
            trust = self.trust * (face in named)
            return (1 - trust) * at_least[count] + trust * at_least[max(0, count - 1)]

        def chance_of_exactly(bid: Bid) -> float:
            return chance(bid.count, bid.face) - chance(bid.count + 1, bid.face)

        if me != view.turn:
            is_worth_it = (
                view.scores[me] < view.dice_each and chance_of_exactly(view.bids[-1]) >= self.calza_from
            )
            return view.legal[0] if is_worth_it else None

        # Seeded by what it sees, so that the same position always gets the same move.
        whim = Random(f"{view.hands[me]} {view.moves_played} {view.bids}")
        plain_faces = [face for face in rules.faces if face != rules.wild]
        pretence = whim.choice(plain_faces) if whim.random() < self.bluffs else None
        held = {face: rules.matching(view.hands[me] or (), face) for face in rules.faces}

        def height(bid: Move | Bid) -> int:
            """Its count, with wild ones as so many of a plain face."""
            return rules.rank(bid.count or 0, bid.face or 0)[0]

        def worth(move: Move) -> float:
            if move.count and move.face:
                # A bid is lost only if it is both false and challenged.
                imagined = max(held.values()) - held[move.face] if move.face == pretence else 0
                true = chance(max(0, move.count - imagined), move.face)
                liking = 0.03 if move.face == pretence else 0.02 * whim.random()
                return 0.1 + 0.9 * min(true, 0.85) + liking + 0.01 * height(move) * (true > 0.85)
            bid = view.bids[-1]
            if move.do == "challenge":
                return 1 - chance(bid.count, bid.face) + self.doubt
            return chance_of_exactly(bid)

        most = height(view.bids[-1]) + _FURTHEST_JUMP if view.bids else sum(view.scores.values())
        return max((move for move in view.legal if height(move) <= most), key=worth)


rookie = Bidder(trust=1, bluffs=0, doubt=-0.75, calza_from=0.35)
cautious = Bidder(trust=0.5, bluffs=0.12, calza_from=0.4)
reckless = Bidder(trust=0.3, bluffs=0.45, doubt=0.08, calza_from=0.3)
