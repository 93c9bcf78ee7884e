"""One round to learn from, under the rules of Zilch, Farkle or 10,000."""

from zilch.core.dice import Dice, count_dice
from zilch.core.records import Record

from ..rule_set import Rules
from ..rules.keys import COUNT_WORDS
from ..rules.odds import zilch_chance
from ..rules.scoring import scoring_of
from ..rules.words import words_of

_FIRST_KEEP = (1, 1, 5)
# B's keep must be enough to open, and should show what sets the game apart.
_BIG_KEEPS: dict[str, tuple[Dice, str]] = {
    "classic": ((5, 5, 5), "Three alike in one roll score big."),
    "farkle": ((4, 4, 4, 4), "Three alike in one roll score big, and four alike bigger."),
    "ten-thousand": ((1, 1, 1), "Three alike in one roll score big."),
}


def demonstration_of(preset: str) -> tuple[Record, tuple[str, ...]]:
    """A preset that is no game of its own is taught as a short game of classic Zilch, with as many dice."""
    short_game = {"target": 5000, "dice": Rules.read(preset).dice}
    keys = {"preset": preset} if Rules.presets[preset].own_game else short_game
    rules = Rules.read(keys)
    big_keep, _ = _BIG_KEEPS[rules.preset]
    moves = [
        {"by": "A", "do": "roll", "dice": (*_FIRST_KEEP, 2, 3, 4)[: rules.dice]},
        {"by": "A", "do": "keep", "dice": _FIRST_KEEP},
        {"by": "A", "do": "roll", "dice": (2, 3, 6)[: rules.dice - len(_FIRST_KEEP)]},
        {"by": "B", "do": "roll", "dice": (*big_keep, 2, 3, 4)[: rules.dice]},
        {"by": "B", "do": "keep", "dice": big_keep},
        {"by": "B", "do": "bank"},
    ]
    return Record.read({"rules": keys, "players": ["A", "B"], "moves": moves}), _captions(rules)


def _captions(rules: Rules) -> tuple[str, ...]:
    scoring, words = scoring_of(rules), words_of(rules.preset)
    big_keep, lesson = _BIG_KEEPS[rules.preset]
    stake, big = scoring.keeps(_FIRST_KEEP)[0].points, scoring.keeps(big_keep)[0]
    left = rules.dice - len(big_keep)
    others = COUNT_WORDS[rules.dice - len(_FIRST_KEEP)]
    choice = (
        f"It takes {rules.opening:,} in one turn to {words.open}, so A must roll on."
        if stake < rules.opening
        else f"Now the choice: bank it, or roll the {others} that are left?"
    )
    ending = (
        "Once A is in too, A may piggyback: start with B's stake and leftover dice."
        if rules.piggyback
        else "That is the whole game: know when to stop!"
    )
    return (
        f"Two players, A and B, race to {rules.target:,}. "
        f"Each turn starts by rolling all {COUNT_WORDS[rules.dice]} dice.",
        f"Each 1 is worth {rules.single_one} and each 5 is worth {rules.single_five}. "
        f"The other {others} dice score nothing.",
        f"A keeps all three, for a stake of {stake:,}. {choice}",
        f"A rolls on, and nothing scores. That is a {words.zilch}: "
        f"the {stake:,} is gone and the dice pass to B.",
        f"{lesson} {scoring.label(big).capitalize()} are worth {big.points:,}.",
        f"B keeps them. A roll of {count_dice(left)} will {words.zilch} "
        f"{zilch_chance(scoring, left):.0%} of the time, and there is {big.points:,} to lose.",
        f"B banks, and those points are safe. {ending}",
    )
