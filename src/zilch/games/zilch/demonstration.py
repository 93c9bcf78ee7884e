"""One round to learn from."""

from zilch.core.records import Record

CAPTIONS = (
    "Two players, A and B, race to 5,000. A turn starts by rolling all six dice.",
    "Each 1 is worth 100 and each 5 is worth 50. The other three dice score nothing.",
    "A keeps all three, for a stake of 250. Now the choice: bank it, or roll the three that are left?",
    "A rolls on, and nothing scores. That is a zilch: the 250 is gone and the dice pass to B.",
    "Three alike in one roll score big. Three 5s are worth 500.",
    "B keeps them. Three dice zilch more than one time in four, and there is 500 to lose.",
    "B banks, and those points are safe. That is the whole game: know when to stop!",
)


def demonstration_record() -> Record:
    moves = [
        {"by": "A", "do": "roll", "dice": [1, 1, 5, 2, 3, 4]},
        {"by": "A", "do": "keep", "dice": [1, 1, 5]},
        {"by": "A", "do": "roll", "dice": [2, 3, 6]},
        {"by": "B", "do": "roll", "dice": [5, 5, 5, 2, 3, 4]},
        {"by": "B", "do": "keep", "dice": [5, 5, 5]},
        {"by": "B", "do": "bank"},
    ]
    return Record.read({"rules": {"target": 5000}, "players": ["A", "B"], "moves": moves})
