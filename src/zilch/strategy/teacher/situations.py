"""Situations of a classic duel, drawn at random, and what most players would do in them."""

from dataclasses import dataclass
from random import Random

from zilch.core.dice import FACES, Dice
from zilch.core.moves import Move
from zilch.core.records import Record
from zilch.games.zilch.rule_set import Rules
from zilch.games.zilch.rules.scoring import Keep, scoring_of

RULES = Rules.read("classic")
PLAYERS = ("You", "Your opponent")

_MOST_EARLIER_ROLLS = 3
_FEW_DICE = 3
_WORTH_BANKING = 300


@dataclass(frozen=True)
class Situation:
    scores: tuple[int, int]
    """The roller's first."""
    earlier: tuple[tuple[Dice, Keep], ...]
    """This turn's rolls so far, and what was kept of each."""
    dice: Dice

    @property
    def stake(self) -> int:
        return sum(keep.points for _, keep in self.earlier)

    @property
    def keeps(self) -> tuple[Keep, ...]:
        """The most points first."""
        return scoring_of(RULES).keeps(self.dice)

    @property
    def points(self) -> int:
        """Of all that scores."""
        return self.keeps[0].points

    @property
    def total(self) -> int:
        """The score after banking all that scores."""
        return self.scores[0] + self.stake + self.points

    @property
    def dice_left(self) -> int:
        """After keeping all that scores."""
        return _left(self.dice, self.keeps[0])

    @property
    def obvious(self) -> tuple[Dice, str]:
        """Keep all that scores, and go on by rule of thumb."""
        if self.scores[1] >= RULES.target:
            banks = self.total > self.scores[1]
        else:
            banks = self.total >= RULES.target or banks_by_thumb(self.stake + self.points, self.dice_left)
        return self.keeps[0].dice, "bank" if banks else "roll"

    def record(self) -> Record:
        """A game that comes to this."""
        you = PLAYERS[0]
        moves = [
            Move(by=by, do="enter", points=score) for by, score in zip(PLAYERS, self.scores, strict=True)
        ]
        for dice, keep in self.earlier:
            moves += [Move(by=you, do="roll", dice=dice), Move(by=you, do="keep", dice=keep.dice)]
        moves.append(Move(by=you, do="roll", dice=self.dice))
        return Record(rules=dict(RULES), players=PLAYERS, moves=tuple(moves))


def banks_by_thumb(stake: int, dice_left: int) -> bool:
    return dice_left <= _FEW_DICE and stake >= _WORTH_BANKING


def draw(source: Random, mine: range, theirs: range) -> Situation:
    """Its turn is really played, so the stake fits the dice that are left."""
    scores = mine[_below(source, len(mine))], theirs[_below(source, len(theirs))]
    earlier: list[tuple[Dice, Keep]] = []
    dice = _scoring_roll(source, RULES.dice)
    for _ in range(_below(source, _MOST_EARLIER_ROLLS + 1)):
        keep = scoring_of(RULES).keeps(dice)[0]
        earlier.append((dice, keep))
        dice = _scoring_roll(source, _left(dice, keep))
    return Situation(scores, tuple(earlier), dice)


def _below(source: Random, limit: int) -> int:
    """Of a seeded generator's methods, Python promises only that `random` is the same in every version."""
    return int(source.random() * limit)


def _scoring_roll(source: Random, count: int) -> Dice:
    while True:
        dice = tuple(FACES[_below(source, len(FACES))] for _ in range(count))
        if scoring_of(RULES).keeps(dice):
            return dice


def _left(dice: Dice, keep: Keep) -> int:
    return len(dice) - len(keep.dice) or RULES.dice
