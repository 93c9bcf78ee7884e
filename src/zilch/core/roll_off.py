"""Rolling for who starts: a die each, the highest wins, and those who tie for it roll again."""

from collections.abc import Sequence
from random import Random

from .dice import FACES

Rounds = tuple[dict[str, int], ...]


def roll_off(names: Sequence[str], source: Random) -> tuple[str, Rounds]:
    """The winner, and what each rolled."""
    rounds: list[dict[str, int]] = []
    while len(names) > 1:
        rounds.append(rolled := {name: source.choice(FACES) for name in names})
        names = [name for name in names if rolled[name] == max(rolled.values())]
    return names[0], tuple(rounds)
