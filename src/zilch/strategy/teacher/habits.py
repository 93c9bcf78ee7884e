"""A habit: the same kind of mistake, again and again."""

from collections import defaultdict
from collections.abc import Iterable

from ..coach.review_shown import Decision
from .shown import Habit

_LEAST_COST = 0.003
_LEAST_TIMES = 3
_TIMES = dict(enumerate(("three", "four", "five", "six", "seven", "eight", "nine"), _LEAST_TIMES))

# By a move's `do`: the mistake of making it, and that of not making it.
_HOUSE_MOVES = {
    "double_down": ("doubled down at the wrong moment", "missed a good Double Down"),
    "piggyback": ("took a poor piggyback", "missed a good piggyback"),
    "call": ("made a poor Sniper call", "missed a good Sniper call"),
    "sabotage": ("chose a poor sabotage", "missed a good sabotage"),
}


def habit_in(decisions: Iterable[Decision]) -> Habit | None:
    """Of one player's habits, the costliest."""
    costs = defaultdict(list)
    for decision in decisions:
        if decision.cost >= _LEAST_COST and (kind := kind_of(decision)):
            costs[kind].append(decision.cost)
    habits = [
        Habit(text=f"{kind} {_TIMES.get(len(each), len(each))} times", cost=sum(each))
        for kind, each in costs.items()
        if len(each) >= _LEAST_TIMES
    ]
    return max(habits, key=lambda habit: habit.cost, default=None)


def kind_of(mistake: Decision) -> str | None:
    played, best = mistake.played, mistake.best
    if played == "timeout":
        return "ran out of time"
    if played == best and mistake.kept != mistake.best_kept:
        return _kind_of_keep(mistake)
    if played in _HOUSE_MOVES:
        return _HOUSE_MOVES[played][0]
    if best in _HOUSE_MOVES:
        return _HOUSE_MOVES[best][1]
    if (played, best) == ("bank", "roll"):
        return "banked hot dice" if mistake.hot_dice else "banked too soon"
    return "rolled once too often" if (played, best) == ("roll", "bank") else None


def _kind_of_keep(mistake: Decision) -> str:
    if len(mistake.kept) == len(mistake.best_kept):
        return "kept the wrong dice"
    return "kept too many dice" if len(mistake.kept) > len(mistake.best_kept) else "left points on the table"
