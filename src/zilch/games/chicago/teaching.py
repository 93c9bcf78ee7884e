"""How Chicago is explained: its card and its demonstrations."""

from zilch.core.records import Record
from zilch.core.views import Card, CardLine

from .rules import CHICAGO, ChicagoRules

_FOR_COASTERS = (
    "There is one coaster more than there are players. Each round's lowest total takes one.",
    "When none is left, only those who hold any play on, and each round's highest total puts one back.",
    "On a tie the later roll is the lower. The lowest leads next.",
    "Three 1s, a Chicago, take you safely out of the game with your coasters, and the round goes on.",
    "The only holder once the pile is empty loses, or else the last player in. Everybody else wins.",
)


def card_of(rules: ChicagoRules) -> Card:
    if rules.rotation:
        notes = (
            "There are eleven rounds, with the targets 2 to 12.",
            "Everybody rolls two dice, once. If they add up to the target, you score it.",
            "The highest total wins.",
        )
        hit = CardLine(dice=(3, 4), label="When the target is 7", value="7")
        return Card(title="Chicago", lines=(hit,), notes=notes)
    chicago = "Safely out" if rules.coasters else "Chicago!"
    lines = [((1,), "A 1", "100"), ((6,), "A 6", "60"), ((2, 3, 4, 5), "Any other", "its pips")]
    lines += [((6, 6), "Two 6s may become", "a 1"), (CHICAGO, "Three 1s", chicago)]
    for_lives = (
        "The lowest total loses a life and leads next. On a tie it is whoever rolled later.",
        "A Chicago ends the round at once, and costs everybody else a life.",
        f"Everybody starts with {rules.lives}, and the last one with a life wins.",
    )
    return Card(
        title="Chicago",
        lines=tuple(CardLine(dice=dice, label=label, value=value) for dice, label, value in lines),
        notes=(
            "The leader rolls up to three times, holding any dice. Nobody may roll more often than they did.",
            "With a roll to come, two 6s of one roll may become a 1, and three two 1s. Roll the spare die.",
            *(_FOR_COASTERS if rules.coasters else for_lives),
        ),
    )


def demonstration() -> tuple[Record, tuple[str, ...]]:
    moves = [
        {"by": "A", "do": "roll", "dice": [1, 3, 4]},
        {"by": "A", "do": "hold", "dice": [1]},
        {"by": "A", "do": "roll", "dice": [6, 2]},
        {"by": "A", "do": "stand"},
        {"by": "B", "do": "roll", "dice": [6, 6, 3]},
        {"by": "B", "do": "flip"},
        {"by": "B", "do": "roll", "dice": [5, 4]},
    ]
    return Record.read({"game": "chicago", "players": ["A", "B"], "moves": moves}), (
        "Three lives each. In every round the lowest total loses one.",
        "A 1 is 100, a 6 is 60, and the rest count their pips.",
        "A holds the 1, and will roll the others again.",
        "162. The leader may take a third roll, or stop here.",
        "A stands after two rolls, so nobody gets more than two.",
        "B has two 6s in one roll, and a roll to come.",
        "That lets B turn them into a 1, and roll the other dice.",
        "109 is the lowest. B loses a life, and leads the next round.",
    )


def rotation_demonstration() -> tuple[Record, tuple[str, ...]]:
    throws = [("A", (3, 5)), ("B", (1, 1)), ("A", (1, 2))]
    moves = [{"by": by, "do": "roll", "dice": dice} for by, dice in throws]
    setup = {"game": "chicago", "rules": {"preset": "rotation"}, "players": ["A", "B"]}
    return Record.read({**setup, "moves": moves}), (
        "Eleven rounds, with the targets 2 to 12. Everybody rolls two dice, once.",
        "The first target is 2. A's dice add up to 8, so A scores nothing.",
        "B hits the target, and scores it. The next target is 3.",
        "A scores 3. After the round for 12, the highest total wins.",
    )


def coasters_demonstration() -> tuple[Record, tuple[str, ...]]:
    def one_roll_each(*throws: tuple[str, tuple[int, ...]]) -> list[dict[str, object]]:
        rolls: list[dict[str, object]] = [{"by": by, "do": "roll", "dice": dice} for by, dice in throws]
        return [rolls[0], {"by": rolls[0]["by"], "do": "stand"}, *rolls[1:]]

    moves = [
        *one_roll_each(("A", (1, 6, 4)), ("B", (6, 3, 2))),
        *one_roll_each(("B", (1, 5, 2)), ("A", (4, 3, 2))),
        *one_roll_each(("A", (6, 6, 1)), ("B", (6, 5, 5))),
        *one_roll_each(("B", (1, 1, 3)), ("A", (6, 2, 2))),
        {"by": "A", "do": "roll", "dice": CHICAGO},
    ]
    setup = {"game": "chicago", "rules": {"preset": "coasters"}, "players": ["A", "B"]}
    return Record.read({**setup, "moves": moves}), (
        "Two players, so three coasters. Nobody wants them.",
        "A 1 is 100, a 6 is 60, and the rest count their pips.",
        "The leader may hold dice and roll three times. A stops at one, so B must too.",
        "B is lowest, takes a coaster, and leads.",
        "B has 107.",
        "B stands on it.",
        "Now A takes one.",
        "A has 220.",
        "A stands.",
        "B takes the last. Only those who hold any play on.",
        "From now on it is the highest total that counts.",
        "B stands on 203.",
        "B is highest, and puts one back. The lowest still leads.",
        "Three 1s take A safely out. The last player in loses.",
    )
