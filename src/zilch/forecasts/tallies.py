"""What a call is worth, and who has called best."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from zilch.core.risks import Outcome

Says = Literal["safe", "fail"]

_FEWEST_CALLS_FOR_AN_AWARD = 3


@dataclass(frozen=True, slots=True)
class Tally:
    """One player's calls that were judged."""

    calls: int
    right: int
    points: float

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.calls + other.calls, self.right + other.right, self.points + other.points)


NO_CALLS = Tally(0, 0, 0)


def judge(says: Says, outcome: Outcome) -> Tally:
    """A call stakes its own chance, in percent, to win the rest. So every habit averages exactly 0."""
    chance = outcome.chance if says == "fail" else 1 - outcome.chance
    is_right = outcome.failed == (says == "fail")
    return Tally(1, int(is_right), 100 * (is_right - chance))


def tallies_in(summary: Mapping[str, Any]) -> dict[str, Tally]:
    """Those of a stored game."""
    return {name: Tally(**tally) for name, tally in summary.get("forecasts", {}).items()}


def best_forecasters(tallies: Iterable[tuple[str, Tally]]) -> dict[str, Tally]:
    """Whoever beat the odds by most in all, if anybody did. One lucky call is not enough."""
    spelt: dict[str, str] = {}
    sums: dict[str, Tally] = {}
    for name, tally in tallies:
        first = spelt.setdefault(name.casefold(), name)
        sums[first] = sums.get(first, NO_CALLS) + tally
    able = {name: one for name, one in sums.items() if one.calls >= _FEWEST_CALLS_FOR_AN_AWARD}
    most = max((round(one.points) for one in able.values()), default=0)
    return {name: one for name, one in able.items() if round(one.points) == most > 0}
