"""How Liar's Dice is explained: its card and its demonstrations."""

from zilch.core.records import Record
from zilch.core.views import Card

from .rules import COUNTS, LiarsRules

_BIDS_ON_ONES = (
    "Ones are wild, and a bid on them counts ones alone. Going to ones takes half the count, rounded up; "
    "leaving them, twice and one more. No round opens on ones."
)
_PALIFICO = (
    "Palifico: the first time you are down to one die, with three or more still in, you open a round in "
    "which ones are a plain face and the opening face cannot change."
)


def card_of(rules: LiarsRules) -> Card:
    """A big screen shows the first five notes, so the options come early."""
    dice = f"{COUNTS[rules.dice_each]} {'die' if rules.dice_each == 1 else 'dice'}"
    wild = _BIDS_ON_ONES if rules.bid_ones else "Ones are wild: they count as any face, and cannot be bid."
    calza = (
        "Calza: anybody but the bidder and the player on turn may call a bid exact, and opens next. "
        f"Right wins back a die, up to {COUNTS[rules.dice_each]}; wrong loses one."
    )
    notes = (
        f"Everybody rolls {dice} in secret. A bid says that at least so many of all the dice show a face.",
        "In turn, bid more dice or as many of a higher face, or challenge. "
        "A challenge shows all dice: whoever was wrong loses one, and opens the next round.",
        rules.ones_wild and wild,
        rules.palifico and _PALIFICO,
        rules.calza and calza + " Not in a palifico." * rules.palifico,
        rules.spot_on
        and "Spot on: in turn, call a bid exact. If it is, all others lose a die; if not, you do.",
        "The last player with dice wins.",
    )
    return Card(title=rules.title, lines=(), notes=tuple(filter(None, notes)))


def demonstration() -> tuple[Record, tuple[str, ...]]:
    moves = [
        {"by": "A", "do": "roll", "dice": [4, 4, 1, 2, 6]},
        {"by": "B", "do": "roll", "dice": [5, 3, 3, 2, 5]},
        {"by": "A", "do": "bid", "count": 3, "face": 4},
        {"by": "B", "do": "bid", "count": 4, "face": 5},
        {"by": "A", "do": "challenge"},
    ]
    return Record.read({"game": "liars-dice", "players": ["A", "B"], "moves": moves}), (
        "You are A. A round opens with everybody rolling in secret.",
        "You have two 4s, and a wild 1 that counts as any face.",
        "B's dice stay under the cup. Bids are about all ten.",
        "You bid three 4s, which your own dice make true.",
        "B must bid higher or challenge, and says four 5s. You have only your wild 1.",
        "You challenge. There are only three, so B loses a die. The last with dice wins.",
    )


def dudo_demonstration() -> tuple[Record, tuple[str, ...]]:
    moves = [
        {"by": "A", "do": "roll", "dice": [4, 1]},
        {"by": "B", "do": "roll", "dice": [1, 5]},
        {"by": "C", "do": "roll", "dice": [3, 6]},
        {"by": "A", "do": "bid", "count": 3, "face": 4},
        {"by": "B", "do": "bid", "count": 2, "face": 1},
        {"by": "A", "do": "calza"},
        {"by": "A", "do": "roll", "dice": [2, 3]},
        {"by": "B", "do": "roll", "dice": [5, 5]},
        {"by": "C", "do": "roll", "dice": [4, 6]},
        {"by": "A", "do": "bid", "count": 2, "face": 3},
        {"by": "B", "do": "challenge"},
        {"by": "B", "do": "roll", "dice": [2, 6]},
        {"by": "C", "do": "roll", "dice": [1, 3]},
        {"by": "A", "do": "roll", "dice": [6]},
    ]
    setup = {"game": "liars-dice", "rules": {"preset": "dudo", "dice_each": 2}, "players": ["A", "B", "C"]}
    return Record.read({**setup, "moves": moves}), (
        "You are A. Dudo has five dice each; two keep this lesson short.",
        "You have a 4, and a wild 1 that counts as any face.",
        "B's dice stay under the cup.",
        "So do C's. Bids are about all six.",
        "You bid three 4s. B must bid higher, or challenge.",
        "Half as many 1s will do, rounded up. Leaving them takes five of a face.",
        "Out of turn you call calza: exactly two. That wins back a die, if you lost one.",
        "A new round, which the caller opens.",
        "B rolls.",
        "C rolls.",
        "You have one 3, and hope for another.",
        "B challenges. There is only one, so you lose a die.",
        "You are down to one die for the first time.",
        "So this round is your palifico.",
        "Nothing is wild, and the face that you open on stays. The last with dice wins.",
    )
