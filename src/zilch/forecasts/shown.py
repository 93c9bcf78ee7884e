"""What every screen at a table sees of its calls."""

from collections.abc import Iterable
from dataclasses import asdict

from zilch.core.model import Shown
from zilch.core.risks import Risk

from .calls import Calls, JudgedCall
from .tallies import Says


class ForecastsView(Shown):
    question: str
    failure: str
    """The word for a call of `fail`."""
    open: bool
    """The next roll is worth a forecast."""
    callers: tuple[str, ...]
    """Who may call while it is open."""
    waiting: dict[str, Says]
    judged: tuple[JudgedCall, ...]
    """On the newest throw."""
    points: dict[str, int]
    """Of each who has had a call judged in this game, the best first."""


def forecasts_view(calls: Calls, risk: Risk, callers: Iterable[str]) -> dict[str, object]:
    """A `ForecastsView` in its JSON form."""
    ranked = sorted(calls.tallies.items(), key=lambda one: -one[1].points)
    return {
        "question": risk.question,
        "failure": risk.failure,
        "open": risk.is_open,
        "callers": list(callers),
        "waiting": calls.on(risk),
        "judged": [asdict(call) for call in calls.judged],
        "points": {name: round(tally.points) for name, tally in ranked},
    }
