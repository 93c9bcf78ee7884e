"""Bots for Liar's Dice. Like any seat, they see only their own dice."""

from dataclasses import dataclass
from random import Random

from zilch.core.moves import Move
from zilch.games.liars_dice.game import LiarsView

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

    def __call__(self, view: LiarsView) -> Move:
        if view.to_roll:
            return view.legal[0]
        me = view.legal[0].by
        # Seeded by what it sees, so that the same position always gets the same move.
        whim = Random(f"{view.hands[me]} {view.moves_played} {view.bids}")
        pretence = whim.choice(view.rules.faces) if whim.random() < self.bluffs else None
        held = {face: view.rules.matching(view.hands[me] or (), face) for face in view.rules.faces}
        named = {bid.face for bid in view.bids if bid.by != me}

        def chance(count: int, face: int) -> float:
            at_least = (*view.odds[me][face], 0)
            trust = self.trust * (face in named)
            return (1 - trust) * at_least[count] + trust * at_least[max(0, count - 1)]

        def worth(move: Move) -> float:
            if move.count and move.face:
                # A bid is lost only if it is both false and challenged.
                imagined = max(held.values()) - held[move.face] if move.face == pretence else 0
                true = chance(max(0, move.count - imagined), move.face)
                liking = 0.03 if move.face == pretence else 0.02 * whim.random()
                return 0.1 + 0.9 * min(true, 0.85) + liking + 0.01 * move.count * (true > 0.85)
            bid = view.bids[-1]
            true = chance(bid.count, bid.face)
            return 1 - true + self.doubt if move.do == "challenge" else true - chance(bid.count + 1, bid.face)

        most = view.bids[-1].count + _FURTHEST_JUMP if view.bids else sum(view.scores.values())
        return max((move for move in view.legal if (move.count or 0) <= most), key=worth)


rookie = Bidder(trust=1, bluffs=0, doubt=-0.75)
cautious = Bidder(trust=0.5, bluffs=0.12)
reckless = Bidder(trust=0.3, bluffs=0.45, doubt=0.08)
